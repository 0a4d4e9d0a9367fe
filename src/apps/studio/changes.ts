import { type Change, changesBetween } from "../../analysis/diff/changes.ts";
import { type Flip, flipOf, type Result } from "../../analysis/diff/flip.ts";
import { createUndecidedTally } from "../../analysis/diff/undecided.ts";
import type { Status, Verdict } from "../../model/verdict.ts";
import { type DryRun, dryRun } from "./dry-run.ts";
import type { OnSample, Workspace } from "./workspace.ts";

export interface FlippedRow extends Flip {
  index: number;
  before: Pick<Verdict, "outcome" | "score">;
}

/** What the draft does that an earlier version did not. */
export interface Changes {
  rules: Change[];
  rows: FlippedRow[];
  /** Rows on which the effect hangs on an answer that no judge has given. */
  undecided: number;
}

/** Null if the earlier version does not check. `against` is a commit, or null for the files as they are saved. */
export async function changesSince(
  workspace: Workspace,
  request: OnSample & { against: string | null },
): Promise<Changes | null> {
  const { project, sample } = workspace.open(request);
  const { against, language } = request;
  const { ruleset } = workspace.baseline(against, language);
  if (!ruleset) return null;
  const before = await dryRun({ ...project, ruleset }, sample, workspace.folder, language);
  const now = await dryRun(project, sample, workspace.folder, language);
  const undecided = createUndecidedTally(ruleset, now.ruleset);
  for (const [index, verdict] of now.verdicts.entries())
    undecided.add(before.verdicts[index] as Verdict, verdict);
  return {
    rules: changesBetween(ruleset, now.ruleset, language),
    rows: flippedRows(before, now),
    undecided: undecided.figures().rows,
  };
}

export function flippedRows(before: DryRun, now: DryRun): FlippedRow[] {
  if (before === now) return [];
  return now.verdicts.flatMap((verdict, index) => {
    const earlier = before.verdicts[index] as Verdict;
    const flip = flipOf(inBrief(earlier), inBrief(verdict));
    return flip ? { ...flip, index, before: { outcome: earlier.outcome, score: earlier.score } } : [];
  });
}

/** Without the rules that simply passed, which are most of them and cannot make a flip. */
function inBrief({ outcome, score, findings }: Verdict): Result {
  const rules: Record<string, Status> = {};
  for (const { rule, status } of findings) rules[rule] = status;
  return { outcome, score, rules };
}
