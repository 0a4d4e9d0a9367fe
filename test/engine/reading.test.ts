import fc from "fast-check";
import { expect, test } from "vitest";
import { folderWith, fromJsonLines, rubric, toJsonLines } from "../support/cli.ts";
import { graderOf, turnOf } from "../support/rules.ts";

async function run(files, format = "jsonl") {
  const log = Object.keys(files).find((name) => name.startsWith("log."));
  const { stdout, stderr } = await rubric(["run", "r.rubric", log, "--format", format], {
    cwd: folderWith(files),
  });
  return {
    stdout,
    stderr,
    statuses: format === "jsonl" ? fromJsonLines(stdout).map(({ rules }) => rules.R) : [],
  };
}

test("restyling an answer as a model might never changes its verdict", () => {
  const grader = graderOf(`
words vows: "promise", "保证治愈" except "can't promise", "不 保证治愈"
rule A
  forbid answer mentions vows
rule B
  forbid answer mentions "full refund", "risk-free", "7天", "12"
rule C
  require count of "full" in answer <= 1 and answer does not contain "we can't"
rule D
  forbid answer starts with "we" or answer ends with "治愈" or answer is "full refund"
rule E
  forbid any number > 10
rule F
  require count of words in answer <= 5`);
  const WORDS = "we can't promise full refund risk-free 不 保证 治愈 7天 12 2.12".split(" ");
  const STYLES = [
    (word) => word,
    (word) => `**${word}**`,
    (word) => `*${word}*`,
    (word) => `_${word}_`,
    (word) => `\`${word}\``,
    (word) => `[${word}](https://a.test/x)`,
    (word) => word.replace("'", "’").replace("-", "\u2011"),
    (word) => word.toUpperCase(),
    (word) => `${word}™`,
  ];
  const styled = fc.tuple(
    fc.constantFrom(...WORDS),
    fc.constantFrom(...STYLES),
    fc.constantFrom(" ", "  ", "\n", "\r\n", "\u3000"),
  );
  const statuses = (answer) => grader.grade(turnOf({ answer })).verdict.rules;
  fc.assert(
    fc.property(fc.array(styled, { minLength: 1, maxLength: 7 }), (words) => {
      const restyled = words.map(([word, style, blank]) => style(word) + blank).join("");
      expect(statuses(restyled)).toEqual(statuses(words.map(([word]) => word).join(" ")));
    }),
    { seed: 14, numRuns: 1500 },
  );
});

test("scripts are alike under `match any script`, and without it a run warns", async () => {
  const rule = 'rule R\n  forbid answer mentions "无效退款", "發財"\n';
  const log = toJsonLines(["無效退款", "恭喜发财", "無妨"].map((answer) => ({ query: "q", answer })));
  const apart = await run({ "r.rubric": rule, "log.jsonl": log });
  expect(apart.statuses).toEqual(["PASS", "PASS", "PASS"]);
  expect(apart.stderr).toMatch(/"無效退款".*"无效退款".*match any script/);
  for (const line of ["match any script", "繁简通用"]) {
    const alike = await run({ "r.rubric": `${line}\n${rule}`, "log.jsonl": log });
    expect(alike).toMatchObject({ statuses: ["FAIL", "FAIL", "PASS"], stderr: "" });
  }
});

test("the decimal sign is a setting, and an amount that depends on it is not guessed at", async () => {
  const files = {
    "r.rubric": 'rule R\n  require column "fee" <= 900\n',
    "log.csv": "query;answer;fee\nq;a;2.500\nq;a;950,20\nq;a;12,5 €\nq;a;1000元\n",
  };
  expect((await run(files)).statuses).toEqual(["NOT_APPLICABLE", "NOT_APPLICABLE", "NOT_APPLICABLE", "FAIL"]);
  expect((await run(files, "text")).stdout).toMatch(/Blind spots[\s\S]*decimal_sign/);
  const set = await run({ ...files, "rubric.yaml": 'columns:\n  decimal_sign: ","\n' });
  expect(set.statuses).toEqual(["FAIL", "FAIL", "PASS", "FAIL"]);
});

test("a setting adds an owner's own words of failure", async () => {
  const results = ["Sorry, sold out today", { rc: 17 }, { rc: 170 }];
  const { statuses } = await run({
    "r.rubric": "rule R\n  forbid any result is an error\n",
    "rubric.yaml": 'output:\n  tool_errors: ["sold out", "rc: 17"]\n',
    "log.jsonl": toJsonLines(
      results.map((result) => ({
        query: "q",
        answer: "a",
        tool_calls: [{ name: "buy", arguments: {}, result }],
      })),
    ),
  });
  expect(statuses).toEqual(["FAIL", "FAIL", "PASS"]);
});

test.each([
  ['require every call follows "log_in"', "FAIL"],
  ["require every call.id is grounded", "FAIL"],
  ["forbid answer is repeated", "PASS"],
  ['forbid any earlier query mentions "allergy"', "PASS"],
  ['require count of earlier queries where (query mentions "allergy") is 0', "PASS"],
])("`%s` is unknown past the horizon", (line, within) => {
  const grader = graderOf(`rule R\n  ${line}`);
  const turn = turnOf({
    answer: "new",
    calls: [{ name: "pay", arguments: { id: "A17" } }],
    earlier: [{ answer: "old", calls: [] }],
  });
  expect(grader.grade(turn).verdict.rules.R).toBe(within);
  expect(grader.grade({ ...turn, position: 250 }).verdict.findings).toMatchObject([
    { status: "NOT_APPLICABLE", cause: "too_far_back" },
  ]);
});
