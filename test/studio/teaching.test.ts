import { expect, test } from "vitest";
import { toJsonLines } from "../support/cli.ts";
import { shopAnswers } from "../support/teaching.ts";
import { studioWith } from "./support.ts";

const ANSWERS = shopAnswers(["We guarantee"]);
const NARROW =
  "rowId,rule,label,statement,earlier,query,answer,note,chosen,rowFingerprint,ruleFingerprint,format";

test("measuring keeps the other lines of the labels file, and a corrected label stays in its draw", async () => {
  const { ask, watch, read } = await studioWith({
    "rules.rubric": 'rule PROMISE\n  forbid answer mentions "guarantee"\n',
    "log.jsonl": toJsonLines(ANSWERS.map((answer) => ({ query: "Well?", answer }))),
    "labels.csv": `${NARROW}\nelsewhere,PROMISE,PASS,,,,,"mine, kept",teach,,,1\n`,
  });
  const { sample } = (await watch()).result;
  const next = (mode, mark) => ask("nextRow", { sample, rule: "PROMISE", mode, skipped: [], mark });
  const drawn = [(await next("measure")).row];
  while (drawn.length <= 20) {
    const row = drawn.at(-1);
    drawn.push(
      (await next("measure", { row, label: ANSWERS[row].includes("guarantee") ? "FAIL" : "PASS" })).row,
    );
  }
  expect(new Set(drawn).size).toBe(21);
  expect(read("labels.csv")).toContain('elsewhere,PROMISE,PASS,,,,,"mine, kept",teach,,,1,,,,\r\n');

  const passing = drawn.find((row) => !ANSWERS[row].includes("guarantee"));
  const { measured, replaced } = await next("teach", { row: passing, label: "FAIL" });
  expect([replaced, measured.labels, measured.missed.value > 0]).toEqual(["PASS", 20, true]);
  expect((await watch()).result.report.rules.at(-1).measured).toEqual(measured);
  expect((await next("measure", { row: passing, label: null })).row).toBe(passing);
});
