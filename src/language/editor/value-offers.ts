import { TIME_UNITS } from "../../model/value-types.ts";
import type { Declaration } from "../parse/syntax.ts";
import { type Token, wordOf } from "../parse/tokens.ts";
import { ARITHMETIC_SIGNS } from "../parse/value-grammar.ts";
import { ITEMS, type Offer, offerAfter, TEXTS } from "./condition-words.ts";

const COMPUTATIONS = ["first", "last", "count of", "sum of", "smallest of", "largest of", "date of"];
const CHOOSING = new Set(["each", "first", "last", "sum of", "smallest of", "largest of"]);
const COMPARING = new Set(["is", "<", "<=", ">", ">="]);
const CONDITION_LEADS = new Set(["when", "require", "forbid", "and", "or"]);

export interface ValueOffer extends Offer {
  /** The rule's `let`s and the ruleset's tables fit here. */
  takesValue?: boolean;
}

/** What can follow where a value is being written. `usual` is what a condition alone would offer. */
export function offerInValue(prefix: Token[], usual: Offer | undefined): ValueOffer | undefined {
  const [before = "", last = ""] = [wordOf(prefix.at(-2)), wordOf(prefix.at(-1))];
  const isChoosing =
    CHOOSING.has(`${before} ${last}`) ||
    (CHOOSING.has(last) && !(before === "is" && wordOf(prefix.at(-3)) === "turn"));
  if (isChoosing)
    return { names: "words", words: [...ITEMS, "earlier", "previous"], takesValue: last !== "each" };
  if (last === "be" || ARITHMETIC_SIGNS.includes(last) || `${before} ${last}` === "date of") {
    return { words: [...COMPUTATIONS, ...TEXTS, "call", "result", "card"], takesValue: true };
  }
  const lead = wordOf(prefix[0]);
  if (lead === "each" || (lead === "let" && prefix.length > 3)) {
    const isInWhere = prefix.some((token) => wordOf(token) === "where") && last !== ")";
    const offer = offerAfter(prefix.slice(1));
    if (isInWhere || last === "earlier" || last === "previous")
      return { ...offer, takesValue: isInWhere && last === "(" };
    return {
      words:
        last === "NUMBER"
          ? units()
          : last === "STRING"
            ? ["call", "result", "card"]
            : last === ")"
              ? []
              : ["where"],
    };
  }
  if (!usual) return undefined;
  if (last === "NUMBER" && prefix.some((token) => ["time", "date", "-"].includes(wordOf(token))))
    return { words: [...units(), ...usual.words] };
  const takesValue = COMPARING.has(last) || CONDITION_LEADS.has(last);
  return takesValue
    ? { ...usual, words: [...new Set([...usual.words, ...COMPUTATIONS])], takesValue }
    : usual;
}

export function letNames(rule: Declaration | undefined): string[] {
  return rule?.lines.flatMap((line) => (line.kind === "let" ? line.name.image : [])) ?? [];
}

function units(): string[] {
  return Object.keys(TIME_UNITS).map((unit) => `${unit}s`);
}
