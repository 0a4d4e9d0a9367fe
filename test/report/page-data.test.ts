import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stretches } from "../../src/report/marks.ts";
import { linkTo, viewAt } from "../../src/report/page/view.ts";
import { buildPageData, scriptJson } from "../../src/report/page-data.ts";
import { createPicker } from "../../src/report/picker.ts";
import { graded, reportOf, rule, rulesetOf, times } from "../support/graded.ts";

const ruleset = rulesetOf(rule("RED", { severity: "redline" }), rule("RARE"));
const pageOf = (rows) =>
  buildPageData({ report: reportOf(ruleset, rows), ruleset, language: "en" }, rows.entries());
const [pass, redline, rare] = [
  graded({}),
  graded({ RED: "FAIL" }, { redline: true }),
  graded({ RARE: "FAIL" }),
];

function pickedFrom(rows) {
  const picker = createPicker([]);
  for (const { turn, verdict } of rows) picker.add(turn.row, verdict);
  return picker.picked();
}

describe("the rows picked for a page", () => {
  test("are all of a small run", () => {
    expect(pickedFrom([pass, rare, pass, redline]).toSorted()).toEqual([0, 1, 2, 3]);
  });

  test("start with every redline, and then come from all over the log", () => {
    const picked = pickedFrom(times(60_000, (at) => (at % 100 === 99 ? redline : pass)));
    expect(picked).toHaveLength(10_000);
    expect(picked.slice(0, 600).every((index) => index % 100 === 99)).toBe(true);
    expect(picked.filter((index) => index >= 30_000).length).toBeGreaterThan(4500);
  });

  test("show each cluster even when redlines overflow", () => {
    expect(pickedFrom([...times(30_000, () => redline), rare]).slice(0, 10)).toContain(30_000);
  });
});

test("a page lists redlines first and holds a repeated turn once", () => {
  const { rows, turns } = pageOf([pass, rare, redline]);
  expect(rows.map((row) => row.index)).toEqual([2, 1, 0]);
  expect(turns).toHaveLength(1);
});

test("a page stays within its size whatever the rows hold, and its figures still cover them all", () => {
  const data = pageOf(times(300, (at) => graded({}, { row: { query: `${at}${"<".repeat(20_000)}` } })));
  expect(Buffer.byteLength(scriptJson(data))).toBeLessThan(12_200_000);
  expect(data.rows.length).toBeLessThan(300);
  expect(data.report.rows).toBe(300);
  expect(data.turns[0].query).toMatch(/< \[…\]$/);
});

describe("marking evidence", () => {
  test("finds the occurrence that was quoted", () => {
    expect(stretches("free or not: it is free now", [{ quote: "…it is free now", match: "free" }])).toEqual([
      "free or not: it is ",
      "free",
      " now",
    ]);
  });

  test("joins marks that overlap", () => {
    expect(stretches("abcde", [{ quote: "cd" }, { quote: "bc" }, { quote: "x" }])).toEqual(["a", "bcd", "e"]);
  });

  test("never changes the text", () => {
    const short = (maxLength) => fc.string({ unit: fc.constantFrom("a", "b", "…"), maxLength });
    const evidence = fc.array(fc.record({ quote: short(5), match: short(2) }));
    fc.assert(
      fc.property(short(30), evidence, (text, each) => stretches(text, each).join("") === text),
      { seed: 1 },
    );
  });
});

test("a view survives as a link", () => {
  const view = { show: "rows", cluster: "医疗::A", search: "a&b=#c %", group: "" };
  expect(viewAt(linkTo({ ...view, row: undefined }))).toEqual(view);
});
