import { type Json, leavesOf } from "../../model/json.ts";
import { fold } from "../../text/fold.ts";

/** What models drop or restyle as they copy: blanks, Markdown's emphasis and quotation marks. */
const DECORATION = /[\s*_`\\"'“”‘’「」]/g;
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
    .map((piece) => [...piece].map(plain).join("").replace(CLOSING_PUNCTUATION, ""))
    .filter(Boolean);
  return texts.map((text) => findInOrder(pieces, text)).find((found) => found !== undefined);
}

function plain(character: string): string {
  return fold(character).replace(DECORATION, "");
}

function findInOrder(pieces: string[], text: string): string | undefined {
  let plainText = "";
  const origins: { start: number; end: number }[] = [];
  for (const { 0: character, index: start } of text.matchAll(/./gsu)) {
    plainText += plain(character);
    while (origins.length < plainText.length) origins.push({ start, end: start + character.length });
  }

  const found: string[] = [];
  let from = 0;
  for (const piece of pieces) {
    const at = plainText.indexOf(piece, from);
    if (at === -1) return undefined;
    from = at + piece.length;
    found.push(text.slice(origins[at]?.start, origins[from - 1]?.end));
  }
  return found.join(" … ");
}
