import { ruleAlone } from "../engine/examples.ts";
import { createGrader, type Grader } from "../engine/grader.ts";
import type { Answers } from "../model/answers.ts";
import type { Row } from "../model/row.ts";
import type { Rule, Ruleset } from "../model/ruleset.ts";
import type { SplitRow, SplitTurn } from "../model/split-turn.ts";
import type { WaiverUse } from "../model/waiver.ts";
import type { Waivers } from "../store/waivers/waivers.ts";
import { type Answerer, askUntilSettled, type Settled } from "./ask-loop.ts";
import { phrasePattern, withPhraseBlanked } from "./blank-phrase.ts";

export interface WaivingContext {
  ruleset: Ruleset;
  grader: Grader;
  split(row: Row): SplitRow["output"];
  answer: Answerer;
}

/** Gives the function that applies the waivers to a settled turn. */
export function createWaiving(
  waivers: Waivers,
  { ruleset, grader, split, answer }: WaivingContext,
): (settled: Settled) => Promise<Settled> {
  const rules = new Map(ruleset.rules.map((rule) => [rule.id, rule]));
  const patterns = new Map(waivers.uses.map((use) => [use, phrasePattern(use.phrase)]));
  const gradersAlone = new Map<string, Grader>();

  /**
   * Waivers of phrases hold only if the rule no longer fails with those phrases blanked out. The evidence cannot
   * show that, since it quotes only the first few breaches.
   */
  async function phrasesThatExcuse(rule: string, turn: SplitTurn, uses: WaiverUse[]): Promise<WaiverUse[]> {
    // A conversation rule may have failed for what any turn said.
    const reach = rules.get(rule)?.onConversation ? turn.earlier.length : 0;
    const untouched = turn.earlier.slice(0, turn.earlier.length - reach);
    let rows = [...turn.earlier.slice(untouched.length), turn].map(({ row }) => row);
    const found = uses.filter((use) => {
      const blanked = rows.map((row) => withPhraseBlanked(row, patterns.get(use) as RegExp));
      rows = rows.map((row, at) => blanked[at] ?? row);
      return blanked.some(Boolean);
    });
    if (found.length === 0) return [];
    const alone = gradersAlone.get(rule) ?? createGrader(ruleAlone(rules.get(rule) as Rule, ruleset), "en");
    gradersAlone.set(rule, alone);
    const earlier = [...untouched, ...rows.map((row) => ({ row, output: split(row), splitter: split }))];
    const blanked = { ...(earlier.pop() as SplitRow), earlier, position: turn.position, last: turn.last };
    const status = (await askUntilSettled(alone, blanked, {}, answer)).verdict.rules[rule];
    return status === undefined || status === "PASS" || status === "NOT_APPLICABLE" ? found : [];
  }

  return async function waive(settled: Settled): Promise<Settled> {
    const { turn, verdict, answers } = settled;
    const reasons = new Map(answers.waivers);
    for (const { rule, status, by } of verdict.findings) {
      if (status !== "FAIL") continue;
      const candidates = waivers.candidates(rule, turn.row);
      const whole = candidates.find(({ phrase }) => phrase === "");
      // A person who failed the row has read the phrase too.
      const uses = whole ? [whole] : by === "label" ? [] : await phrasesThatExcuse(rule, turn, candidates);
      for (const use of uses) waivers.markUsed(use, turn.row);
      if (uses.length > 0) reasons.set(rule, [...new Set(uses.map(({ reason }) => reason))].join("; "));
    }
    if (reasons.size === (answers.waivers?.size ?? 0)) return settled;
    // A waived stop rule lets other rules be tried, which may ask the judge, or fail and have waivers of their own.
    const more: Answers = { ...answers, waivers: reasons };
    return waive(await askUntilSettled(grader, turn, more, answer));
  };
}
