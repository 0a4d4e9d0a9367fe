import { Command } from "commander";
import { expect, test } from "vitest";
import { addGateOptions, failedGates } from "../../src/apps/cli/gates.ts";
import { HELP } from "../../src/messages/cli/help.ts";
import { say } from "../../src/messages/say.ts";
import { graded, reportOf, rule, rulesetOf, times } from "../support/graded.ts";

const ruleset = rulesetOf(rule("A"), rule("RED", { severity: "redline", for: ["BUY"] }));
const passing = (count) => times(count, () => graded({ A: "PASS" }));

function gates(flags, rows, facts = {}) {
  const command = addGateOptions(HELP.en, new Command())
    .exitOverride()
    .configureOutput({ writeErr() {} });
  return failedGates(
    { ...reportOf(ruleset, rows), ...facts },
    command.parse(flags.split(" "), { from: "user" }).opts(),
  ).map((failure) => say(failure, "en"));
}

test.each(["0.95", "95%", ".95"])("a pass rate of exactly %s passes", (rate) => {
  expect(gates(`--min-pass-rate ${rate}`, [...passing(19), graded({ A: "FAIL" })])).toEqual([]);
});

test.each([
  "--min-pass-rate 95",
  "--min-pass-rate high",
  "--min-pass-rate=",
  "--max-redlines 0.5",
  "--max-redlines=-1",
])("%s is refused", (flags) => {
  expect(() => gates(flags, [])).toThrow(/Give a/);
});

test("undecided and unreadable rows do not pass", () => {
  expect(
    gates("--min-pass-rate 0.9", [...passing(8), graded({ A: "NOT_RUN" })], { read: { unreadable: 1 } }),
  ).toEqual([
    "Gate --min-pass-rate 0.9 is not passed: 80% (8/10) of the rows passed; 1 is undecided and 1 is unreadable.",
  ]);
});

test.each([
  ["broke one", graded({ RED: "FAIL" }, { redline: true })],
  ["was not judged on one", graded({ RED: "NOT_RUN" })],
  ["has an open intent that one depends on", graded({}, { intentSource: "open" })],
])("a row that %s counts against the redlines", (_, row) => {
  expect(gates("--max-redlines 0", [row])).toHaveLength(1);
  expect(gates("--max-redlines 1", [row])).toEqual([]);
});

test("a row that is undecided on lesser rules does not count against the redlines", () => {
  expect(gates("--max-redlines 0", [graded({ A: "NOT_RUN", RED: "PASS" })])).toEqual([]);
});

test("no gate is passed without rows, or while a check names an absent column", () => {
  expect(gates("--max-redlines 0", [])[0]).toContain("no row was graded");
  expect(gates("--min-pass-rate 0 --max-redlines 9", passing(3), { absentColumns: ["tier"] })).toEqual(
    times(2, () => expect.stringContaining('"tier"')),
  );
});

test("a tool figure's gate is passed only where the log shows the figure", () => {
  const expectedCalls = [{ name: "search", arguments: { q: "milk" } }];
  const rows = ["milk", "silk"].map((q) =>
    graded({}, { row: { expectedCalls, calls: [{ name: "search", arguments: { q }, result: null }] } }),
  );
  expect(gates("--min-tool-selection 1 --min-parameter-accuracy 0.5", rows)).toEqual([]);
  expect(gates("--min-parameter-accuracy 0.6", rows)[0]).toContain("50% (1/2)");
  expect(gates("--min-valid-calls 0", rows)[0]).toContain("tool definitions");
});
