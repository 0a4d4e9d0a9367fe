import type { DecimalSign } from "../model/decimal-sign.ts";
import { isMentionedAt } from "../text/mentions.ts";
import type { NormalizedText } from "../text/normalized-text.ts";
import type { Stretch } from "../text/pattern.ts";
import type { TextView } from "./searchable-text.ts";

/** Where in a text an occurrence must lie. */
export type Placing = "anywhere" | "alone" | "start" | "end" | "whole";

/** Whether a stretch of a normalized text lies so. A link's address is neither its start nor its end. */
export function isPlaced(
  view: TextView,
  { start, end }: Stretch,
  placing: Placing,
  decimalSign: DecimalSign,
): boolean {
  if (placing === "anywhere") return true;
  if (placing === "alone") return isMentionedAt(view.withThousands(decimalSign), start, end, decimalSign);
  const { text, visibleEnd } = view;
  return (
    end <= visibleEnd &&
    (placing === "end" || pastBlanks(text, start - 1, -1) < 0) &&
    (placing === "start" || pastBlanks(text, end, 1) >= visibleEnd)
  );
}

/** Where in the text as written a phrase must start, or end, to lie so. */
export function edgesFor(view: NormalizedText, placing: Placing): Partial<Stretch> {
  if (placing === "anywhere" || placing === "alone") return {};
  const [first, last] = [pastBlanks(view.text, 0, 1), pastBlanks(view.text, view.visibleEnd - 1, -1)];
  if (first > last) return {};
  const { start, end } = view.original(first, last + 1);
  return placing === "start" ? { start } : placing === "end" ? { end } : { start, end };
}

function pastBlanks(text: string, from: number, step: 1 | -1): number {
  let at = from;
  while (text[at]?.trim() === "") at += step;
  return at;
}
