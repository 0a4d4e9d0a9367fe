import { keywordNamed, meaningsOf } from "../keywords/index.ts";
import { isWord, Name, Newline, Quoted, type Token, wordOf } from "./tokens.ts";

/** The names that conditions may use. They are taken whole, and beat all keywords but `BEATS_NAMES`. */
export type DeclaredNames = ReadonlySet<string>;

const LONGEST_KEYWORD = 8;

/** The keyword that a line starts with, and the rest of its first word if no blank follows the keyword. */
export function leadOf(token: Token | undefined): { lead: string; rest: string } {
  if (token?.tokenType === Name) {
    for (let length = Math.min(LONGEST_KEYWORD, token.image.length); length > 0; length--) {
      const [lead] = meaningsOf(token.image.slice(0, length), "start");
      if (lead) return { lead, rest: token.image.slice(length) };
    }
  }
  return { lead: wordOf(token), rest: "" };
}

/** Found before parsing, since a name may be used above its declaration. */
export function namesDeclaredIn(tokens: Token[]): string[] {
  return tokens.flatMap((token, index) => {
    if (index > 0 && tokens[index - 1]?.tokenType !== Newline) return [];
    const { lead, rest } = leadOf(token);
    if (!keywordNamed(lead, "start")?.declares) return [];
    const [named, next] = rest ? [token, tokens[index + 1]] : [tokens[index + 1], tokens[index + 2]];
    if (!named || !isWord(named)) return [];
    const word = (rest || named.image).normalize("NFC");
    // With no blank after the name, the word runs on into the next keyword.
    if (lead === "let") return /^(?:be$|为)/i.test(next?.image ?? "") ? word : word.replace(/(?<=.)为.*/, "");
    return next?.tokenType === Quoted ? word.replace(/(?<=.)[来取]自$/, "") : word;
  });
}
