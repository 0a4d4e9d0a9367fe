import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { say } from "../../src/messages/say.ts";
import { readLabels } from "../../src/store/labels/apply.ts";
import { labelsCsv } from "../../src/store/labels/format.ts";
import { blankRecord } from "../../src/store/labels/record.ts";
import { statementOf } from "../../src/store/labels/statement.ts";
import { clause, turn } from "../judge/turns.ts";
import { folderWith, root } from "../support/cli.ts";

const KIND = { id: "KIND", title: "Be kind", checks: [], clauses: [clause("It is kind.")] };
const SHORT = {
  id: "SHORT",
  checks: [{ kind: "forbid", condition: { source: "answer is empty" } }],
  clauses: [],
};

const labelled = (fields = {}, label = "FAIL") => ({
  ...blankRecord(turn(fields), KIND, "random", { lists: [] }),
  label,
});
const read = (content, rules = [KIND, SHORT]) =>
  readLabels(join(folderWith({ "labels.csv": content }), "labels.csv"), { rules, lists: [] });
const warningsOf = (labels) => labels.warnings().map((each) => say(each, "en"));
const FAILED = new Map([["KIND", "FAIL"]]);

test.each([
  ["plain", "rowId,rule,label\n1,KIND,FAIL\n"],
  ["typed loosely", "My labels;;\n\nRow ID;Rule;Label\n 1 ;kind; fail\n;;\n"],
  ["wide, above a line of totals", "rowId,rule,label,format\n1,ＫＩＮＤ,Ｆａｉｌ。,1\nTotal,,,8\n"],
  ["in Chinese", "行号,规则,标注\n1,KIND,不通过\n"],
  ["as Unicode text", Buffer.from("\ufeffrowId\trule\tlabel\r\n1\tKIND\tFAIL\r\n", "utf16le")],
  ["as JSONL", '{"rowId": 1, "rule": "KIND", "label": "FAIL"}\n'],
  ["given twice", "rowId,rule,label\n1,KIND,FAIL\n1,KIND,FAIL\n2,KIND,\n"],
])("reads labels that are %s", async (_, content) => {
  const labels = await read(content);
  expect(labels.of(turn().row)).toEqual(FAILED);
  expect(warningsOf(labels)).toEqual([]);
});

test("reads a workbook", async () => {
  const workbook = await writeWorkbook([
    ["rowId", "rule", "label"],
    [1, "KIND", "FAIL"],
  ]).toBuffer();
  expect((await read(workbook)).of(turn().row)).toEqual(FAILED);
});

test("a file of format 1 still applies, and a newer one is refused", async () => {
  const labels = await readLabels(join(root, "test/release/samples/labels-1.csv"), {
    rules: [KIND],
    lists: [],
  });
  const { row } = turn({ rowId: "007", query: "发烧了", answer: "=多喝水" });
  expect(labels.decisionsOn(row)).toEqual(new Map([["KIND", { label: "FAIL", random: true }]]));
  await expect(read("rowId,rule,label,format\n1,KIND,FAIL,2\n")).rejects.toThrow(/newer Rubric/);
});

test.each([
  ["1,KIND,maybe", /labels\.csv:2: label not used\. "maybe" is not a label/],
  ["1,KIMD,FAIL", /no rule "KIMD"\. Did you mean KIND/],
  ["1,SHORT,FAIL", /no judge clause/],
  ["8,KIND,FAIL\n9,KIND,FAIL", /nor 1 more like it\. No row/],
  ["1,KIND,FAIL\n1,KIND,PASS", /both PASS and FAIL/],
  ["1,KIND,FAIL,extra", /4 cells under 3 headers/],
  ["1,KIND,", /holds no label/],
])("%j is reported and not applied", async (lines, warning) => {
  const labels = await read(`rowId,rule,label\n${lines}\n`);
  expect(labels.of(turn().row)?.size ?? 0).toBe(0);
  expect(warningsOf(labels)).toEqual([expect.stringMatching(warning)]);
});

test("a table without the columns is refused", async () => {
  await expect(read("id,query,answer\n1,Hi,Hello\n")).rejects.toThrow(/no column rule or label/);
});

test.each([
  [/row has changed/, KIND, { answer: "Rest." }],
  [/KIND has changed/, { ...KIND, clauses: [clause("It is kind.", { never: true })] }, {}],
])("a label is stale when the %s", async (warning, rule, fields) => {
  const labels = await read(labelsCsv([labelled()]), [rule]);
  expect(labels.of(turn(fields).row)?.size ?? 0).toBe(0);
  expect(warningsOf(labels)).toEqual([expect.stringMatching(warning)]);
});

test("a label outlives a new title, severity or column", async () => {
  const labels = await read(labelsCsv([labelled()]), [{ ...KIND, title: "Kindness", severity: "redline" }]);
  expect(labels.of(turn({ columns: { city: "Xi'an" } }).row)).toEqual(FAILED);
});

test("a spreadsheet is given no formula and no ID that it would change", () => {
  const csv = labelsCsv([labelled({ rowId: "1234567890123456789", query: "=1+1", answer: "@x;=2" })]);
  expect(csv).toMatch(/^\ufeffrowId,/);
  expect(csv).toContain("\r\n'1234567890123456789,KIND,FAIL,");
  expect(csv).toContain(`,'=1+1,"'@x;=2",`);
});

test("any row's label survives the file", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."07'=-+,;\"\n.e字😀 ", "__proto__"), minLength: 1 });
  const ids = text.filter((id) => id.trim() === id);
  const rows = fc.sample(
    fc.uniqueArray(fc.record({ rowId: ids, answer: text }), {
      minLength: 300,
      maxLength: 300,
      selector: (row) => row.rowId,
    }),
    { seed: 1, numRuns: 1 },
  )[0];
  const labels = await read(labelsCsv(rows.map((row) => labelled(row))));
  expect(rows.filter((row) => labels.of(turn(row).row)?.get("KIND") !== "FAIL")).toEqual([]);
});

test.each([
  ["It is kind.", false, "answer, PASS if true: It is kind."],
  ["It is rude.", true, "answer, FAIL if true: It is rude."],
  ["语气友好。", false, "回答，属实则通过：语气友好。"],
  ["语气粗鲁。", true, "回答，属实则不通过：语气粗鲁。"],
])("the person is told which label %s earns", (text, never, statement) => {
  expect(statementOf({ title: null, clauses: [clause(text, { never })] })).toBe(statement);
});
