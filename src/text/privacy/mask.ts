// Hides what `std/privacy` finds, in any data that is about to leave. It also runs in the report page.

import { hash32 } from "../hash32.ts";
import { privateSpans } from "./spans.ts";

/** One for each character, so that the offsets of evidence still hold. */
const MASK = "•";
const SHORTEST_SECRET = 7;
const DIGIT_RUN = /\d(?:[ .()-]{0,3}\d){6,24}/g;
/** A number or a key that an excerpt cut short, and that so no longer has its shape. */
const AT_A_CUT =
  /(?:[\w+.()-]|(?<=[\d)]) (?=\d)){3,80}(?= ?\[?…)|(?<=…)(?:[\w.()-]|(?<=[\d)]) (?=\d)){3,80}/g;
/** These hold a few words without the text around them, so a long number there is taken for a private one. */
const FRAGMENTS = new Set(["match", "trigger", "words"]);
/** These tell rows apart, so each private one gets a stand-in of its own. */
const IDS = new Set(["rowId", "rowIds", "withoutTopic", "sessionId", "parentId"]);

const digitsOf = (text: string): string => text.replace(/\D/g, "");

/** A copy of JSON data with phone, identity and card numbers and secret keys masked, wherever they stand. */
export function masked<Data>(data: Data): Data {
  const numbers = new Set<string>();
  const maskFound = (text: string): string => {
    let [result, at] = ["", 0];
    for (const { start, end } of text.length < SHORTEST_SECRET ? [] : privateSpans(text)) {
      numbers.add(digitsOf(text.slice(start, end)));
      result += text.slice(at, start) + MASK.repeat(end - start);
      at = end;
    }
    return result + text.slice(at);
  };
  // A number may be known as private only by the words before it, which a quote of it can lack.
  const maskRepeats = (text: string, key: string): string => {
    const hide = (found: string, isPrivate: boolean): string =>
      isPrivate ? MASK.repeat(found.length) : found;
    const whole = text.replace(DIGIT_RUN, (run) =>
      hide(run, FRAGMENTS.has(key) || numbers.has(digitsOf(run))),
    );
    return whole.includes("…")
      ? whole.replace(AT_A_CUT, (cut) => hide(cut, digitsOf(cut).length >= 3))
      : whole;
  };
  return mapTexts(mapTexts(data, maskFound), maskRepeats) as Data;
}

/** Applies `mask` to every string and key, and to the whole numbers that are long enough to be private. */
function mapTexts(value: unknown, mask: (text: string, key: string) => string, key = ""): unknown {
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, mask, key));
  if (typeof value === "object" && value !== null) {
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [mask(name, ""), mapTexts(inner, mask, name)]),
    );
  }
  const isLongNumber = Number.isInteger(value) && (value as number) >= 1e9 && key !== "time";
  if (typeof value !== "string" && !isLongNumber) return value;
  const text = String(value);
  const hidden = mask(text, key);
  if (hidden === text) return value;
  return IDS.has(key) ? `masked-${hash32(text).toString(36)}` : hidden;
}
