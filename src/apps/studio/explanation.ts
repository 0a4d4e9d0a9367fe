import { createGrader, type RuleTrace } from "../../engine/grader.ts";
import type { Step } from "../../evaluation/trace.ts";
import type { Status } from "../../model/verdict.ts";
import { dryRun } from "./dry-run.ts";
import { turnAt } from "./sample.ts";
import type { OnSample, Workspace } from "./workspace.ts";

export interface ExplainedRule extends Omit<RuleTrace, "rule"> {
  id: string;
  title: string | null;
  status: Status | undefined;
}

export async function explainRow(
  workspace: Workspace,
  request: OnSample & { row: number },
): Promise<{ intents: Step[]; rules: ExplainedRule[] }> {
  const { project, sample } = workspace.open(request);
  const { row, language } = request;
  const { answersOf } = await dryRun(project, sample, workspace.folder, language);
  const { verdict, intents, rules } = createGrader(project.ruleset, language).explain(
    turnAt(sample, row),
    answersOf(row),
  );
  return {
    intents,
    rules: rules.map(({ rule: { id, title }, ...trace }) => ({
      id,
      title,
      status: trace.leftOut ? undefined : verdict.rules[id],
      ...trace,
    })),
  };
}
