import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { masked } from "../../src/text/privacy/mask.ts";
import { folderWith, rubric, toJsonLines } from "../support/cli.ts";
import { times } from "../support/graded.ts";

const RULES = `use "std/privacy"
rule NO_PROMISE "No promises"
  forbid answer mentions "guarantee"
  advice "Say what is likely."
`;
const PHONE = "13800138000";
const LOG = [
  ...times(12, (at) => ({ session_id: "a", query: `Question ${at + 1}`, answer: "Noted." })),
  { session_id: "a", query: `我的电话是${PHONE}`, answer: `We Guarantee a call to ${PHONE}.\n# <b>@all</b>` },
  { session_id: "a", query: "Thanks", answer: "Goodbye." },
  {
    session_id: PHONE,
    query: "Pay",
    answer: "I guarantee it.",
    tool_calls: [
      { name: "pay", arguments: { phone: Number(PHONE) }, result: { card: "4111 1111 1111 1111" } },
    ],
  },
];

async function graded() {
  const cwd = folderWith({
    "r.rubric": RULES,
    "none.rubric": 'rule X\n  forbid answer mentions "x"',
    "log.jsonl": toJsonLines(LOG),
  });
  const type = (line) => rubric(line.split(" "), { cwd });
  await type("run r.rubric log.jsonl --out run");
  return { cwd, type };
}

test("a hand-off has the rule, the advice, the count and whole conversations, with the evidence marked", async () => {
  const { type } = await graded();
  const { stdout } = await type("handoff run --cluster no_promise");
  for (const part of [
    "# No promises",
    'forbid answer mentions "guarantee"',
    "Say what is likely.",
    "2 rows in 2 conversations",
    "> Question 1  ",
    "### Turn 13 (fails here)",
    `> We ⟦**Guarantee**⟧ a call to ${PHONE}.  \n> \\# \\<b\\>@\u2060all\\</b\\>`,
    "> Goodbye.",
  ])
    expect(stdout).toContain(part);
  const chinese = (await type("handoff run --cluster NO_PROMISE --language zh")).stdout;
  expect(chinese).toContain("【**Guarantee**】");
  expect(chinese).toContain("规则 NO_PROMISE");
  expect((await type("handoff run --cluster NO_PROMISE --out t.md")).stderr).toContain("ticket to t.md");
  expect(await type("handoff run --cluster NOPE")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("COMMON::NO_PROMISE"),
  });
});

test("--mask leaves no private number in any export", async () => {
  const { cwd, type } = await graded();
  const read = (name) => readFileSync(join(cwd, name));
  const sheets = (name) =>
    Object.values(unzipSync(read(name)))
      .map((file) => Buffer.from(file))
      .join();
  const exports = {
    "handoff run --cluster NO_PROMISE": undefined,
    "handoff run --cluster PHONE_NUMBER": undefined,
    ...Object.fromEntries(
      ["text", "json", "markdown", "junit", "csv", "html"].map((form) => [`report run --format ${form}`]),
    ),
    "report run --format xlsx --out o.xlsx": () => sheets("o.xlsx"),
    "run r.rubric log.jsonl --format jsonl": undefined,
    "run r.rubric log.jsonl --out again": () => read("again/report.html") + sheets("again/report.xlsx"),
    "cases run --out c.jsonl": () => read("c.jsonl"),
    "trend run --format html": undefined,
    "compare run run --format json": undefined,
    "diff r.rubric log.jsonl --against none.rubric --format markdown": undefined,
    "calibrate run --rule NO_PROMISE --sample 5": undefined,
  };
  for (const [line, written] of Object.entries(exports)) {
    const { status, stdout } = await type(`${line} --mask`);
    const text = stdout + (written?.() ?? "");
    expect([status, text.includes("•••"), /13800138000|4111 1111/.test(text)], line).toEqual([
      0,
      true,
      false,
    ]);
  }
  await type("report again");
  expect(read("again/report.html").includes(PHONE)).toBe(false);
}, 120_000);

test.each([
  [
    { text: `Call ${PHONE} about order 7.`, time: 1772445600000 },
    { text: "Call ••••••••••• about order 7.", time: 1772445600000 },
  ],
  [{ quote: "…0138000 and 138001…" }, { quote: "…••••••• and ••••••…" }],
  [
    ["Please call 2079460958 1", "It was 20794609581."],
    ["Please call ••••••••••••", "It was •••••••••••."],
  ],
  [{ [PHONE]: "sk-0example1example2example3" }, { "•••••••••••": "•".repeat(28) }],
])("masks %j", (data, expected) => {
  expect(masked(data)).toEqual(expected);
});
