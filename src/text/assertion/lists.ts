import type { Lexicon } from "./lexicon.ts";
import { isBorder, isChinese, type Token } from "./tokens.ts";

/** What follows a comma, up to the next border. */
interface Segment {
  comma: number;
  /** The next segment follows it with only a comma between. */
  runsOn: boolean;
  /** It opens with a word such as "or". */
  continues: boolean;
  /** It holds a word such as "or" before anything that would make it a clause. */
  joins: boolean;
  /** It is short, and no clause. */
  isItem: boolean;
  /** Alone it could as well be a short clause: it is Chinese, or opens with "a". */
  needsNeighbour: boolean;
}

const LONGEST_ITEM = { chinese: 4, other: 6 };

function segmentAfter(tokens: Token[], comma: number, { lists }: Lexicon): Segment {
  let end = comma + 1;
  while (!isBorder(tokens[end])) end++;
  const chinese = isChinese(tokens[comma + 1]);
  const longest = LONGEST_ITEM[chinese ? "chinese" : "other"];
  const words = lists.within(tokens, comma + 1, end).filter(({ role }) => role !== "harmless");
  const [first] = words;
  const isClause = words.some(({ role }) => role === "clauseWord");
  const opens = first?.from === comma + 1;
  return {
    comma,
    runsOn: tokens[end]?.word === ",",
    continues: opens && first.role === "continuer",
    joins:
      first !== undefined &&
      first.role !== "clauseWord" &&
      first.from - comma <= longest + 1 &&
      !(isClause && (opens || chinese)),
    isItem: !isClause && end - comma - 1 <= longest,
    needsNeighbour: chinese || /^an?$/.test(tokens[comma + 1]?.word ?? ""),
  };
}

/** The commas of a sentence that part the items of a list, and so end no scope. */
export function listCommas(tokens: Token[], lexicon: Lexicon): Set<number> {
  const segments = tokens.flatMap(({ word }, at) => (word === "," ? segmentAfter(tokens, at, lexicon) : []));
  const commas = new Set<number>();
  for (const [index, segment] of segments.entries()) {
    const [before, after] = [segments[index - 1], segments[index + 1]];
    const hasNeighbour =
      (segment.runsOn && (after?.isItem || after?.joins)) ||
      (before?.runsOn && before.isItem && commas.has(before.comma));
    if (segment.continues || segment.joins || (segment.isItem && (!segment.needsNeighbour || hasNeighbour)))
      commas.add(segment.comma);
  }
  return commas;
}
