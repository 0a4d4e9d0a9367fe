import { callOf, resultOf } from "../ingest/split/call.ts";
import { STANDARD_FILES } from "../language/files.ts";
import type { JsonObject } from "../model/json.ts";
import type { Call } from "../model/output.ts";
import type { Row, Turn } from "../model/row.ts";
import type { Example, ExampleCall, ExampleTurn, Rule, Ruleset } from "../model/ruleset.ts";
import type { Status } from "../model/verdict.ts";
import { readTime } from "../text/time.ts";

/** `skipped`: it needs a judge and none was asked. `undecided`: the judge was unsure, or failed. */
export type ExampleOutcome = "holds" | "wrong" | "skipped" | "undecided";

/** The rules that the owner wrote, without those that come with Rubric and were tested there. */
export function ownRules({ rules }: Ruleset): Rule[] {
  return rules.filter(({ place }) => place.file !== "std/prelude" && !STANDARD_FILES.includes(place.file));
}

/**
 * The ruleset by which a rule's examples are graded. With no other rule, no stop rule can hide it and only
 * its own clauses reach the judge; with no `for` or `except`, every example has its intent.
 */
export function ruleAlone(rule: Rule, ruleset: Ruleset): Ruleset {
  return { ...ruleset, intents: [], rules: [{ ...rule, for: [], except: [] }] };
}

export function turnOfExample(example: Example, timezone?: string): Turn {
  const { turns, columns, reference, system, tools, expectedCalls, last } = example;
  const rows = turns.map(
    ({ query, answer, calls, steps }: ExampleTurn, index): Row => ({
      rowId: `example#${index + 1}`,
      sessionId: "example",
      query,
      answer,
      referenceOutput: null,
      columns: {},
      ...(calls && { calls: calls.map(withResult) }),
      ...(steps && { steps }),
      ...(system !== null && { system }),
      ...(tools !== null && { tools }),
    }),
  );
  const row: Row = { ...(rows.pop() as Row), columns, referenceOutput: reference };
  if (timezone !== undefined) row.timezone = timezone;
  if (example.time !== undefined) row.time = readTime(example.time, undefined, timezone);
  if (expectedCalls) {
    row.expectedCalls = expectedCalls
      .map(withResult)
      .map((call) => ({ name: call.name, arguments: call.arguments as JsonObject }));
  }
  return { row, earlier: rows, position: turns.length, last };
}

/** A null status means that the rule's `when` left the row out. */
export function outcomeOfExample({ expects }: Example, status: Status | null): ExampleOutcome {
  if (status === "NOT_RUN") return "skipped";
  if (status === "NEEDS_REVIEW") return "undecided";
  const found = status === "FAIL" ? "fails" : status === "PASS" ? "passes" : "skips";
  return found === expects ? "holds" : "wrong";
}

function withResult({ name, arguments: written, result }: ExampleCall): Call {
  return { ...callOf(name, written), result: resultOf(result) };
}
