import { quote } from "../../language/parse/literals.ts";
import { en, type Templates } from "../../messages/authoring/starter-en.ts";
import { zh } from "../../messages/authoring/starter-zh.ts";
import type { Language } from "../../model/language.ts";
import { fold } from "../../text/fold.ts";
import type { Survey } from "./survey.ts";

export const TEMPLATES: Record<Language, Templates> = { en, zh };

export const RULES = "rules.rubric";
export const SETTINGS = "rubric.yaml";
export const SAMPLE = "sample.jsonl";

const TERMS_PER_LINE = 4;

/**
 * The files to start from, by name. Fitted to a log, they have no sample: its rows are not for git.
 * Nor is the log itself, whose path from their folder is `log`.
 */
export function starterFiles(language: Language, survey?: Survey, log?: string): Record<string, string> {
  const templates = TEMPLATES[language];
  const rules = survey
    ? fittedRules(survey, templates)
    : [templates.heading(false), templates.promises, templates.refunds];
  const columns = Object.entries(survey?.columns ?? {}).map(
    ([field, header]) => `  ${field}: ${JSON.stringify(header)}`,
  );
  return {
    [RULES]: `${[...rules, templates.judged].join("\n\n")}\n`,
    [SETTINGS]: templates.settings(
      columns.length > 0 ? ["columns:", ...columns].join("\n") : templates.someColumns,
    ),
    ...(!survey && { [SAMPLE]: templates.sample.map((row) => `${JSON.stringify(row)}\n`).join("") }),
    ".gitignore": templates.ignored + (log === undefined ? "" : ignoring(log)),
  };
}

/** Nothing for a log that is outside the folder, or ignored already. */
function ignoring(log: string): string {
  return /^(\.\.\/|\/|\w:\/|logs\/)/.test(log) ? "" : `/${log.replace(/[\\*?[]| $/g, "\\$&")}\n`;
}

function fittedRules({ intents, cardTypes, tools, hasQuestions }: Survey, templates: Templates): string[] {
  const card = (type: string): string => quote(JSON.stringify({ card: type }));
  const [cardType, tool] = [cardTypes[0], tools[0]];
  return [
    templates.heading(Boolean(tool)),
    intents.length > 0 && templates.intents(intentHeadings(intents)),
    templates.promises,
    cardType && templates.cards(listOf(cardTypes), card(cardType), card(unlike("surprise", cardTypes))),
    tool && templates.tools(listOf(tools), quote(tool), quote(unlike("made_up_tool", tools))),
    hasQuestions && templates.questions,
  ].filter((part) => typeof part === "string");
}

/** The log's own spelling is kept as the title, which is how a row finds its intent. */
function intentHeadings(values: string[]): string[] {
  const taken = ["COMMON"];
  return values.map((value) => {
    const letters =
      value
        .normalize("NFKC")
        .toUpperCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("_") ?? "";
    const stem = /^\p{L}/u.test(letters) ? letters : `INTENT_${letters}`;
    const id = unlike(stem, [...taken, ...values.filter((other) => other !== value)]);
    taken.push(id);
    return id === value ? id : `${id} ${quote(value)}`;
  });
}

/** The stem, numbered if it is one of the names. */
export function unlike(stem: string, names: string[]): string {
  const taken = new Set(names.map(fold));
  let name = stem;
  for (let copy = 2; taken.has(fold(name)); copy++) name = `${stem}_${copy}`;
  return name;
}

function listOf(names: string[]): string {
  return names
    .map((name, at) => `${at === 0 ? "" : at % TERMS_PER_LINE === 0 ? ",\n  " : ", "}${quote(name)}`)
    .join("");
}
