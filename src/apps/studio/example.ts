import { examplesInsertion, type Insertion, usingExamplesInsertion } from "../../authoring/add-examples.ts";
import { needsOf } from "../../engine/needs.ts";
import { addColumns, turnAt } from "./sample.ts";
import { type OnSample, ruleCalled, type Workspace } from "./workspace.ts";

/** A row as an example of its rule. For a worked case, `using` is what the judge line lacks, earlier in the file. */
export function exampleFor(
  workspace: Workspace,
  request: OnSample & { row: number; rule: string; expects: "fails" | "passes"; asCase?: boolean },
): Insertion & { isThere: boolean; using?: Insertion } {
  const { project, sample } = workspace.open(request);
  const rule = ruleCalled(request.rule, project);
  addColumns(sample, needsOf(project.ruleset).columns);
  const example = examplesInsertion(project, rule, [
    { turn: turnAt(sample, request.row), expects: request.expects },
  ]);
  const linesBefore = (project.texts[example.file] ?? "").slice(0, example.at).split("\n");
  const isThere = `${linesBefore.slice(rule.place.line - 1).join("\n")}\n`.includes(`${example.text}\n`);
  return { ...example, isThere, using: request.asCase ? usingExamplesInsertion(project, rule) : undefined };
}
