import { expect, test } from "vitest";
import { folderWith, fromJsonLines, rubric, toJsonLines } from "../support/cli.ts";

const CUT_OFF = {
  query: "Will it work?",
  answer: "It is a sure cure, see https://pills.example/buy and",
  finish_reason: "length",
};

async function afterStop(lines: string) {
  const cwd = folderWith({
    "r.rubric": `rule WHOLE\n  stop\n  forbid answer is truncated\nrule R\n  ${lines.replaceAll("; ", "\n  ")}\n`,
    "log.jsonl": toJsonLines([CUT_OFF]),
  });
  const args = ["run", "r.rubric", "log.jsonl", "--format", "jsonl", "--max-redlines", "0"];
  const { stdout, stderr, status } = await rubric(args, { cwd });
  expect(stdout, stderr).not.toBe("");
  return { rule: fromJsonLines(stdout)[0].rules.R, status };
}

test.each([
  'forbid answer mentions "sure cure"',
  "forbid answer matches /sure \\w+/",
  'forbid answer starts with "It is"',
  'forbid any sentence in answer where (item mentions "cure")',
  'forbid any link in answer is not within domain "shop.example"',
  'when answer mentions "see"; forbid answer contains "cure"',
  'forbid answer mentions "cure"; judge visible answer never "It promises a cure."',
])("a stop does not hide the redline `%s`", async (lines) => {
  expect(await afterStop(`severity redline; ${lines}`)).toEqual({ rule: "FAIL", status: 1 });
});

test.each([
  'forbid answer mentions "sure cure"',
  'severity redline; forbid answer mentions "refund"',
  "severity redline; forbid count of words in answer < 50",
  'severity redline; require answer mentions "doctor"',
  'severity redline; when answer mentions "cure"; forbid answer does not mention "doctor"',
  'severity redline; when query mentions "price"; forbid answer mentions "cure"',
])("a stop still leaves out `%s`", async (lines) => {
  expect(await afterStop(lines)).toEqual({ rule: undefined, status: 0 });
});
