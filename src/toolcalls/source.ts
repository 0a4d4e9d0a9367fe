import { fold } from "../text/fold.ts";
import { mentions } from "../text/mentions.ts";
import { readNumber } from "../text/number.ts";
import { CUTTERS } from "../text/pieces.ts";
import { numbersIn, readMyriads } from "./written-numbers.ts";

/** Up to the next blank, which takes in the brackets and Chinese that end a link within a sentence. */
const WHOLE_LINK = /(?:https?:\/\/|\bwww\.)\S+/gi;
const IS_LINK = /^(?:https?:\/\/|www\.)\S+$/i;
/** Digits that name something: a double would lose their leading zero or their end. */
const CODE = /^(?:0\d+|\d{16,})$/;

/** A value, in the form in which it is looked for. */
export type Sought = { number: number } | { code: string } | { link: string } | { text: string };

export function soughtOf(value: string | number): Sought {
  if (typeof value === "number") return { number: Math.abs(value) };
  const text = value.trim();
  if (IS_LINK.test(text)) return { link: text };
  if (CODE.test(text)) return { code: text };
  const number = amountOf(text);
  return number === undefined ? { text: fold(text) } : { number: Math.abs(number) };
}

function amountOf(text: string): number | undefined {
  return readNumber(text) ?? readMyriads(text);
}

/** A text that values may come from. Each thing that is read from it is read once, and only if needed. */
export class Source {
  readonly #text: string;
  #folded: string | undefined;
  #numbers: Set<number> | undefined;
  #codes: Set<string> | undefined;
  #links: Set<string> | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  get folded(): string {
    this.#folded ??= fold(this.#text);
    return this.#folded;
  }

  holds(sought: Sought): boolean {
    if ("text" in sought) return mentions(this.folded, sought.text);
    if ("number" in sought) {
      this.#numbers ??= new Set([
        ...numbersIn(this.folded),
        ...piecesOf("number", this.#text).flatMap((piece) => amountOf(piece) ?? []),
      ]);
      return this.#numbers.has(sought.number);
    }
    if ("code" in sought) {
      this.#codes ??= new Set(this.folded.match(/\d+/g));
      return this.#codes.has(sought.code);
    }
    this.#links ??= new Set(
      piecesOf("link", this.#text)
        .concat(this.#text.match(WHOLE_LINK) ?? [])
        .flatMap(addressesOf),
    );
    return addressesOf(sought.link).some((address) => this.#links?.has(address));
  }
}

/** Cut as an answer is, so that a number or link that was copied from the text is always found in it. */
function piecesOf(noun: "number" | "link", text: string): string[] {
  return CUTTERS[noun]?.cut(text) ?? [];
}

/** The host's letter case, the way of escaping and a last slash make no other link. */
function addressesOf(link: string): string[] {
  const written = /^www\./i.test(link) ? [`https://${link}`, `http://${link}`] : [link];
  return written.map((each) => (URL.canParse(each) ? new URL(each).href.replace(/\/$/, "") : each));
}
