import { lazy } from "../lazy.ts";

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

/** Converts character by character, so that every offset stays as it was. */
export function toSimplified(text: string): string {
  if (!HAN.test(text)) return text;
  const forms = simplifiedForms();
  let [result, from] = ["", 0];
  for (let at = 0; at < text.length; at++) {
    const form = forms.get(text[at] as string);
    if (form === undefined) continue;
    result += text.slice(from, at) + form;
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
