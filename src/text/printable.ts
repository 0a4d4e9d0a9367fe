const CONTROL = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const NEEDS_TIDYING = /^ | $| {2}|[^\S ]|[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;

/** Shows escape codes and direction overrides as text, so that a terminal does not act on them. */
export function printable(text: string): string {
  return text.replace(CONTROL, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** One printable line of at most so many characters. */
export function excerpt(text: string, limit: number): string {
  if (text.length <= limit && !NEEDS_TIDYING.test(text)) return text;
  const characters = [
    ...text
      .trim()
      .slice(0, 4 * limit)
      .replace(/\s+/g, " "),
  ];
  const cut = characters.length > limit || text.trim().length > 4 * limit;
  return printable(cut ? `${characters.slice(0, limit - 1).join("")}…` : characters.join(""));
}
