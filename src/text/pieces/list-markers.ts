import { matchesAt } from "../matches-at.ts";

const MARKER = /(?<![\w.,/-])\d{1,2}(?:\.(?!\d)|[、)）])(?=[*_ \t]{0,8}[^\s*_])/g;
const OPENS_LINE = /(?<=^[ \t*_#>(（+-]{0,12})/my;
const OPENS_CLAUSE = /(?<=[:：;；。.!?！？,，\s][ *_(（]{0,4})/y;
const LABEL =
  /(?<=\b(?:step|option|tip|part|method|phase|question) )\d{1,2}(?=\**(?:[:：)]|\. | [-–—] |\r?\n))|(?<=步骤 ?|方案 ?|方法 ?)\d{1,2}(?=\**[:：.、\s])|(?<=第 ?)\d{1,2}(?= ?步)/gi;

/** A line that opens with a larger number and a full stop is an answer, unless the lines around it count on. */
const MAX_LONE_MARKER = 20;

/**
 * Where the numbers of a list's items start. At the start of a line, the form `2.` is enough. Inside a line
 * they must count up from 1, so that `Total: 90.` is an amount.
 */
export function listMarkers(text: string): Set<number> {
  const starts = new Set<number>();
  const candidates = [...text.matchAll(MARKER)].flatMap(({ 0: marker, index: start }) => {
    const opensLine = matchesAt(OPENS_LINE, text, start);
    const listsFigures = marker.endsWith("、") && /\d/.test(text.charAt(start + marker.length));
    if (!opensLine && (listsFigures || !matchesAt(OPENS_CLAUSE, text, start))) return [];
    const number = Number.parseInt(marker, 10);
    return { start, number, opensLine, isSure: opensLine && !listsFigures && number <= MAX_LONE_MARKER };
  });
  let expected: number | undefined;
  for (const [index, { start, number, opensLine, isSure }] of candidates.entries()) {
    const opensList =
      (number === 1 || opensLine) &&
      candidates.slice(index + 1, index + 4).some((next) => next.number === number + 1);
    if (!isSure && !opensList && number !== expected) continue;
    starts.add(start);
    expected = number + 1;
  }
  return starts;
}

/** Where the numbers of headings such as `Step 1:` and `第2步` start. */
export function numberedLabels(text: string): number[] {
  return [...text.matchAll(LABEL)].map(({ index }) => index);
}
