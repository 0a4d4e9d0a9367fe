import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { buildPageData } from "../../src/report/page-data.ts";
import { renderWorkbook } from "../../src/report/workbook.ts";
import { folderWith, rubric } from "../support/cli.ts";
import { graded, reportOf, rule, rulesetOf } from "../support/graded.ts";

const LOG = "query,answer\nHow much?,Give 5 ml of syrup.\n";
const RULES =
  'rule DOSE\n  forbid any sentence where (sentence contains "5 ml" and sentence contains "syrup")\n';

test("a workbook's tables can be filtered, down to their last row", async () => {
  const ruleset = rulesetOf(rule("POLITE"));
  const rows = [graded({ POLITE: "FAIL" }), graded({ POLITE: "PASS" })];
  const data = buildPageData({ report: reportOf(ruleset, rows), ruleset, language: "en" }, rows.entries());
  const files = unzipSync(await renderWorkbook(data));
  const filterOf = (sheet) =>
    /<autoFilter ref="(.*?)"/.exec(strFromU8(files[`xl/worksheets/sheet${sheet}.xml`]))?.[1];
  expect([1, 2, 3, 4].map(filterOf)).toEqual([undefined, "A1:N2", "A1:J2", "A1:O3"]);
  expect(strFromU8(files["xl/workbook.xml"])).toContain("'Rows'!$A$1:$O$3");
});

test("a CSV quotes a sentence once, and is not written over the log, the page or a folder", async () => {
  const cwd = folderWith({ "log.csv": LOG, "a.rubric": RULES });
  await rubric(["run", "a.rubric", "log.csv", "--out", "run"], { cwd });
  const exportTo = (out) => rubric(["report", "run", "--format", "csv", "--out", out], { cwd });
  const outs = ["rows.csv", "log.csv", "run/report.html", "run", "absent/rows.csv"];
  expect((await Promise.all(outs.map(exportTo))).map(({ stderr }) => stderr)).toEqual([
    "",
    ...["is the log", "part of the run", "is a folder", "no folder absent"].map((why) =>
      expect.stringContaining(why),
    ),
  ]);
  expect(readFileSync(join(cwd, "log.csv"), "utf8")).toBe(LOG);
  expect(parse(readFileSync(join(cwd, "rows.csv")), { bom: true, columns: true })).toMatchObject([
    { Evidence: "Give 5 ml of syrup." },
  ]);
});
