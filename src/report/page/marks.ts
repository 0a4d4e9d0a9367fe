import { within } from "../../analysis/evidence.ts";
import type { Evidence } from "../../model/verdict.ts";

/** What was quoted from the whole output or the raw answer may lie in any part of it. */
const WHOLE = /^(?:output|raw)$/;

/** The evidence that may lie in a part, such as `answer`, `cards[0]` or `calls[1].amount`. */
export function evidenceIn(evidence: Evidence[], part: string): Evidence[] {
  const partOfAnswer = part !== "query" && !part.startsWith("earlier") && !part.startsWith("column");
  return evidence.filter(
    (each) => within(each.in, part) || within(part, each.in) || (partOfAnswer && WHOLE.test(each.in)),
  );
}

/** A text in stretches, of which the second, the fourth and so on are evidence. */
export function stretches(text: string, evidence: Pick<Evidence, "quote" | "match">[]): string[] {
  const ranges = evidence.flatMap((each) => locate(text, each)).sort((a, b) => a.start - b.start);
  const pieces: string[] = [];
  let at = 0;
  for (const { start, end } of ranges) {
    if (end <= at) continue;
    if (start <= at && pieces.length > 0) pieces.push(`${pieces.pop()}${text.slice(at, end)}`);
    else pieces.push(text.slice(at, start), text.slice(start, end));
    at = end;
  }
  return [...pieces, text.slice(at)];
}

/** The quote tells which occurrence of the matched words is meant. */
function locate(
  text: string,
  { quote, match }: Pick<Evidence, "quote" | "match">,
): { start: number; end: number }[] {
  const context = quote.replace(/^…|…$/g, "");
  const words = match || context;
  const start = text.indexOf(words, Math.max(0, text.indexOf(context)));
  return words === "" || start === -1 ? [] : [{ start, end: start + words.length }];
}
