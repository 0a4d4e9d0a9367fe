import { literalMistakes } from "../../messages/mistakes/literals.ts";
import type { Literal } from "../../model/expression.ts";
import { fold } from "../../text/fold.ts";
import { compilePattern } from "../../text/pattern.ts";
import type { Problem } from "../diagnostic.ts";
import { patternValue, stringValue } from "../parse/literals.ts";
import { Numeral, Pattern, type Token } from "../parse/tokens.ts";
import type { SourceFile } from "../source-file.ts";
import { complain } from "./context.ts";
import { warningOfText } from "./idle-terms.ts";

export function numberOf(token: Token): number {
  return Number(token.image.normalize("NFKC"));
}

/** A string, number or pattern, with any mistake in it reported. */
export function checkLiteral(token: Token, context: { source: SourceFile }): Literal {
  if (token.tokenType === Numeral) return { kind: "number", text: token.image.normalize("NFKC") };
  if (token.tokenType === Pattern) return checkPattern(token, context);
  const text = stringValue(token);
  if (fold(text) === "") {
    const fix = literalMistakes.fillTerm();
    complain(context, token, { code: "empty-term", message: literalMistakes.emptyTerm(), fix });
  }
  const warning = warningOfText(text);
  if (warning) complain(context, token, warning);
  return { kind: "string", text };
}

function checkPattern(token: Token, context: { source: SourceFile }): Literal {
  const { text, flags } = patternValue(token);
  const said = patternProblem(text, flags);
  if (said) complain(context, token, said);
  return { kind: "pattern", text, flags };
}

function patternProblem(text: string, flags: string): Omit<Problem, "at"> | undefined {
  const code = "bad-pattern";
  if (text === "")
    return { code, message: literalMistakes.emptyPattern(), fix: literalMistakes.commentSign() };
  const odd = /[^ims]/.exec(flags);
  if (odd)
    return { code, message: literalMistakes.unknownFlag({ flag: odd[0] }), fix: literalMistakes.flags() };
  const compiled = compilePattern(text, flags);
  if (!("problem" in compiled)) {
    if (!compiled.test("") || !compiled.find("\0", ({ start, end }) => start === end)) return undefined;
    const fix = literalMistakes.findOptionalPart();
    return { code: "matches-anything", message: literalMistakes.matchesAnything(), fix, warning: true };
  }
  const slow = /\(\?[=!]/.test(text)
    ? literalMistakes.looksAhead()
    : /\\[1-9k]/.test(text) && literalMistakes.refersBack();
  if (slow) {
    return {
      code: "slow-pattern",
      message: slow,
      fix: literalMistakes.useTwoTests(),
    };
  }
  const fix = literalMistakes.escapeSigns();
  return { code, message: literalMistakes.brokenPattern({ problem: compiled.problem }), fix };
}
