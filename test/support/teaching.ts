import { TaughtRule } from "../../src/authoring/teach/taught-rule.ts";
import { createSplitter } from "../../src/ingest/split/split.ts";
import { turnSplitter } from "../../src/ingest/split/turns.ts";
import { loadRuleset } from "../../src/language/load.ts";
import { turnAlone } from "../../src/model/row.ts";
import { findSettings } from "../../src/project/settings/file.ts";

const { settings } = findSettings("/");

/** The rule or intent `R` of a rule file. */
export function ruleToTeach(text: string): TaughtRule {
  const loaded = loadRuleset("/rules.rubric", () => text);
  if (!loaded.ruleset) throw new Error(loaded.diagnostics.map(({ message }) => message).join("\n"));
  return new TaughtRule({ ...loaded, settings }, "R");
}

export function turnsOf(rows: { query?: string; answer?: string }[]) {
  const split = turnSplitter(createSplitter(settings.output));
  return rows.map(({ query = "Hello", answer = "Hello" }, at) =>
    split(turnAlone({ rowId: `r${at}`, sessionId: null, query, answer, referenceOutput: null, columns: {} })),
  );
}

/** 300 synthetic answers. Twelve open with each of these words, and the rest with `We expect`. */
export function shopAnswers(openings: string[]): string[] {
  const things = ["parcel", "refund", "invoice", "voucher", "replacement", "receipt", "order"];
  const times = ["today", "tomorrow", "this week", "soon"];
  return Array.from({ length: 300 }, (_, at) => {
    const opening = openings[at % 25] ?? "We expect";
    return `${opening} that your ${things[at % 7]} will ${["come", "be sent", "be ready"][at % 3]} ${times[at % 4]}.`;
  });
}
