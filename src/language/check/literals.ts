import { say } from "../../messages/say.ts";
import type { Literal } from "../../model/expression.ts";
import { fold } from "../../text/fold.ts";
import { compilePattern } from "../../text/pattern.ts";
import type { Problem } from "../diagnostic.ts";
import { patternValue, stringValue } from "../parse/literals.ts";
import { Numeral, Pattern, type Token } from "../parse/tokens.ts";
import type { SourceFile } from "../source-file.ts";
import { complain } from "./context.ts";

/** Quote marks of two kinds that do not pair off, or a whole list in one pair. */
const SEVERAL_TERMS = /^[^"“”]*["”] ?[,，、] ?["“]|、[^、]*、/;

export function numberOf(token: Token): number {
  return Number(token.image.normalize("NFKC"));
}

/** A string, number or pattern, with any mistake in it reported. */
export function checkLiteral(token: Token, context: { source: SourceFile }): Literal {
  if (token.tokenType === Numeral) return { kind: "number", text: token.image.normalize("NFKC") };
  if (token.tokenType === Pattern) return checkPattern(token, context);
  const text = stringValue(token);
  if (fold(text) === "") {
    const fix = "Write the words to look for. To test for nothing, write `is empty`.";
    complain(context, token, { code: "empty-term", message: "This term is empty.", fix });
  } else if (SEVERAL_TERMS.test(text)) {
    const fix = 'If several are meant, give each its own straight quotes: `"a", "b"`.';
    complain(context, token, {
      code: "several-terms",
      message: "This is read as one term.",
      fix,
      warning: true,
    });
  }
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
  if (text === "") return { code, message: "This pattern is empty.", fix: "A comment starts with `#`." };
  const odd = /[^ims]/.exec(flags);
  if (odd)
    return { code, message: `A pattern has no flag \`${odd[0]}\`.`, fix: "The flags are `i`, `m` and `s`." };
  const compiled = compilePattern(text, flags);
  if (!("problem" in compiled)) {
    if (!compiled.test("") || !compiled.find("\0", ({ start, end }) => start === end)) return undefined;
    const fix = "Look for a spare `|`, or a `*` or `?` that lets all of it be left out.";
    return { code: "matches-anything", message: "This pattern is found in every text.", fix, warning: true };
  }
  const slow = /\(\?[=!]/.test(text) ? "Looking ahead" : /\\[1-9k]/.test(text) && "Referring back to a group";
  if (slow) {
    return {
      code: "slow-pattern",
      message: `${slow} is not allowed: such a pattern cannot run in linear time, so one answer could stall a run.`,
      fix: "Write two tests joined with `and`, or set words aside with `except` in a list.",
    };
  }
  const fix = "To mean a sign such as `(`, `[`, `*` or `+` itself, put `\\` before it.";
  return { code, message: `This pattern is broken: ${say(compiled.problem, "en")}.`, fix };
}
