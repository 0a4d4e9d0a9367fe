import { literalMistakes } from "../../messages/mistakes/literals.ts";
import type { Problem } from "../diagnostic.ts";
import { spelling } from "./layout.ts";
import { Numeral, Pattern, Quoted, spanOf, type Token } from "./tokens.ts";

const ESCAPES: Record<string, string> = { '"': '"', "\\": "\\", n: "\n", "”": "”", "」": "」" };
const CLOSING_QUOTES: Record<string, string> = { '"': '"', "“": "”", "「": "」" };
const CLOSED_STRING = /^(?:"(?:[^"\\]|\\.)*"|“(?:[^”\\]|\\.)*”|「(?:[^」\\]|\\.)*」)$/s;
const CLOSED_PATTERN = /^\/((?:[^\\]|\\.)*)\/([a-zA-Z]*)$/;

export function stringValue({ image }: Token): string {
  if (image.startsWith('"""')) return dedent(image.slice(3, -3));
  return image.slice(1, -1).replace(/\\(.)/g, (whole, letter: string) => ESCAPES[letter] ?? whole);
}

/** Text as a rule file would spell it. */
export function quote(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&").replace(/\r\n?|\n/g, "\\n")}"`;
}

export function patternValue(token: Token): { text: string; flags: string } {
  const [, text = "", flags = ""] = CLOSED_PATTERN.exec(spelling(token)) ?? [];
  return { text, flags };
}

function dedent(block: string): string {
  const [first = "", ...rest] = block.split(/\r\n?|\n/);
  if (rest.at(-1)?.trim() === "") rest.pop();
  const indent = rest.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  const lines = rest.map((line) => line.slice(indent));
  return (first.trim() ? [first, ...lines] : lines).join("\n");
}

/** What is wrong with a string or a pattern as it is spelt. */
export function literalProblem(token: Token): Problem | undefined {
  if (token.tokenType === Quoted) return stringProblem(token);
  if (token.tokenType !== Pattern || CLOSED_PATTERN.test(token.image)) return undefined;
  return {
    code: "open-pattern",
    at: spanOf(token),
    message: literalMistakes.openPattern(),
    fix: literalMistakes.closePattern(),
  };
}

/** `1,200` would otherwise be read as the two terms 1 and 200. */
export function thousandsProblem(tokens: Token[]): Problem | undefined {
  for (const [index, first] of tokens.entries()) {
    if (first.tokenType !== Numeral) continue;
    const three = tokens.slice(index, index + 3);
    const at = spanOf(first, three.at(-1));
    const text = three.map(({ image }) => image).join("");
    if (at.end - at.start !== text.length || !/^-?\d{1,3},\d{3}(?:\.\d+)?$/.test(text)) continue;
    const [left = "", right = ""] = text.split(",");
    const fix = literalMistakes.oneNumberOrTwo({ left, right });
    return { code: "comma-in-number", at, message: literalMistakes.commaInNumber({ text }), fix };
  }
  return undefined;
}

function stringProblem(token: Token): Problem | undefined {
  const { image, startOffset: start } = token;
  if (image.startsWith('"""')) {
    if (image.length >= 6 && image.endsWith('"""')) return undefined;
    const at = { start, end: start + 3 };
    return {
      code: "open-string",
      at,
      message: literalMistakes.openBlock(),
      fix: literalMistakes.closeBlock(),
    };
  }
  if (!CLOSED_STRING.test(image)) {
    return {
      code: "open-string",
      at: spanOf(token),
      message: literalMistakes.openString(),
      fix: literalMistakes.closeString({ mark: CLOSING_QUOTES[image[0] as string] as string }),
    };
  }
  const unknown = [...image.matchAll(/\\(.)/g)].find(([, letter = ""]) => !ESCAPES[letter]);
  return (
    unknown && {
      code: "unknown-escape",
      at: { start: start + unknown.index, end: start + unknown.index + 2 },
      message: literalMistakes.unknownEscape({ text: unknown[0] }),
      fix: literalMistakes.doubleBackslash(),
      replacement: `\\${unknown[0]}`,
    }
  );
}
