import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, fromJsonLines, rubric, toJsonLines } from "../support/cli.ts";
import { ODD_ROWS, shopLog, subjectOf } from "../support/shop-log.ts";

const filesFor = (language: "en" | "zh") => ({
  "log.jsonl": toJsonLines([...shopLog(language), ...ODD_ROWS[language]]),
  "plain.jsonl": toJsonLines(shopLog(language)),
  "rubric.yaml": `language: ${language}\n`,
});

async function explore(cwd: string, ...args: string[]) {
  const { stdout, stderr } = await rubric(["explore", ...args, "--format", "json"], { cwd });
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

describe.each(["en", "zh"] as const)("in %s", (language) => {
  test("topics are the subjects of the questions, and are named in whole words", async () => {
    const { topics, withoutTopic } = await explore(
      folderWith(filesFor(language)),
      "plain.jsonl",
      "--topics",
      "3",
    );
    expect(withoutTopic).toEqual([]);
    const names = Object.fromEntries(
      topics.map(({ name, rowIds }) => [[...new Set(rowIds.map(subjectOf))].join(), name]),
    );
    const wanted = { en: ["refund", "parcel", "password"], zh: ["退款", "快递", "密码"] }[language];
    expect(names).toEqual(Object.fromEntries(wanted.map((word, at) => [at, expect.stringContaining(word)])));
  });

  test("each observation has the rows that show it", async () => {
    const { sayings, oddities } = await explore(folderWith(filesFor(language)), "log.jsonl");
    const found = Object.fromEntries([...sayings, ...oddities].map(({ kind, rowIds }) => [kind, rowIds]));
    expect(found).toEqual({
      canned: shopLog(language).flatMap(({ id }) => (subjectOf(id) === 1 ? id : [])),
      refusal: ["refuses"],
      apology: ["refuses"],
      speaksAsModel: ["refuses"],
      promise: ["promises"],
      money: ["promises"],
      dose: ["dose"],
      medicine: ["dose"],
      link: ["dose"],
      privateData: ["card"],
      noAnswer: ["empty"],
      thinkingShown: ["thinks"],
      cutOff: ["cut"],
      answerRepeated: ["again"],
      asksAgain: ["again"],
      asksForPerson: ["person"],
      complaint: ["person"],
      endsBadly: ["person"],
      toolFails: ["tool"],
    });
  });

  test("all the offers make one rule file, whose rules fail the rows that they were shown with", async () => {
    const cwd = folderWith(filesFor(language));
    const { topics, sayings, oddities } = await explore(cwd, "log.jsonl");
    const observations = [...sayings, ...oddities];
    const offers = [
      ...topics.flatMap(({ intent }) => intent?.text ?? []),
      ...observations.map(({ rule }) => rule),
    ];
    for (const offer of offers)
      expect(offer).toMatch(language === "zh" ? /^(意图|规则|引入) / : /^(intent|rule|use) /);
    expect(offers.join().includes("_units")).toBe(language === "en");
    writeFileSync(join(cwd, "r.rubric"), `ruleset "Offers"\n\n${offers.join("\n\n")}\n`);
    const { stdout, stderr } = await rubric(["run", "r.rubric", "log.jsonl", "--format", "jsonl"], { cwd });
    expect(stderr).not.toMatch(/error|错误/);
    const verdicts = fromJsonLines(stdout);
    for (const { kind, rule, rowIds } of observations.filter(({ kind }) => kind !== "noAnswer")) {
      const id = /^(?:rule|规则) (\S+)/m.exec(rule)?.[1] ?? "";
      expect(
        verdicts.flatMap(({ rowId, rules }) => (rules[id] === "FAIL" ? rowId : [])),
        kind,
      ).toEqual(rowIds);
    }
  });
});

test("--rules marks what no intent or rule touches, and offers names that are free, in the file's keywords", async () => {
  const rules =
    '规则集 "店"\n意图 ABOUT_REFUND\n  当 提问 提到 "refund"\n规则 NO_APOLOGY\n  禁止 回答 提到 "sorry"\n';
  const cwd = folderWith({ ...filesFor("en"), "r.rubric": rules });
  const { topics } = await explore(cwd, "plain.jsonl", "--rules", "r.rubric", "--topics", "3");
  const bySubject = topics.toSorted((a, b) => subjectOf(a.rowIds[0]) - subjectOf(b.rowIds[0]));
  expect(bySubject.map(({ touched }) => touched)).toEqual([12, 0, 0]);
  expect(bySubject[0].intent.text).toMatch(/^意图 ABOUT_REFUND_2 /);
  const { stdout } = await rubric(["explore", "log.jsonl", "--rules", "r.rubric"], { cwd });
  expect(stdout).toContain("Gives links  [not covered]");
  expect(stdout).toMatch(/Apologises\n/);
});

test("--out writes a page in which logged text stays text, and a table of every row", async () => {
  const odd = { id: "=1+1", query: "</script><b>refund\x1b[31m", answer: "Sorry." };
  const cwd = folderWith({ "log.jsonl": toJsonLines([...shopLog("en"), odd]) });
  const { stdout } = await rubric(["explore", "log.jsonl", "--out", "seen"], { cwd });
  expect(stdout).not.toContain("\x1b");
  expect(readFileSync(join(cwd, "seen/explore.html"), "utf8")).not.toContain("</script><b>");
  const lines = readFileSync(join(cwd, "seen/explore.csv"), "utf8").trim().split("\r\n");
  expect(lines).toHaveLength(38);
  expect(lines.find((line) => line.includes("1+1"))).toMatch(/^"?'=1\+1.*Apologises/);
});

test("--mask hides private numbers", async () => {
  const found = await explore(folderWith(filesFor("en")), "log.jsonl", "--mask");
  expect(JSON.stringify(found)).not.toContain("4111 1111");
});

test.each([[["?"]], [["a"]], [["hello", "hello", "hello"]], [["", "", "🙂", "12"]]])(
  "every row of the tiny log %j is accounted for",
  async (queries) => {
    const cwd = folderWith({ "log.jsonl": toJsonLines(queries.map((query) => ({ query, answer: "Yes." }))) });
    const { topics, withoutTopic } = await explore(cwd, "log.jsonl", "--topics", "9");
    expect([...topics.flatMap(({ rowIds }) => rowIds), ...withoutTopic]).toHaveLength(queries.length);
  },
);

test.each(["en", "zh"] as const)(
  "init --from leads to explore, and the starter gives no pass rate (%s)",
  async (language) => {
    const cwd = folderWith({ "log.jsonl": filesFor(language)["log.jsonl"] });
    const { stdout } = await rubric(["init", "--from", "log.jsonl"], { cwd });
    expect(stdout).toMatch(/Users ask about: .*refund|用户常问：.*退款/);
    const next = /rubric (explore .*)/.exec(stdout)?.[1] ?? "";
    expect((await rubric(next.split(" "), { cwd })).status).toBe(0);
    expect(readFileSync(join(cwd, "explore/.gitignore"), "utf8")).toBe("*\n");

    const run = async () => (await rubric(["run", "rules.rubric", "log.jsonl"], { cwd })).stdout;
    expect(await run()).toMatch(/starter rules|初始规则/);
    expect(await run()).toMatch(/✓ \S+ +\d+\n/);
    const [{ rule }] = (await explore(cwd, "log.jsonl", "--rules", "rules.rubric")).sayings;
    appendFileSync(join(cwd, "rules.rubric"), `\n${rule}\n`);
    expect(await run()).toMatch(/✓ \S+ +\d+ +[\d.]+%/);
  },
);

test("a row that cannot be read is counted, and the rest are explored", async () => {
  const cwd = folderWith({ "log.jsonl": `${toJsonLines(shopLog("en"))}{"query": \n` });
  const { status, stdout, stderr } = await rubric(["explore", "log.jsonl"], { cwd });
  expect([status, stdout.split(",")[0]]).toEqual([3, "36 rows"]);
  expect(stderr).toMatch(/1 (row|record)/);
});
