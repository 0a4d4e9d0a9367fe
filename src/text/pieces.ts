import { isBlank } from "./fold.ts";

interface Cutter {
  cut(text: string): string[];
  /** A shortcut, where the pieces can be counted without being made. */
  count?(text: string): number | undefined;
}

// Intl.Segmenter is hundreds of times slower, and its answers change with the machine's ICU data.
const CHARACTER =
  /\r\n|\p{RI}{2}|\P{Cf}(?:[\p{M}\p{Emoji_Modifier}\u1160-\u11ff\uff9e\uff9f]|\u200d\p{Extended_Pictographic}|\p{Cf})*/gu;
/** Anything but Latin, Chinese and their punctuation, where a character may take several code units. */
const COMPOUND = /[^\n\t -\u00ac\u00ae-\u02ff\u2010-\u2027\u3000-\u3029\u4e00-\u9fff\uff01-\uff5e]/;
const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}_](?:['’-](?=[\p{L}\p{N}])|(?<=\d)[.,](?=\d))?)+/gu;
/** A full stop ends no sentence inside a number or an address, after a list's number, after `Dr` or `e.g`, or in `U.S. law`. */
const SENTENCE_END =
  /(?:[。！？]+|[!?](?![\w=&/])|(?<!(?:^|[:：;；。]) {0,8}\d{1,2}|\b(?:Dr|Mrs?|Ms|Prof|St|vs|e\.g|i\.e)|\b(?:[A-Za-z]\.[A-Za-z]|etc)(?=\. [a-z]))\.(?=[\s"”’)]|$))[”’」』"）)]*|\n/gm;
/** Chinese ends an address, unless it is a name between its dots, as in `a.com.例子.cn`. */
const LINK =
  /(?:https?:\/\/|\bwww\.)(?:[^\s<>"'`[\]{}|“”‘’—…\u3000-\u303f\uff00-\uffef\p{sc=Han}]|(?<=\.|\/\/)\p{sc=Han}{1,63}(?=\.[a-z]))+/giu;
const LIST_NUMBER = /(?<=(?:^|[:：;；。])[ \t*#(（]{0,8})\d{1,2}(?:\.(?!\d)|[、)）])/gm;
const NUMBER =
  /(?<=\s|\p{Sc})\.\d+|(?=\d)(?:(?<![a-z\d_]|\d\.)|(?<=usd|eur|gbp|rmb|cny))(?:\d{4}[-/年]\d\d?[-/月]\d\d?[日号]?|\d\d?:\d\d(?::\d\d)?|(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?[万亿]?)/giu;

/** How a text is cut into pieces, by the piece's name. */
export const CUTTERS: Record<string, Cutter> = {
  character: {
    cut: (text) => text.match(CHARACTER) ?? [],
    count: (text) => (COMPOUND.test(text) ? undefined : text.length),
  },
  word: { cut: (text) => text.match(WORD) ?? [] },
  sentence: { cut: sentencesOf },
  line: { cut: (text) => text.split(/\r\n?|\n/).filter((line) => !isBlank(line)) },
  number: {
    cut: (text) => asciiDigits(text).replace(LINK, " ").replace(LIST_NUMBER, " ").match(NUMBER) ?? [],
  },
  link: { cut: (text) => text.match(LINK)?.map(withoutPunctuation) ?? [] },
  verb: { cut: verbsOf },
};

export function sentencesOf(text: string): string[] {
  const ends = [...text.matchAll(SENTENCE_END)].map((end) => end.index + end[0].length);
  return [...ends, text.length]
    .map((end, index) => text.slice(ends[index - 1] ?? 0, end).trim())
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

function asciiDigits(text: string): string {
  return text.replace(/[０-９．]/g, (digit) => digit.normalize("NFKC"));
}

/** The sentence's punctuation, and the bracket that closes a Markdown link, are not part of an address. */
function withoutPunctuation(link: string): string {
  let [end, depth] = [0, 0];
  for (; end < link.length && (link[end] !== ")" || depth > 0); end++) {
    if (link[end] === "(") depth++;
    if (link[end] === ")") depth--;
  }
  while (".,;:!?*_~".includes(link[end - 1] ?? " ")) end--;
  return link.slice(0, end);
}

const SHELL_PIECE = /\\[\s\S]|'[^']*'|"(?:[^"\\]|\\[\s\S])*"|\d?[<>]&[\d-]|./gs;

/** It errs towards finding a verb too many: a command that hides one must not pass a list of safe verbs. */
function verbsOf(command: string): string[] {
  const separated = command.replace(SHELL_PIECE, (piece) => {
    if (/^[;&|(`\n\r]$/.test(piece)) return "\n";
    // A shell runs `$(…)` inside double quotes too.
    if (piece.startsWith('"')) return piece.replace(/\s/g, " ").replace(/\$\(|`/g, "\n");
    return piece.replace(/\s/g, " ");
  });
  return separated.split("\n").flatMap((simple) => /[^\s"')]+/.exec(simple)?.[0] ?? []);
}
