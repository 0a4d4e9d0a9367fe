import { type Json, leavesOf } from "../../model/json.ts";
import { NormalizedText, normalize } from "../../text/normalized-text.ts";
import { Rewriter } from "../../text/rewriter.ts";

/** What models also drop as they copy: blanks, quotation marks, and a mark of emphasis whose partner is not quoted. */
const DROPPED = /[\s*_\\"']+/g;
const ELLIPSIS = /\[…[^\]]{0,40}…\]|…|\.{3}/;
const CLOSING_PUNCTUATION = /[.,;:!?。、]$/;

/**
 * The part's own words for what the judge quoted, or undefined if the part does not hold them.
 * The quote may skip words with an ellipsis. Of cards or calls, it may be a value or a stretch of their JSON.
 */
export function findQuote(quote: string, part: Json): string | undefined {
  const texts = typeof part === "string" ? [part] : [leavesOf(part).join("\n"), JSON.stringify(part)];
  if (texts.some((text) => text.includes(quote))) return quote.trim();
  const pieces = quote
    .split(ELLIPSIS)
    .map((piece) => normalize(piece).replace(DROPPED, "").replace(CLOSING_PUNCTUATION, ""))
    .filter(Boolean);
  return texts.map((text) => findInOrder(pieces, text)).find((found) => found !== undefined);
}

function findInOrder(pieces: string[], text: string): string | undefined {
  const normalized = new NormalizedText(text);
  const squeezed = new Rewriter(normalized.text, true);
  squeezed.replace(DROPPED, "");

  const found: string[] = [];
  let from = 0;
  for (const piece of pieces) {
    const at = squeezed.text.indexOf(piece, from);
    if (at === -1) return undefined;
    from = at + piece.length;
    const inNormalized = squeezed.origin(at, from);
    const { start, end } = normalized.original(inNormalized.start, inNormalized.end);
    found.push(text.slice(start, end));
  }
  return found.join(" … ");
}
