/** Tries a sticky or global pattern from a position. After a match, its `lastIndex` is where that match ends. */
export function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}
