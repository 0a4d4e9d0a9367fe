import { quoted } from "../ingest/report.ts";
import { RubricError } from "../messages/error.ts";
import { labelProblems } from "../messages/store/labels.ts";
import type { Message } from "../model/message.ts";
import type { Rule } from "../model/ruleset.ts";
import { fold } from "../text/fold.ts";
import { nearest } from "../text/nearest.ts";

/** The rule that a person means by this name, typed in any letter case or width. */
export function ruleCalled<Named extends Pick<Rule, "id">>(name: string, rules: Named[]): Named | undefined {
  const exact = rules.find(({ id }) => id === name);
  if (exact) return exact;
  const alike = rules.filter(({ id }) => fold(id) === fold(name));
  return alike.length === 1 ? alike[0] : undefined;
}

export function unknownRule(name: string, rules: Pick<Rule, "id">[]): Message {
  const ids = rules.map(({ id }) => id);
  return labelProblems.unknownRule({ name: quoted(name), meant: nearest(name, ids) });
}

export function requireRule(name: string, rules: Rule[]): Rule {
  const rule = ruleCalled(name, rules);
  if (!rule) throw new RubricError(unknownRule(name, rules));
  return rule;
}
