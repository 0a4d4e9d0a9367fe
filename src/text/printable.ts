const CONTROL = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const ACTED_ON = /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]|#(?=#(?:vso)?\[)|:(?=:)(?<=^\s{0,200}:)/gm;
const NEEDS_TIDYING = /^ | $| {2}|[^\S ]|[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;

/** Shows escape codes and direction overrides as text, so that a terminal does not act on them. */
export function printable(text: string): string {
  return text.replace(CONTROL, escaped);
}

/**
 * Escapes what a terminal or a CI runner would act on in finished output: the controls that JSON leaves as they
 * are, and the commands of GitHub Actions and Azure Pipelines. JSON keeps its value, since the escapes are JSON's own.
 */
export function withoutCommands(output: string): string {
  return output.replace(ACTED_ON, escaped);
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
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
