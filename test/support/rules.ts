import { readFileSync } from "node:fs";
import { createGrader } from "../../src/engine/grader.ts";
import { callFromJson } from "../../src/ingest/split/call.ts";
import { outputSettings } from "../../src/ingest/split/settings.ts";
import { createSplitter } from "../../src/ingest/split/split.ts";
import { turnSplitter } from "../../src/ingest/split/turns.ts";
import { loadRuleset } from "../../src/language/load.ts";

/** Loads `main.rubric` with this text, beside these other files. */
export function load(text: string, files: Record<string, string> = {}) {
  const all = new Map(Object.entries({ ...files, "main.rubric": text }));
  return loadRuleset("/rules/main.rubric", (path) => {
    if (path.startsWith("std/")) return readFileSync(`rulesets/${path}.rubric`, "utf8");
    return all.get(path.replace("/rules/", "")) ?? { problem: "does not exist" };
  });
}

export function graderOf(text: string, files?: Record<string, string>) {
  const { ruleset, diagnostics } = load(text, files);
  if (!ruleset) throw new Error(diagnostics.map(({ message, fix }) => `${message} ${fix}`).join("\n"));
  return { ruleset, ...createGrader(ruleset, "en") };
}

const split = turnSplitter(createSplitter(outputSettings.parse({})));

function rowOf({ calls, reference = null, expected, ...fields }, index) {
  return {
    rowId: String(index + 1),
    sessionId: "s",
    query: "",
    answer: "ok",
    referenceOutput: reference,
    columns: {},
    calls: calls?.map(callFromJson),
    expectedCalls: expected,
    ...fields,
  };
}

/** A turn from a row's fields, with `earlier` as the rows before it. */
export function turnOf({ earlier = [], last = true, ...fields } = {}) {
  const rows = [...earlier, fields].map(rowOf);
  return split({ row: rows.at(-1), earlier: rows.slice(0, -1), position: rows.length, last });
}
