import { ruleAlone, turnOfExample } from "../engine/examples.ts";
import { createGrader } from "../engine/grader.ts";
import type { Row, Turn } from "../model/row.ts";
import type { Clause, Example, Rule, Ruleset } from "../model/ruleset.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import type { WorkedCase } from "../services/judge/tasks.ts";

const VERDICTS = { fails: "FAIL", passes: "PASS", skips: "NOT_APPLICABLE" } as const;

/**
 * The worked cases of each clause that says `using examples`. An example that the rule's `when` or one of its
 * checks decides never reaches the judge, so it says nothing of the clause and is left out.
 */
export function workedCases(
  rulesets: Ruleset[],
  split: (turn: Turn) => SplitTurn,
  timezone: string | undefined,
): Map<Clause, WorkedCase[]> {
  const cases = new Map<Clause, WorkedCase[]>();
  for (const ruleset of rulesets) {
    for (const rule of ruleset.rules) {
      const [clause] = rule.clauses;
      if (!clause?.examples) continue;
      const grader = createGrader(ruleAlone(rule, ruleset), "en");
      const all = rule.examples.map((example) => ({
        turn: split(turnOfExample(example, timezone)),
        verdict: VERDICTS[example.expects],
      }));
      cases.set(
        clause,
        all.filter(({ turn }) => grader.grade(turn).asks !== null),
      );
    }
  }
  return cases;
}

/** Whether the judge is shown this row as a case of the rule, so that agreeing on it proves nothing. */
export function isWorkedCase(row: Pick<Row, "query" | "answer">, { clauses }: Rule): boolean {
  return clauses.some(({ examples }) => examples?.some((example) => states(example, row)));
}

/** The cases other than the row itself. An example that is under test must not be shown with its verdict. */
export function withoutOwnCase(cases: WorkedCase[], { query, answer }: Row): WorkedCase[] {
  return cases.filter(({ turn: { row } }) => row.query !== query || row.answer !== answer);
}

function states({ turns }: Pick<Example, "turns">, row: Pick<Row, "query" | "answer">): boolean {
  const { query = "", answer = "" } = turns.at(-1) ?? {};
  // An example holds as a card the suggested questions that a log keeps apart.
  const answers = [answer, answer.replace(/\n\{"card":"questions",.*$/, "")];
  return (query === "" || isAlike(query, row.query)) && answers.some((each) => isAlike(each, row.answer));
}

function isAlike(first: string, second: string): boolean {
  return first.replace(/\s+/g, "") === second.replace(/\s+/g, "");
}
