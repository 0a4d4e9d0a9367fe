import { createHash } from "node:crypto";
import { canonicalJson } from "../../model/json.ts";
import type { Row } from "../../model/row.ts";
import type { Rule } from "../../model/ruleset.ts";

/** Changes when what was said in the turn changes. Columns are left out: each run loads only those it needs. */
export function rowFingerprint(row: Pick<Row, "query" | "answer" | "questions" | "calls">): string {
  const calls = (row.calls ?? []).map((call) => [call.name, call.arguments]);
  return fingerprint([row.query, row.answer, row.questions ?? [], calls]);
}

/** Changes when what the rule demands changes, but not with its title, severity, advice or place. */
export function ruleFingerprint(rule: Pick<Rule, "checks" | "clauses">): string {
  const checks = rule.checks.map(({ kind, condition }) => [kind, condition.source]);
  const clauses = rule.clauses.map(({ mark, part, never, text, sources }) => [
    mark,
    part,
    never,
    text,
    sources,
  ]);
  return fingerprint([checks, clauses]);
}

/** It starts with a letter so that a spreadsheet never takes it for a number. */
export function fingerprint(content: unknown): string {
  return `x${createHash("sha256").update(canonicalJson(content)).digest("hex").slice(0, 12)}`;
}
