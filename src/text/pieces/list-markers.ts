const MARKER = /(?<![\w.,/-])\d{1,2}(?:\.(?!\d)|[、)）])(?=[*_ \t]{0,8}[^\s*_])/g;
const OPENS_LINE = /(?<=^[ \t*_#>(（+-]{0,12})/my;
const OPENS_CLAUSE = /(?<=[:：;；。.!?！？,，\s][ *_(（]{0,4})/y;
const LABEL =
  /(?<=\b(?:step|option|tip|part|method|phase|question) )\d{1,2}(?=\**(?:[:：)]|\. | [-–—] |\r?\n))|(?<=步骤 ?|方案 ?|方法 ?)\d{1,2}(?=\**[:：.、\s])|(?<=第 ?)\d{1,2}(?= ?步)/gi;

function holdsAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/**
 * Where the numbers of a list's items start. At the start of a line, the form `2.` is enough. Inside a line
 * they must count up from 1, so that `Total: 90.` is an amount.
 */
export function listMarkers(text: string): Set<number> {
  const starts = new Set<number>();
  const candidates = [...text.matchAll(MARKER)].flatMap(({ 0: marker, index: start }) => {
    const opensLine = holdsAt(OPENS_LINE, text, start);
    const listsFigures = marker.endsWith("、") && /\d/.test(text.charAt(start + marker.length));
    if (!opensLine && (listsFigures || !holdsAt(OPENS_CLAUSE, text, start))) return [];
    return { start, number: Number.parseInt(marker, 10), isSure: opensLine && !listsFigures };
  });
  let expected: number | undefined;
  for (const [index, { start, number, isSure }] of candidates.entries()) {
    const opensList =
      number === 1 && candidates.slice(index + 1, index + 4).some((next) => next.number === 2);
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
