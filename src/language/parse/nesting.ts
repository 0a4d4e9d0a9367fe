import { syntaxMistakes } from "../../messages/mistakes/syntax.ts";
import type { Problem } from "../diagnostic.ts";
import { spanOf, type Token, wordOf } from "./tokens.ts";

const DEEPEST_NESTING = 32;
const NESTING = new Set(["count", "sum", "smallest", "largest", "date"]);
const JOINING = new Set(["and", "or", "+", "-", "*", "/"]);
const BEFORE_A_NAME = new Set([".", ",", "of"]);
const LEADS_A_PART = new Set(["forms", "amount"]);

/** Brackets, `not` and a count of counts each take the parser one level further in. */
export function nestingProblem(tokens: Token[]): Problem | undefined {
  const outer: number[] = [];
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    const [before, word] = [wordOf(tokens[index - 1]), wordOf(token)];
    if (word === "(") outer.push(++depth);
    else if (word === ")") depth = (outer.pop() ?? 1) - 1;
    else if (JOINING.has(word) && !BEFORE_A_NAME.has(before)) depth = outer.at(-1) ?? 0;
    else if (word === "not" ? !["is", "does", "do"].includes(before) : NESTING.has(before) && word === "of")
      depth++;
    if (LEADS_A_PART.has(word) && before === "of" && LEADS_A_PART.has(wordOf(tokens[index - 2]))) depth++;
    if (depth <= DEEPEST_NESTING) continue;
    const message = syntaxMistakes.tooDeep({ limit: DEEPEST_NESTING });
    return { code: "too-deep", at: spanOf(token), message, fix: syntaxMistakes.splitChecks() };
  }
  return undefined;
}
