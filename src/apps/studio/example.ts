import { exampleText } from "../../authoring/example-text.ts";
import { ownRules } from "../../engine/examples.ts";
import { needsOf } from "../../engine/needs.ts";
import { outlineOf } from "../../language/editor/service.ts";
import { formatRules } from "../../language/format/format.ts";
import { RubricError } from "../../messages/error.ts";
import { refusals } from "../../messages/studio/refusals.ts";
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
  const english = exampleText(turnAt(sample, request.row), wanted);
  const isChinese = /^\p{Script=Han}/u.test(texts[file]?.slice(entry.start) ?? "");
  return { file, at, text: `\n${isChinese ? inChinese(english) : english}` };
}

/** The formatter takes whole files, so the lines get a heading for the time being. */
function inChinese(lines: string): string {
  const translated = formatRules(`rule R\n${lines}`, { keywords: "zh" });
  return typeof translated === "string" ? translated.slice(translated.indexOf("\n") + 1, -1) : lines;
}
