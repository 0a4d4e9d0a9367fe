import { ownRules } from "../engine/examples.ts";
import { nameOf } from "../language/check/names.ts";
import { declarationsIn } from "../language/editor/navigation.ts";
import { formatRules } from "../language/format/format.ts";
import { spellIn } from "../language/keywords/index.ts";
import type { Line } from "../language/parse/syntax.ts";
import { languageOf, spanOfAll } from "../language/parse/tokens.ts";
import { RubricError } from "../messages/error.ts";
import { general } from "../messages/general.ts";
import { workedCaseNotes } from "../messages/services/cases.ts";
import { refusals } from "../messages/studio/refusals.ts";
import type { Example, Rule } from "../model/ruleset.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import type { Project } from "../project/project.ts";
import { exampleText } from "./example-text.ts";

/** Text to put into a rule file. */
export interface Insertion {
  file: string;
  at: number;
  text: string;
}

export interface ExampleRow {
  turn: SplitTurn;
  expects: Example["expects"];
}

/** Rows as examples, to go after the last line of their rule. */
export function examplesInsertion(
  project: Omit<Project, "path" | "folder">,
  rule: Rule,
  rows: ExampleRow[],
): Insertion {
  const { ruleset, settings, texts } = project;
  const { file } = rule.place;
  const { tokens, lines } = declarationOf(project, rule);
  const english = rows
    .map(({ turn, expects }) => exampleText(turn, { rule, ruleset, expects, history: settings.history }))
    .join("\n");
  const text = `\n${languageOf(tokens) === "zh" ? inChinese(english) : english}`;
  // The end of the line, so that a comment there stays with it.
  const { end } = spanOfAll(lines.at(-1)?.tokens ?? tokens);
  const at = end + `${texts[file]}\n`.slice(end).search(/\r?\n/);
  return { file, at, text: texts[file]?.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text };
}

/** What makes the rule's judge line say `using examples`. Undefined if it does already. */
export function usingExamplesInsertion(project: Project, rule: Rule): Insertion | undefined {
  const [line, another] = declarationOf(project, rule).lines.flatMap((each) =>
    each.kind === "judge" ? each : [],
  );
  if (!line) throw new RubricError(workedCaseNotes.notJudged({ rule: rule.id }));
  if (another) {
    const parts = [workedCaseNotes.severalClauses({ rule: rule.id }), workedCaseNotes.splitRule()];
    throw new RubricError(general.sentences({ parts }));
  }
  if (line.sources.some(({ kind }) => kind === "examples")) return undefined;
  const language = languageOf(line.tokens);
  const text =
    line.sources.length > 0
      ? `, ${spellIn(language, "examples")}`
      : ` ${spellIn(language, "using examples")}`;
  return { file: rule.place.file, at: spanOfAll(line.tokens).end, text };
}

function declarationOf(
  project: Omit<Project, "path" | "folder">,
  rule: Rule,
): { tokens: Line["tokens"]; lines: Line[] } {
  const declaration = declarationsIn(project, rule.place.file).find(
    (each) => each.kind.endsWith("rule") && "name" in each && nameOf(each.name) === rule.id,
  );
  if (!declaration || !ownRules(project.ruleset).includes(rule))
    throw new RubricError(refusals.notOwnRule({ id: rule.id }));
  return declaration;
}

/** The formatter takes whole files, so the lines get a heading for the time being. */
function inChinese(lines: string): string {
  const translated = formatRules(`rule R\n${lines}`, { keywords: "zh" });
  return typeof translated === "string" ? translated.slice(translated.indexOf("\n") + 1, -1) : lines;
}
