import { matchesIn } from "../matches-at.ts";
import type { Stretch } from "../pattern.ts";
import { listMarkers } from "./list-markers.ts";

const CLOSERS = String.raw`(?:\]\([^\s()]{0,500}\)|["'”’」』）)\]*_~\x60]){0,8}`;
/** A title in 《》 is matched only to be stepped over. */
const END = new RegExp(
  String.raw`《[^《》\n]{0,80}》|\n|[。！？][。！？!?]*${CLOSERS}|[!?]{1,20}(?![\w=&/[!?])[！？]*${CLOSERS}|[!?]${CLOSERS}(?=\s|$)|\.${CLOSERS}(?=\s|$|[\u4e00-\u9fff])`,
  "g",
);

/** Each pair is what stands before a full stop and what follows it, where that stop ends no sentence. */
const ABBREVIATIONS: [before: RegExp, after: RegExp][] = [
  [/\b(?:Dr|Mrs?|Ms|Prof|St|Mt|vs|[Ee]\.g|[Ii]\.e|[Aa]pprox|cf|incl|excl|esp)$/, /^/],
  [/\b(?:nos?|nr|fig|vol|art|sec|ch|pp?|ext|tel|ref|rm|apt|ste|ca|est|rs)$/i, /^ [#(+]?\d/],
  [/\b(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|mon|tues?|wed|thu(?:rs)?|fri)$/i, /^ [\da-z&–-]/],
  [/\b(?:max|min|avg|qty|wt|temp)$/i, /^ [\da-z$€£¥(]/],
  [
    /\b[ap]\.m$|\d[ap]\.m$/i,
    /^ (?:[\da-z(–-]|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|[A-Z]{1,3}T\b|UTC|Eastern|Pacific|Central)/,
  ],
  [/\b(?:inc|ltd|co|corp|bros|jr|sr|etc|dept|ave|blvd|rd|al|[a-z]\.[a-z]|ph\.d)$/i, /^ [a-z(&]/],
  [
    /(?:\d ?|fl\. )(?:mg|ml|oz|fl|lbs?|ft|in|hrs?|mins|secs?|yrs?|mos?|tsp|tbsp|tabs?|caps?|pcs)$/i,
    /^ [a-z(]/,
  ],
  [
    /\bU\.[SKN]$/,
    /^ (?!The\b|It\b|We\b|You\b|I\b|If\b|This\b|They\b|Please\b|However\b|But\b|In\b|For\b|A\b)/,
  ],
  [/\.\.$/, /^ [a-z]/],
  // Initials, as in J. K. Rowling.
  [/\b[A-Z]$/, /^ [A-Z]\. /],
  [/\b[A-Z]\. [A-Z]$/, /^ [A-Z][a-z]/],
];

/** The sentences of a text as it is written, without the blanks around them. */
export function findSentences(text: string): Stretch[] {
  const sentences: Stretch[] = [];
  let start = 0;
  const endAt = (end: number): void => {
    const written = text.slice(start, end);
    if (/[\p{L}\p{N}]/u.test(written)) {
      sentences.push({ start: end - written.trimStart().length, end: start + written.trimEnd().length });
    }
    start = end;
  };
  let markers: Set<number> | undefined;
  for (const { 0: sign, index } of matchesIn(END, text)) {
    if (sign.startsWith("《")) continue;
    const after = text.slice(index + sign.length, index + sign.length + 12);
    if (sign.startsWith(".")) {
      const before = text.slice(Math.max(0, index - 10), index);
      if (ABBREVIATIONS.some(([word, next]) => word.test(before) && next.test(after))) continue;
      const digits = /\d+$/.exec(before)?.[0];
      if (digits) markers ??= listMarkers(text);
      if (digits && markers?.has(index - digits.length)) continue;
    } else if (/^[!?].*["”’)]/.test(sign) && /^ [a-z]/.test(after)) continue;
    endAt(index + sign.length);
  }
  endAt(text.length);
  return sentences;
}

export function sentencesOf(text: string): string[] {
  return findSentences(text).map(({ start, end }) => text.slice(start, end));
}
