import { basename } from "pathe";
import { fileMistakes } from "../messages/mistakes/files.ts";
import { nameMistakes } from "../messages/mistakes/names.ts";
import { placement } from "../messages/mistakes/placement.ts";
import type { Language } from "../model/language.ts";
import type { Ruleset, Scoring } from "../model/ruleset.ts";
import type { Tool } from "../model/tool.ts";
import { parseTools } from "../toolcalls/definitions.ts";
import { checkUnused } from "./check/conditions.ts";
import { type Context, complain } from "./check/context.ts";
import { checkCues } from "./check/cues.ts";
import { checkIntents } from "./check/intents.ts";
import { checkLists } from "./check/lists.ts";
import { Names } from "./check/names.ts";
import { checkPolicies } from "./check/policy.ts";
import { checkRules, type DeclaredRule } from "./check/rules.ts";
import { checkScoring } from "./check/scoring.ts";
import { checkTables } from "./check/tables.ts";
import type { Diagnostic } from "./diagnostic.ts";
import { Files, type Located, type ReadFile, type RuleFile } from "./files.ts";
import { stringValue } from "./parse/literals.ts";
import { parse } from "./parse/parse.ts";
import type { Declaration, DeclarationOf } from "./parse/syntax.ts";
import { RULE_KINDS } from "./parse/syntax.ts";
import { prelude } from "./prelude.ts";
import { SourceFile } from "./source-file.ts";

export interface Loaded {
  /** Null if any file has an error: such a ruleset never runs. */
  ruleset: Ruleset | null;
  diagnostics: Diagnostic[];
  /** The text of every file that it was made from, by name. */
  texts: Record<string, string>;
  /** The rule files as parsed, the main one first, for editors. */
  ruleFiles: RuleFile[];
  /** The tool definitions, which editors can offer even while the rules have a mistake. */
  tools: Tool[] | null;
  /** The rules that quote words which the policy no longer holds. */
  rulesToRevisit: string[];
  /** Of the diagnostics, and of the help that an editor gives. */
  language: Language;
}

export interface LoadOptions {
  /** In place of those that `tools from` names. */
  tools?: Tool[];
  /** Of the titles and advice of the built-in and standard rules. */
  language?: Language;
}

/** From a rule file's path to a checked ruleset, with every mistake in it and in the files that it names. */
export function loadRuleset(path: string, read: ReadFile, options: LoadOptions = {}): Loaded {
  const { language = "en" } = options;
  const files = new Files(path, read, language);
  const main = files.takeMain(path);
  const declared = <Kind extends Declaration["kind"]>(...kinds: Kind[]): Located<DeclarationOf<Kind>>[] =>
    files.declarations.filter((each): each is Located<DeclarationOf<Kind>> =>
      kinds.includes(each.kind as Kind),
    );

  const lists = new Names("list", declared("words"), files);
  const tableNames = new Names("table", declared("table"), files);
  const context: Context = {
    source: main,
    files,
    lists,
    conditions: new Names("condition", declared("condition"), files),
    intents: new Names("intent", declared("intent"), files),
    tableNames,
    tables: checkTables(tableNames, files),
    wordLists: checkLists(lists, files),
    tools: options.tools ?? checkTools(declared("tools from"), files),
    cues: checkCues(files),
  };
  const scoring = checkScoring(declared("scoring"));
  const rules = withPrelude(declared(...RULE_KINDS), scoring, language);
  const ruleset: Ruleset = {
    ...checkHeading(declared("ruleset"), files, main),
    scoring,
    lists: [...context.wordLists.values()],
    intents: checkIntents(context),
    rules: checkRules(rules, scoring, context),
    tools: context.tools,
    ...(declared("match any script").length > 0 && { anyScript: true }),
  };
  const { obligations, rulesToRevisit } = checkPolicies(ruleset.rules, files);
  if (obligations) ruleset.obligations = obligations;
  warnOfUnused(context);

  const sources = [...files.sources.values()];
  const diagnostics = sources.flatMap(diagnosticsOf);
  return {
    ruleset: diagnostics.some(({ severity }) => severity === "error") ? null : ruleset,
    diagnostics,
    texts: Object.fromEntries(sources.map(({ name, text }) => [name, text])),
    ruleFiles: files.ruleFiles,
    rulesToRevisit,
    language,
    tools: context.tools,
  };
}

function withPrelude(rules: DeclaredRule[], scoring: Scoring, language: Language): DeclaredRule[] {
  const source = new SourceFile("std/prelude", "std/prelude", prelude(scoring.bottom, language));
  const { declarations } = parse(source.text, (problem) => source.report(problem));
  const builtIn = declarations.map((declaration) => ({ ...declaration, source }) as DeclaredRule);
  return [...builtIn.filter(({ name }) => !rules.some((rule) => rule.name.image === name.image)), ...rules];
}

function checkHeading(
  headings: Located<DeclarationOf<"ruleset">>[],
  files: Files,
  main: SourceFile,
): Pick<Ruleset, "name" | "version"> {
  for (const heading of headings) {
    if (files.declarations.find(({ source }) => source === heading.source) === heading) continue;
    const message = placement.rulesetFirst();
    complain(heading, heading.tokens, { code: "misplaced-line", message, fix: placement.moveToTop() });
  }
  const own = headings.find(({ source }) => source === main);
  return {
    name: own ? stringValue(own.name) : basename(main.path, ".rubric"),
    version: own?.version ? stringValue(own.version) : null,
  };
}

function checkTools(declarations: Located<DeclarationOf<"tools from">>[], files: Files): Tool[] | null {
  const tools = new Map<string, Tool>();
  let known = declarations.length > 0;
  for (const declaration of declarations) {
    const file = files.named(declaration.path, declaration.source);
    const read = file && parseTools(file.text);
    if (Array.isArray(read)) for (const tool of read) tools.set(tool.name, tool);
    else known = false;
    if (!read || Array.isArray(read)) continue;
    const message = fileMistakes.notTools({ problem: read.problem });
    complain(declaration, declaration.path, {
      code: "bad-tools",
      message,
      fix: fileMistakes.mend({ file: file.name }),
    });
  }
  return known ? [...tools.values()] : null;
}

/** Only the main file's: one that is taken in may hold lists for several rulesets. */
function warnOfUnused(context: Context): void {
  const { lists, tableNames, conditions, source } = context;
  for (const unused of conditions.unused())
    checkUnused(unused.condition, { ...context, source: unused.source });
  for (const unused of [...lists.unused(), ...tableNames.unused(), ...conditions.unused()]) {
    if (unused.source !== source) continue;
    const kind = unused.kind === "words" ? "list" : unused.kind;
    const message = nameMistakes.unused({ kind: nameMistakes[kind](), name: unused.name.image });
    complain(unused, unused.name, {
      code: `unused-${kind}`,
      message,
      fix: nameMistakes.useOrRemove(),
      warning: true,
    });
  }
}

/** In order, and once each: a named condition is checked wherever it is used. */
function diagnosticsOf({ diagnostics }: SourceFile): Diagnostic[] {
  // A warning about a place that has a mistake would only distract from it.
  const mistaken = new Set(
    diagnostics.flatMap(({ severity, start, end }) => (severity === "error" ? `${start} ${end}` : [])),
  );
  const telling = diagnostics.filter(
    ({ severity, start, end }) => severity === "error" || !mistaken.has(`${start} ${end}`),
  );
  const distinct = new Map(telling.map((each) => [`${each.start} ${each.code} ${each.message}`, each]));
  return [...distinct.values()].sort((a, b) => a.start - b.start);
}
