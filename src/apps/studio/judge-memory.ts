import { LRUCache } from "lru-cache";
import type { Answers, ClauseAnswer, IntentAnswer } from "../../model/answers.ts";
import type { Clause, Ruleset } from "../../model/ruleset.ts";

/** The judge's answers on each row of the sample, as far as one ruleset asks for them. */
export interface RememberedAnswers {
  of(row: number): Answers;
  keep(row: number, answers: Answers): void;
}

/**
 * What the judge, or its cache, has said of a sample's rows. Looking in the cache means building each row's
 * prompt, which is too slow for a keystroke, and the cache holds none of the failures that a person must review.
 */
export class JudgeMemory {
  readonly #clauses = new LRUCache<string, ClauseAnswer[]>({ max: 300, memoMethod: () => [] });
  readonly #intents = new LRUCache<string, IntentAnswer[]>({ max: 20, memoMethod: () => [] });

  /** Questions are known by their content, so editing one rule keeps the answers for the others. */
  recall({ rules, intents }: Ruleset): RememberedAnswers {
    const choices = intents
      .filter(({ means }) => means !== null)
      .map(({ id, title, means }) => [id, title, means]);
    const chosen = this.#intents.memo(JSON.stringify(choices));
    const byClause = new Map(
      rules
        .flatMap(({ clauses }) => clauses)
        .map((clause) => [clause, this.#clauses.memo(JSON.stringify(clause))]),
    );
    return {
      of(row) {
        const clauses = new Map<Clause, ClauseAnswer>();
        for (const [clause, answers] of byClause) if (answers[row]) clauses.set(clause, answers[row]);
        return { intent: chosen[row], clauses };
      },
      keep(row, { intent, clauses = new Map() }) {
        if (isWorthKeeping(intent)) chosen[row] = intent;
        for (const [clause, answers] of byClause)
          if (isWorthKeeping(clauses.get(clause))) answers[row] = clauses.get(clause);
      },
    };
  }
}

/** Not a person's choice, which can be taken back, nor what a stopped job left unasked and another tab may know. */
function isWorthKeeping<Answer extends ClauseAnswer | IntentAnswer>(
  answer: Answer | undefined,
): answer is Answer {
  return (
    answer !== undefined && !("labelled" in answer) && !("cause" in answer && answer.cause === "interrupted")
  );
}
