import { ruleMistakes } from "../../messages/mistakes/rules.ts";
import { workedCaseNotes } from "../../messages/services/cases.ts";
import type { Clause, Part, Rule, Source } from "../../model/ruleset.ts";
import { isBlank } from "../../text/fold.ts";
import { quotedKeyword, spellIn } from "../keywords/index.ts";
import { spelling } from "../parse/layout.ts";
import { stringValue } from "../parse/literals.ts";
import type { Line, SourceNode } from "../parse/syntax.ts";
import { languageOf, wordOf } from "../parse/tokens.ts";
import { type Context, complain } from "./context.ts";

export function checkClause(line: Line & { kind: "judge" }, context: Context): Clause {
  const clause: Clause = {
    mark: wordOf(line.mark) === "internal" ? "internal" : "visible",
    part: wordOf(line.part) as Part,
    never: line.never,
    text: stringValue(line.text),
    sources: line.sources.flatMap((source) => checkSource(source, context)),
  };
  if (!line.mark) {
    complain(context, line.part, {
      code: "no-mark",
      message: ruleMistakes.noMark(),
      fix: ruleMistakes.addMark({ part: quotedKeyword(clause.part) }),
      replacement: `${spellIn(languageOf(line.tokens), "visible")} ${spelling(line.part)}`,
    });
  }
  if (isBlank(clause.text)) {
    const fix = ruleMistakes.writeStatement();
    complain(context, line.text, {
      code: "empty-term",
      message: ruleMistakes.emptyClause(),
      fix,
    });
  }
  if (clause.mark === "internal" && clause.sources.length === 0) {
    complain(context, line.mark ?? line.part, {
      code: "never-applies",
      message: ruleMistakes.noSource(),
      fix: ruleMistakes.addSource(),
      warning: true,
    });
  }
  return clause;
}

/** Gives the rule's examples to a clause that says `using examples`. */
export function checkWorkedCases(rule: Rule, lines: Line[], context: Context): void {
  const line = lines.find(
    (each) => each.kind === "judge" && each.sources.some(({ kind }) => kind === "examples"),
  );
  const [clause, another] = rule.clauses;
  if (!line || !clause) return;
  if (another) {
    const message = workedCaseNotes.severalClauses({ rule: rule.id });
    complain(context, line.tokens, { code: "misfit", message, fix: workedCaseNotes.splitRule() });
  } else if (rule.examples.length === 0) {
    const message = workedCaseNotes.noExamples({ rule: rule.id });
    complain(context, line.tokens, {
      code: "misfit",
      message,
      fix: workedCaseNotes.addExample(),
      warning: true,
    });
  } else clause.examples = rule.examples.map(({ place: _place, ...example }) => example);
}

function checkSource({ kind, name }: SourceNode, context: Context): Source | [] {
  if (kind === "examples") return [];
  if (kind !== "column" && kind !== "file") return { kind };
  const written = name ? stringValue(name) : "";
  if (kind === "column" && name && isBlank(written)) {
    const fix = ruleMistakes.nameColumn();
    complain(context, name, { code: "misfit", message: ruleMistakes.unnamedColumn(), fix });
  }
  if (kind === "column") return { kind, name: written };
  const text = (name && context.files.named(name, context.source)?.text) ?? "";
  // Line ends differ from one checkout to another, and must not change the hash or what the judge is sent.
  return { kind, name: written, text: text.replace(/\r\n?/g, "\n") };
}
