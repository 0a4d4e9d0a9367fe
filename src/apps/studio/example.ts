import { ownRules } from "../../engine/examples.ts";
import { needsOf } from "../../engine/needs.ts";
import { outlineOf } from "../../language/editor/service.ts";
import { RubricError } from "../../messages/error.ts";
import { refusals } from "../../messages/studio/refusals.ts";
import { exampleText } from "./example-text.ts";
import { addColumns, turnAt } from "./sample.ts";
import { type OnSample, ruleCalled, type Workspace } from "./workspace.ts";

/** Text for the page to put into a file. */
export interface Insertion {
  file: string;
  at: number;
  text: string;
}

/** A row as an example, to go after the last line of its rule. */
export function exampleFor(
  workspace: Workspace,
  request: OnSample & { row: number; rule: string; expects: "fails" | "passes" },
): Insertion {
  const { project, sample } = workspace.open(request);
  const { ruleset, settings, texts } = project;
  const rule = ruleCalled(request.rule, project);
  const { file } = rule.place;
  const entry = outlineOf(project, file).find(({ kind, name }) => kind.endsWith("rule") && name === rule.id);
  if (!entry || !ownRules(ruleset).includes(rule))
    throw new RubricError(refusals.notOwnRule({ id: rule.id }));
  addColumns(sample, needsOf(ruleset).columns);
  const wanted = { rule, ruleset, expects: request.expects, history: settings.history };
  // The end of the line, so that a comment there stays with it.
  const at = `${texts[file]}\n`.indexOf("\n", entry.end);
  return { file, at, text: `\n${exampleText(turnAt(sample, request.row), wanted)}` };
}
