import type { RunFacts } from "../model/report.ts";
import type { Ruleset } from "../model/ruleset.ts";

/** What a report says of the ruleset's policy, if it names one. */
export function policyFacts({ obligations }: Ruleset): Pick<RunFacts, "policy"> {
  if (!obligations) return {};
  const uncovered = obligations.flatMap(({ text, rules }) => (rules.length > 0 ? [] : text));
  return { policy: { obligations: obligations.length, uncovered } };
}
