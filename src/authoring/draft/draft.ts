import type { ModelClient } from "../../services/client/client.ts";
import type { NoAnswer } from "../../services/client/failure.ts";
import { policySentences } from "../../text/policy/sentences.ts";
import { askForCheck } from "./ask-model.ts";
import { checkOfListedWords } from "./listed-words.ts";
import { clauseFor, type DraftedRule, idsFor } from "./rule-text.ts";
import { checkOfStatedLength } from "./stated-length.ts";
import { mistakesIn, type Sample } from "./trial.ts";

/** How asking a model went, by obligation. */
export interface Asking {
  kept: number;
  declined: number;
  mistaken: number;
  failures: NoAnswer[];
}

/** A cited rule for each obligation of a policy: a check where it lists words or limits a length, else a judge clause. */
export function draftRules(policy: string, sample: Sample): DraftedRule[] {
  const all = policySentences(policy).filter(({ isObligation }) => isObligation);
  // One quote covers a sentence wherever it is repeated.
  const obligations = [...new Map(all.map((each) => [`${each.context} ${each.text}`, each])).values()];
  const ids = idsFor(obligations);
  const logHasCalls = sample.turns.some(({ output }) => output.calls?.length);
  return obligations.map((obligation, index): DraftedRule => {
    const id = ids[index] as string;
    const listed = checkOfListedWords(obligation);
    const lines = listed ?? checkOfStatedLength(obligation);
    const origin = listed ? "listed words" : "stated length";
    const check: DraftedRule | undefined = lines && { id, obligation, lines, origin };
    if (check && mistakesIn(check, sample).length === 0) return check;
    return { id, obligation, lines: [clauseFor(obligation, logHasCalls)], origin: "clause" };
  });
}

/** The same rules, with a check in the place of each clause for which the model wrote one that holds. */
export async function withModelChecks(
  rules: DraftedRule[],
  client: ModelClient,
  sample: Sample,
): Promise<{ rules: DraftedRule[]; asking: Asking }> {
  const asking: Asking = { kept: 0, declined: 0, mistaken: 0, failures: [] };
  const improve = async (rule: DraftedRule): Promise<DraftedRule> => {
    if (rule.origin !== "clause") return rule;
    const asked = await askForCheck(rule, client, sample);
    if (typeof asked === "string") asking[asked]++;
    else if ("cause" in asked) asking.failures.push(asked);
    else {
      asking.kept++;
      return asked;
    }
    return rule;
  };
  return { rules: await Promise.all(rules.map(improve)), asking };
}
