import { planDraw } from "../../analysis/calibration/weighted-draw.ts";
import { createGrader } from "../../engine/grader.ts";
import type { Session } from "../../grading/session.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import type { Label, LabelRecord } from "../../store/labels/format.ts";
import { asJudged, recordOf } from "./labelling.ts";
import type { Lesson } from "./lesson.ts";
import type { Mark } from "./list-lesson.ts";
import type { Proposal } from "./proposal.ts";
import type { TaughtRule } from "./taught-rule.ts";

const ROWS_A_ROUND = 10;
/** So much of the budget is kept for measuring the result. */
const SHARE_TO_MEASURE = 0.4;

/** The ruleset by which a judge labels rows for this rule. */
export function rulesetToJudge(taught: TaughtRule): Ruleset {
  return { ...taught.alone(), ...(!taught.rule && { intents: [] }), rules: [asJudged(taught)] };
}

export interface JudgeLabelling {
  session: Session;
  model: string;
  /** The most rows that the judge is asked about. */
  rows: number;
}

/**
 * Has the judge label rows in a person's place: first those that teach most, and then a weighted draw of the
 * proposed rule, which measures its agreement with the judge. `marks` gains the first kind only.
 */
export async function labelByJudge(
  lesson: Lesson,
  marks: Map<number, Mark>,
  { session, model, rows }: JudgeLabelling,
): Promise<{ records: LabelRecord[]; proposal: Proposal | null }> {
  const { taught, corpus } = lesson;
  const grader = createGrader(rulesetToJudge(taught), taught.rules.settings.language);
  const records = new Map<number, LabelRecord>();
  const asked = new Set<number>();
  const lineFor = (row: number, chosen: LabelRecord["chosen"]): LabelRecord =>
    recordOf(taught, corpus.turns[row] as SplitTurn, chosen);

  async function ask(row: number, chosen: LabelRecord["chosen"]): Promise<Label | undefined> {
    asked.add(row);
    const { verdict } = await session.settleBy(grader, corpus.turns[row] as SplitTurn);
    const status = verdict.rules[taught.id];
    // A judge that failed or was unsure gives no label.
    if (status === "NEEDS_REVIEW" || status === "NOT_RUN" || verdict.intentSource === "open")
      return undefined;
    const label = status === "FAIL" || (!taught.rule && status !== "PASS") ? "FAIL" : "PASS";
    records.set(row, { ...lineFor(row, chosen), label, model, note: verdict.findings[0]?.reason });
    return label;
  }

  const canMeasure = taught.rule && (taught.rule.clauses.length === 0 || lesson.options.replaceJudge);
  const toTeach = canMeasure ? Math.ceil(rows * (1 - SHARE_TO_MEASURE)) : rows;
  while (asked.size < toTeach && !session.judge?.usage().stopped) {
    const next = lesson.ask(marks, Math.min(ROWS_A_ROUND, toTeach - asked.size), asked);
    if (next.length === 0) break;
    const labels = await Promise.all(next.map((row) => ask(row, "teach")));
    for (const [at, label] of labels.entries()) if (label) marks.set(next[at] as number, { label });
  }

  const proposal = lesson.propose(marks);
  const measured = proposal?.after ?? taught;
  if (measured.rule?.clauses.length === 0 && !session.judge?.usage().stopped) {
    const draw = await planDraw(measured.rule, measured.rules.ruleset, () => measured.grade(corpus.turns));
    await Promise.all(
      draw.next(rows - asked.size).map(async ({ index, cells }) => {
        const known = marks.get(index);
        if (!known && !asked.has(index)) await ask(index, "random");
        const line = records.get(index) ?? { ...lineFor(index, "random"), label: known?.label ?? null };
        records.set(index, { ...line, ...cells });
      }),
    );
  }
  return { records: [...records].sort(([a], [b]) => a - b).map(([, record]) => record), proposal };
}
