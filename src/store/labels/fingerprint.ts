import { hash } from "node:crypto";
import { canonicalJson } from "../../model/json.ts";
import { meaningOf } from "../../model/meaning.ts";
import type { Row } from "../../model/row.ts";
import type { Rule, Ruleset } from "../../model/ruleset.ts";

/**
 * Changes when what was said in the turn changes, or for a conversation rule in any turn.
 * Columns are left out: each run loads only those it needs.
 */
export function rowFingerprint(
  row: Pick<Row, "query" | "answer" | "questions" | "calls" | "conversationHash">,
  rule?: Pick<Rule, "onConversation">,
): string {
  const calls = (row.calls ?? []).map((call) => [call.name, call.arguments]);
  const rest = rule?.onConversation ? [row.conversationHash ?? ""] : [];
  return fingerprint([row.query, row.answer, row.questions ?? [], calls, ...rest]);
}

type Demands = Pick<Rule, "each" | "checks" | "clauses">;

/** What a ruleset defines for its rules to name. */
export type Definitions = Pick<Ruleset, "lists" | "anyScript">;

/**
 * Changes when what the rule demands changes, or a word list that its checks use. It does not change with the
 * rule's title, severity, advice, place, layout or the language of its keywords.
 */
export function ruleFingerprint(rule: Demands, { lists, anyScript }: Definitions): string {
  const checks = rule.checks.map(({ kind, condition }) => `${kind} ${meaningOf(condition, lists)}`);
  if (rule.each) checks.push(`each ${meaningOf(rule.each, lists)}`);
  if (anyScript && checks.length > 0) checks.push("any script");
  return fingerprint([checks.sort(), clausesOf(rule)]);
}

/** The fingerprint that Rubric 0.1 wrote into labels. It followed the checks' spelling, and not their lists. */
export function releasedFingerprint(rule: Demands): string {
  return fingerprint([rule.checks.map(({ kind, condition }) => [kind, condition.source]), clausesOf(rule)]);
}

function clausesOf({ clauses }: Demands): unknown[] {
  return clauses.map(({ mark, part, never, text, sources }) => [mark, part, never, text, sources]);
}

/** It starts with a letter so that a spreadsheet never takes it for a number. */
export function fingerprint(content: unknown): string {
  return `x${hash("sha256", canonicalJson(content)).slice(0, 12)}`;
}
