import type { Language } from "../model/language.ts";
import type { Message, MessageValue } from "../model/message.ts";

/** A fixed sentence, or one made from named data. */
type Entry = string | ((data: never) => string);

/** Where an entry reads a text, its caller may give another message, which is put into words first. */
type Given<Value> = string extends Value
  ? Value | Message
  : Value extends readonly (infer Element)[]
    ? readonly Given<Element>[]
    : Value & MessageValue;

type Creator<Of extends Entry> = (Of extends (data: infer Data) => string
  ? (data: { [Key in keyof Data]: Given<Data[Key]> }) => Message
  : () => Message) & { messageId: string };

/** The key under which a topic keeps its entries, for the catalogue. */
export const ENTRIES: unique symbol = Symbol("entries");

export interface Topic {
  [ENTRIES]: [messageId: string, translations: Record<Language, Entry>][];
}

/**
 * The messages on one subject. Each entry becomes a function that makes its `Message`, to be worded by `say`.
 * The Chinese table must have the type of the English one, so a missing translation does not compile.
 */
export function topic<Table extends Record<string, Entry>>(
  name: string,
  en: Table,
  zh: NoInfer<Table>,
): Topic & { [Key in keyof Table]: Creator<Table[Key]> } {
  const made: Topic & Record<string, unknown> = { [ENTRIES]: [] };
  for (const [key, english] of Object.entries(en)) {
    const messageId = `${name}.${key}`;
    const create = (data?: Message["data"]): Message => (data ? { messageId, data } : { messageId });
    made[key] = Object.assign(create, { messageId });
    made[ENTRIES].push([messageId, { en: english, zh: zh[key] as Entry }]);
  }
  return made as Topic & { [Key in keyof Table]: Creator<Table[Key]> };
}

/** The entry of a topic whose name comes from outside, such as a keyword of JSON Schema. */
export function entryNamed<Of extends Topic>(
  of: Of,
  name: string,
): Of[Exclude<keyof Of, symbol>] | undefined {
  return Object.hasOwn(of, name) ? of[name as Exclude<keyof Of, symbol>] : undefined;
}

/** Headings, buttons and help, which are worded where they are shown and so never travel as data. */
export function translations<Table>(en: Table, zh: NoInfer<Table>): Record<Language, Table> {
  return { en, zh };
}

type AllOf<Tables> = Tables extends [Record<Language, infer First>, ...infer Rest]
  ? First & AllOf<Rest>
  : unknown;

/** Several tables of translations as one. No two may have the same key. */
export function combined<Tables extends Record<Language, object>[]>(
  ...tables: Tables
): Record<Language, AllOf<Tables>> {
  const inLanguage = (language: Language): AllOf<Tables> => {
    const entries = tables.flatMap((table) => Object.entries(table[language]));
    const repeated = entries.find(([key], at) => entries.findIndex(([other]) => other === key) !== at);
    if (repeated) throw new Error(`Two tables of translations have the key "${repeated[0]}".`);
    return Object.fromEntries(entries) as AllOf<Tables>;
  };
  return { en: inLanguage("en"), zh: inLanguage("zh") };
}
