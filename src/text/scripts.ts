import { lazy } from "../lazy.ts";
import { codeAt } from "./code-at.ts";

/** Each is a text of entries `FROM TO`, with `|` between them. */
const DICTIONARIES = ["TWVariantsRev", "HKVariantsRev", "TSCharacters"].map((name) =>
  lazy<{ default: string }>(`opencc-js/dict/${name}`),
);

export const HAN = /[\u3400-\u9fff]/;

let simplified: Map<string, string> | undefined;

/** The simplified form of each character that has one, by OpenCC's tables for Taiwan, Hong Kong and the mainland. */
function simplifiedForms(): Map<string, string> {
  if (simplified) return simplified;
  const tables = DICTIONARIES.map((load) => {
    const entries = load()
      .default.split("|")
      .map((entry) => entry.split(" ", 2) as [string, string]);
    return new Map(entries.filter(([from, to]) => from.length === 1 && to.length === 1));
  });
  const convert = (character: string): string =>
    tables.reduce((form, table) => table.get(form) ?? form, character);
  // Twice, because some simplified characters are also regional variants: 麼 becomes 么, and 么 becomes 幺.
  const forms = tables
    .flatMap((table) => [...table.keys()])
    .map((from) => [from, convert(convert(from))] as const);
  simplified = new Map(forms.filter(([from, to]) => from !== to));
  return simplified;
}

/** Gives the place of the next of these characters in a text, or -1. A RegExp is slow on a class of more than 16. */
export function finderOf(characters: Iterable<string>): (text: string, from?: number) => number {
  const isSought = new Uint8Array(0x10000);
  for (const character of characters) isSought[codeAt(character, 0)] = 1;
  return (text, from = 0) => {
    const { length } = text;
    for (let at = from; at < length; at++) if (isSought[codeAt(text, at)] === 1) return at;
    return -1;
  };
}

let nextTraditional: ReturnType<typeof finderOf> | undefined;

/** Converts character by character, so that every offset stays as it was. */
export function toSimplified(text: string): string {
  if (!HAN.test(text)) return text;
  const forms = simplifiedForms();
  nextTraditional ??= finderOf(forms.keys());
  let [result, from] = ["", 0];
  for (let at = nextTraditional(text); at !== -1; at = nextTraditional(text, from)) {
    result += text.slice(from, at) + forms.get(text.charAt(at));
    from = at + 1;
  }
  return result + text.slice(from);
}

/** The characters that are another script's way to write one of these. */
export function otherScriptCharacters(characters: Set<string>): Set<string> {
  const forms = simplifiedForms();
  const families = new Map<string, Set<string>>();
  for (const character of characters) {
    const form = forms.get(character) ?? character;
    families.set(form, (families.get(form) ?? new Set()).add(character));
  }
  const others = new Set<string>();
  for (const [character, form] of [...forms, ...[...families.keys()].map((form) => [form, form] as const)]) {
    const family = families.get(form);
    if (family && (family.size > 1 || !family.has(character))) others.add(character);
  }
  return others;
}
