import type { DecimalSign } from "../model/decimal-sign.ts";
import { mentions } from "../text/mentions.ts";
import { isOnlySigns, NormalizedText, normalize } from "../text/normalized-text.ts";
import { readNumber } from "../text/number.ts";
import { findNumbers } from "../text/numbers/find.ts";
import { findLinks } from "../text/pieces/links.ts";
import { CUTTERS } from "../text/pieces.ts";

/** Up to the next blank, which takes in the brackets and Chinese that end a link within a sentence. */
const WHOLE_LINK = /(?:https?:\/\/|\bwww\.)\S+/gi;
const IS_LINK = /^(?:https?:\/\/|www\.)\S+$/i;
/** Digits that name something: a double would lose their leading zero or their end. */
const CODE = /^(?:0\d+|\d{16,})$/;
/** Digits that go on from a letter belong to a code, as in HAT136; not so after a time's T, or in `x2`. */
const DIGITS = /(?:(?<![a-z\d]|\d\.)|(?<=\dt|\bx))\d+(?:\.\d+)?/g;
const ID_PUNCTUATION = /[ ()#+_.-]/g;
const WORD = /[a-z\d]+|[\u3400-\u9fff]/g;

/** How texts are read, where the ruleset or the settings differ from the default. */
export interface TextOptions {
  decimalSign?: DecimalSign | undefined;
  anyScript?: boolean | undefined;
}

/** A value, in the form in which it is looked for. An `id` may be punctuated in any way. */
export type SearchValue =
  { number: number } | { code: string } | { link: string } | { text: string } | { id: string };

export function searchValueOf(value: string | number, { decimalSign, anyScript }: TextOptions): SearchValue {
  if (typeof value === "number") return { number: Math.abs(value) };
  const text = value.trim();
  if (IS_LINK.test(text)) return { link: text };
  if (CODE.test(text)) return { code: text };
  const number = readNumber(text, decimalSign) ?? readNumber(text);
  if (number !== undefined) return { number: Math.abs(number) };
  const [link] = findLinks(text);
  if (link?.start === 0 && link.end === text.length && text.includes("/")) return { link: text };
  return { text: normalize(text, { anyScript }).trim() || (isOnlySigns(text) ? text : "") };
}

export function idSearchValue(value: string | number): { id: string } {
  return { id: normalize(String(value)).replace(ID_PUNCTUATION, "") };
}

/** Words that any source which holds the value has among its `keys`. */
export function keysOf(value: SearchValue): (string | number)[] {
  if ("number" in value) return [value.number];
  if ("text" in value) return value.text.match(WORD) ?? [];
  if ("link" in value) return [];
  return ("id" in value ? value.id : value.code).match(/\d+/g) ?? [];
}

/** A text that values may come from. Each thing that is read from it is read once, and only if needed. */
export class Source {
  #normalized: string | undefined;
  #unpunctuated: string | undefined;
  #numbers: Set<number> | undefined;
  #codes: Set<string> | undefined;
  #links: Set<string> | undefined;

  constructor(
    readonly text: string,
    readonly options: TextOptions,
  ) {}

  holds(value: SearchValue): boolean {
    if ("number" in value) return this.#readNumbers().has(value.number);
    if ("link" in value) return this.#holdsLink(value.link);
    if ("id" in value) return this.#holdsId(value.id);
    if ("code" in value) return this.#readCodes().has(value.code);
    return isOnlySigns(value.text) && this.text.includes(value.text)
      ? true
      : mentions(this.#normalize(), value.text);
  }

  keys(): Set<string | number> {
    const digitRuns = this.#unpunctuate().match(/\d+/g) ?? [];
    return new Set([
      ...(this.#normalize().match(WORD) ?? []),
      ...digitRuns,
      ...this.#readCodes(),
      ...this.#readNumbers(),
    ]);
  }

  #normalize(): string {
    // The bar keeps the end of one value from running into the start of the next.
    this.#normalized ??= new NormalizedText(this.text.replaceAll(VALUE_BREAK, " | "), this.options).text;
    return this.#normalized;
  }

  #unpunctuate(): string {
    this.#unpunctuated ??= this.text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[ ()#+_.*‐-―-]/g, "");
    return this.#unpunctuated;
  }

  #readCodes(): Set<string> {
    this.#codes ??= new Set(this.#normalize().match(/\d+/g));
    return this.#codes;
  }

  /** Also the parts of dates, and the numbers in lists and links. JSON's own numbers always have a decimal point. */
  #readNumbers(): Set<number> {
    if (this.#numbers) return this.#numbers;
    const text = this.#normalize();
    const signs = new Set([".", this.options.decimalSign ?? "."] as const);
    // Only the text as written shows the narrow blank of `14 555`.
    const texts = /\d[\u00a0\u2009\u202f]\d/.test(this.text) ? [text, this.text] : [text];
    const stated = [...signs].flatMap((sign) => texts.flatMap((each) => findNumbers(each, sign)));
    const parts = text.replace(/\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?/g, " ").match(DIGITS) ?? [];
    this.#numbers = new Set([...stated.flatMap(({ value }) => value ?? []), ...parts].map(Number));
    return this.#numbers;
  }

  #holdsId(id: string): boolean {
    const text = this.#unpunctuate();
    for (let at = id === "" ? -1 : text.indexOf(id); at !== -1; at = text.indexOf(id, at + 1)) {
      if (!/\d/.test(text.charAt(at - 1) + text.charAt(at + id.length))) return true;
    }
    return false;
  }

  #holdsLink(link: string): boolean {
    // Cut as an answer is, so that a link that was copied from the text is always found in it.
    this.#links ??= new Set(
      [
        ...(CUTTERS.link?.cut(this.text).map(({ text }) => text) ?? []),
        ...(this.text.match(WHOLE_LINK) ?? []),
      ].flatMap(addressesOf),
    );
    // Chinese after a last slash may be the sentence going on.
    const readings = [link, link.replace(/(?<=\/)[\u3040-\u9fff가-힣]+$/, "")];
    return readings.flatMap(addressesOf).some((address) => this.#links?.has(address));
  }
}

/** A paragraph separator, which is a blank to every reader of the text. */
const VALUE_BREAK = "\u2029";

export function sourceOf(values: (string | number)[], options: TextOptions): Source {
  return new Source(values.join(VALUE_BREAK), options);
}

/** The host's letter case, the way of escaping and a last slash make no other link. */
function addressesOf(link: string): string[] {
  const written = /^https?:/i.test(link) ? [link] : [`https://${link}`, `http://${link}`];
  return written.map((each) => (URL.canParse(each) ? new URL(each).href.replace(/\/$/, "") : each));
}
