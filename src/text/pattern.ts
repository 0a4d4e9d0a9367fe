import type { RE2JS } from "re2js";
import { lazy } from "../lazy.ts";
import type { Message } from "../model/message.ts";
import { APART, standsAlone } from "./mentions.ts";
import { explainPatternError } from "./pattern-errors.ts";
import { openingOf } from "./pattern-opening.ts";

const re2 = lazy<typeof import("re2js")>("re2js");

export interface Stretch {
  start: number;
  end: number;
}

/** A regular expression that is tested in time linear in the text. */
export interface Pattern {
  test(text: string): boolean;
  /** Goes through its matches from left to right until `isEnough` holds of one, and says whether it did. */
  find(text: string, isEnough: (match: Stretch) => boolean): boolean;
}

export function compilePattern(source: string, flags: string): Pattern | { problem: Message } {
  try {
    return patternOf(compile(source, flags));
  } catch (error) {
    if (!(error instanceof re2().RE2JSSyntaxException)) throw error;
    return { problem: explainPatternError(error, source) };
  }
}

/** Ends a `\Q` that runs to the end, which would swallow whatever the pattern is wrapped in. */
export function wrappable(source: string): string {
  return source.replace(/\\Q.*?(\\E|$)|\\./gs, (piece, end) => (end === "" ? `${piece}\\E` : piece));
}

/** Narrows the pattern that this source compiles to, to the matches that no letter or digit is joined to. */
export function standingAlone(pattern: Pattern, source: string, flags: string): Pattern["find"] {
  let bounded: RE2JS | undefined;
  return (text, isEnough) => {
    const taken = new Set<number>();
    let isHiding = false;
    const take = (match: Stretch): boolean => {
      const isAlone = standsAlone(text, match.start, match.end);
      isHiding ||= !isAlone;
      if (!isAlone || taken.has(match.start)) return false;
      taken.add(match.start);
      return isEnough(match);
    };
    if (pattern.find(text, take)) return true;
    if (!isHiding) return false;
    // A joined match can hide one that stands alone, as `cure` hides `cured` from /cure|cured/.
    bounded ??= compile(`(?:\\A|${APART})(${source})(?:\\z|${APART})`, flags);
    const matcher = bounded.matcher(text);
    for (let from = 0; from <= text.length && matcher.find(from); from = Math.max(matcher.end(1), from + 1)) {
      if (take({ start: matcher.start(1), end: matcher.end(1) })) return true;
    }
    return false;
  };
}

function compile(source: string, flags: string): RE2JS {
  const { RE2JS } = re2();
  const options =
    (flags.includes("i") ? RE2JS.CASE_INSENSITIVE : 0) |
    (flags.includes("m") ? RE2JS.MULTILINE : 0) |
    (flags.includes("s") ? RE2JS.DOTALL : 0) |
    (/\(\?<[=!]/.test(source) ? RE2JS.LOOKBEHINDS : 0);
  return RE2JS.compile(RE2JS.translateRegExp(widen(source, flags)), options);
}

function patternOf(compiled: RE2JS): Pattern {
  const opening = openingOf(compiled.re2().prog);
  return {
    test: (text) => text.search(opening) !== -1 && compiled.test(text),
    find(text, isEnough) {
      const start = text.search(opening);
      if (start === -1) return false;
      const matcher = compiled.matcher(text);
      let found = matcher.find(start);
      while (found && !isEnough({ start: matcher.start(), end: matcher.end() })) found = matcher.find();
      return found;
    },
  };
}

/** The plain space comes last, since it may start a range. */
const SPACES = String.raw`\x{a0}\x{2009}\x{202f} `;
const BLANKS = String.raw`\s\x{a0}\x{2000}-\x{200a}\x{202f}\x{3000}`;

/** Accepts what people expect and RE2 lacks: a no-break space as a space, the wide space as `\s`, CRLF as a line's end, `\p{Script=Han}`, an escaped `\？`. */
function widen(source: string, flags: string): string {
  let inClass = false;
  return source.replace(/\\Q.*?(?:\\E|$)|\\[pP]\{(?:Script|sc)=|\[:\w+:\]|\\.|[[\]$]|(?<!-) /gsu, (piece) => {
    if (piece.startsWith("\\Q")) return piece;
    if (piece === " ") return inClass ? SPACES : `[${SPACES}]`;
    if (piece === "[" || piece === "]") inClass = piece === "[";
    if (piece === "\\s") return inClass ? BLANKS : `[${BLANKS}]`;
    if (piece === "$" && !inClass && flags.includes("m")) return "(?:\\r?$)";
    if (piece === "\\S" && !inClass) return `[^${BLANKS}]`;
    if (piece.endsWith("=") && piece.length > 2) return piece.slice(0, 3);
    return /^\\\P{ASCII}/u.test(piece) ? piece.slice(1) : piece;
  });
}
