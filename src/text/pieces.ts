import type { DecimalSign } from "../model/decimal-sign.ts";
import { isBlank } from "./fold.ts";
import { matchesIn } from "./matches-at.ts";
import { decodeJsonStrings, removeMarkup } from "./normalized-text.ts";
import { readNumber } from "./number.ts";
import type { Stretch } from "./pattern.ts";
import { findLinks } from "./pieces/links.ts";
import { findStatedNumbers } from "./pieces/numbers.ts";
import { findSentences } from "./pieces/sentences.ts";
import { findPrograms, programName } from "./pieces/shell.ts";
import { Rewriter } from "./rewriter.ts";

/** Its stretch is its place in the text as written. */
export interface Piece extends Stretch {
  text: string;
  /** Another spelling that tests accept: `/bin/rm` for the verb `rm`. */
  alias?: string;
  /** Its value, where its text alone would be read as another or as none. */
  number?: number;
  /** It stands for pieces that could not be made out. */
  unreadable?: true;
}

export interface CutOptions {
  /** Markdown's marks and JSON's escapes are left in. */
  asWritten?: boolean | undefined;
  decimalSign?: DecimalSign | undefined;
}

interface Cutter {
  cut(text: string, options?: CutOptions): Piece[];
  /** A shortcut, where the pieces can be counted without being made. */
  count?(text: string): number | undefined;
}

type Finder = (text: string, decimalSign?: DecimalSign) => (Stretch & { value?: string | undefined })[];

// Intl.Segmenter is hundreds of times slower, and its answers change with the machine's ICU data.
const CHARACTER =
  /\r\n|\p{RI}{2}|\P{Cf}(?:[\p{M}\p{Emoji_Modifier}\u1160-\u11ff\uff9e\uff9f]|\u200d\p{Extended_Pictographic}|\p{Cf})*/gu;
/** Anything but Latin, Chinese and their punctuation, where a character may take several code units. */
const COMPOUND = /[^\n\t -\u00ac\u00ae-\u02ff\u2010-\u2027\u3000-\u3029\u4e00-\u9fff\uff01-\uff5e]/;
const WORD =
  /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}_](?:['’‐‑-](?=[\p{L}\p{N}])|(?<=\d)[.,](?=\d))?)+/gu;

/** How a text is cut into pieces, by the piece's name. */
export const CUTTERS: Record<string, Cutter> = {
  character: {
    cut: cutter(matchesOf(CHARACTER)),
    count: (text) => (COMPOUND.test(text) ? undefined : text.length),
  },
  word: { cut: cutter(matchesOf(WORD), removeMarkup) },
  sentence: { cut: cutter(findSentences, decodeJsonStrings) },
  line: { cut: (text) => cutter(matchesOf(/[^\r\n]+/g))(text).filter((line) => !isBlank(line.text)) },
  number: { cut: cutter(findStatedNumbers, removeMarkup) },
  link: { cut: cutter(findLinks, decodeJsonStrings) },
  verb: { cut: verbsOf },
};

function matchesOf(pattern: RegExp): Finder {
  return (text) =>
    Array.from(matchesIn(pattern, text), ({ 0: found, index }) => ({
      start: index,
      end: index + found.length,
    }));
}

function cutter(find: Finder, prepare?: (rewriter: Rewriter) => unknown): Cutter["cut"] {
  return (written, { asWritten, decimalSign } = {}) => {
    const rewriter = new Rewriter(written, true);
    if (!asWritten) prepare?.(rewriter);
    const { text } = rewriter;
    return find(text, decimalSign).map(({ start, end, value }) => {
      const place = text === written ? { start, end } : rewriter.origin(start, end);
      const piece: Piece = { text: text.slice(start, end), start: place.start, end: place.end };
      if (value && value !== piece.text && Number(value) !== readNumber(piece.text))
        piece.number = Number(value);
      return piece;
    });
  };
}

/** A verb may come from a script inside the command, so its place is the whole command. */
function verbsOf(command: string): Piece[] {
  const { names, complete } = findPrograms(command);
  const whole = { start: 0, end: command.length };
  const verbs = names.map((spelt): Piece => {
    const text = programName(spelt);
    return text === spelt ? { ...whole, text } : { ...whole, text, alias: spelt };
  });
  return complete ? verbs : [...verbs, { ...whole, text: command, unreadable: true }];
}
