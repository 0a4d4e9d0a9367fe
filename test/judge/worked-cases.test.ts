import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FILES, JUDGED, settingsFor, studioWith } from "../studio/support.ts";
import { rubric, toJsonLines } from "../support/cli.ts";
import { deciding, judgeServer } from "../support/judge-server.ts";
import { idsUpTo, project } from "./project.ts";

const casesIn = ({ prompt }) => JSON.parse(/decide as they do: (.*)/.exec(prompt)?.[1] ?? "[]");

async function projectWith(rules: string, script?, rows = 1, settings = {}) {
  const server = await judgeServer(script);
  const made = project(server.url, rows, {}, settings);
  const write = (name: string, text: string) => writeFileSync(join(made.cwd, name), text);
  write("rules.rubric", rules);
  return {
    ...made,
    write,
    requests: server.requests,
    rules: () => readFileSync(join(made.cwd, "rules.rubric"), "utf8"),
    command: (line: string) => rubric(line.split(" "), { cwd: made.cwd }),
  };
}

describe("using examples", () => {
  const RULE = `rule KIND
  forbid answer contains "idiot"
  judge visible answer "It is kind." using examples
  example fails "Go away."
  example passes "Poor you."
  example fails "Dear idiot, get well."
`;

  test("shows the judge the examples that no check decides, and only when the rule says so", async () => {
    const { run, requests, write } = await projectWith(RULE);
    await run();
    write("rules.rubric", RULE.replace(" using examples", ""));
    await run();
    expect(requests.map(casesIn)).toMatchObject([
      [
        { parsedOutput: { formalAnswer: "Go away." }, verdict: "FAIL" },
        { parsedOutput: { formalAnswer: "Poor you." }, verdict: "PASS" },
      ],
      [],
    ]);
  });

  test("tests each example without showing the judge its verdict", async () => {
    const { command, requests } = await projectWith(RULE);
    await command("test rules.rubric");
    const shown = requests.map((each) => [
      each.row.parsedOutput.formalAnswer[1],
      casesIn(each).map(({ verdict }) => verdict),
    ]);
    expect(Object.fromEntries(shown)).toEqual({ "Go away.": ["PASS"], "Poor you.": ["FAIL"] });
  });

  test("is a mistake in a rule with two judge lines", async () => {
    const { command } = await projectWith(`${RULE}  judge visible answer "It is short."\n`);
    const { status, stdout, stderr } = await command("check rules.rubric");
    expect([status, stdout + stderr]).toEqual([1, expect.stringContaining("several judge lines")]);
  });
});

test.each([
  'rule OPEN\n  judge internal answer "It gives the hours." using system, time\n',
  '规则 OPEN\n  裁判 内部 回答 "It gives the hours." 依据 系统提示词、时间\n',
])("the system prompt and the time are sent, and a row without them is not applicable: %s", async (rules) => {
  const { run, requests, write } = await projectWith(rules, undefined, 1, { timezone: "Asia/Shanghai" });
  const row = {
    query: "Open?",
    answer: "Yes.",
    system: "We close on Mondays.",
    time: "2026-03-01T23:30:00Z",
  };
  write("log.jsonl", toJsonLines([row, { ...row, system: "" }, { ...row, time: "" }]));
  const { verdicts } = await run();
  expect(verdicts.map(({ findings }) => findings.find(({ rule }) => rule === "OPEN"))).toMatchObject([
    { status: "PASS" },
    { status: "NOT_APPLICABLE", missing: "system" },
    { status: "NOT_APPLICABLE", missing: "time" },
  ]);
  expect(requests.map((request) => request.row.sources)).toEqual([
    { system: "We close on Mondays.", time: "2026-03-02 07:30:00+08:00 (Monday)" },
  ]);
});

describe("calibrate", () => {
  const isBad = (id: string) => Number(id.slice(1)) <= 10;
  /** It passes everything until it is shown a case, and is then right on every row but one. */
  const learning = deciding((_, request) => {
    const { query } = request.row.row;
    return casesIn(request).length > 0 && isBad(query) && query !== "r10" ? "FAIL" : "PASS";
  });

  async function labelled(rules: string) {
    const made = await projectWith(rules, learning, 20);
    made.write(
      "labels.csv",
      `rowId,rule,label\n${idsUpTo(20)
        .map((id) => `${id},KIND,${isBad(id) ? "FAIL" : "PASS"}\n`)
        .join("")}`,
    );
    await made.run(["--out", "before"]);
    return made;
  }

  test("writes a disagreement into the rule file, and compares the two judges without that row", async () => {
    const { run, command, rules } = await labelled(
      'rule KIND\n  judge visible answer "It is kind."  # tone\n',
    );
    const pick = "calibrate before labels.csv --case r1 --into rules.rubric";
    expect((await command(pick)).stderr).toContain("Added 1 worked case");
    expect((await command(pick)).stderr).toContain("worked cases already");
    expect(rules()).toBe(`rule KIND
  judge visible answer "It is kind." using examples  # tone
  example fails
    query "r1"
    answer "Please rest."
`);

    await run(["--out", "after"]);
    const compared = await command("calibrate after labels.csv --against before --format json");
    expect(JSON.parse(compared.stdout).rules).toMatchObject([
      {
        compared: 19,
        cases: 1,
        against: { right: 10, missed: 9, falseAlarms: 0 },
        run: { right: 18, missed: 1, falseAlarms: 0 },
        gained: idsUpTo(9).slice(1),
        lost: [],
        better: "run",
      },
    ]);
    expect((await command("calibrate after labels.csv --against before")).stdout).toMatchSnapshot();
    const alone = JSON.parse((await command("calibrate after labels.csv --format json")).stdout);
    expect(alone.rules).toMatchObject([{ cases: 1, otherLabels: { bothFail: 8, missed: 1 } }]);
  });

  test("keeps a file's Chinese keywords and line ends", async () => {
    const { command, rules } = await labelled('规则 KIND\r\n  裁判 可见 回答 "语气友善。"\r\n');
    await command("calibrate before labels.csv --case r2 --into rules.rubric");
    expect(rules()).toMatch(/^规则 KIND\r\n.*"语气友善。" 依据 范例\r\n {2}示例 不通过\r\n/);
    expect((await command("check rules.rubric")).status).toBe(0);
  });

  test("refuses a row on which the two agree, and changes nothing", async () => {
    const text = 'rule KIND\n  judge visible answer "It is kind."\n';
    const { command, rules } = await labelled(text);
    const { status, stderr } = await command(
      "calibrate before labels.csv --case r1 --case r20 --into rules.rubric",
    );
    expect([status, stderr, rules()]).toEqual([2, expect.stringContaining('no row "r20"'), text]);
  });
});

test("the studio makes a row a worked case", async () => {
  const settings = settingsFor(await judgeServer());
  const { ask, watch } = await studioWith({ ...FILES, "rules.rubric": JUDGED, "rubric.yaml": settings });
  const { sample } = (await watch()).result;
  const { text, using } = await ask("example", {
    sample,
    row: 0,
    rule: "HELPFUL",
    expects: "fails",
    asCase: true,
  });
  expect(text).toContain("example fails");
  expect(JUDGED.slice(0, using.at) + using.text).toMatch(/judge visible answer "[^"]*" using examples$/);
});
