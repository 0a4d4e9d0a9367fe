/** Tries a sticky or global pattern from a position. After a match, its `lastIndex` is where that match ends. */
export function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** As `text.matchAll(pattern)`, which copies the pattern at each call. For a long pattern that costs more than the search. */
export function* matchesIn(pattern: RegExp, text: string): Generator<RegExpExecArray> {
  for (let from = 0; ; ) {
    pattern.lastIndex = from;
    const match = pattern.exec(text);
    if (!match) return;
    from = pattern.lastIndex;
    if (match[0] === "") from += pattern.unicode && (text.codePointAt(from) ?? 0) > 0xffff ? 2 : 1;
    pattern.lastIndex = 0;
    yield match;
  }
}
