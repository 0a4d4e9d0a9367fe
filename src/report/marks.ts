import { within, withoutCuts } from "../analysis/evidence.ts";
import type { Evidence, Verdict } from "../model/verdict.ts";
import { placeInTurn } from "../model/verdict.ts";
import type { ShownTurn } from "./shown-turn.ts";

export type Mark = Omit<Evidence, "in" | "trigger">;

/** What was quoted from the whole output or the raw answer may lie in any part of it. */
const WHOLE = /^(?:output|raw)$/;

/** The evidence that may lie in a part, such as `answer`, `cards[0]` or `calls[1].amount`. */
export function evidenceIn(evidence: Evidence[], part: string): Evidence[] {
  const partOfAnswer =
    part !== "query" && part !== "closingQuery" && !part.startsWith("earlier") && !part.startsWith("column");
  return evidence.filter(
    (each) => within(each.in, part) || within(part, each.in) || (partOfAnswer && WHOLE.test(each.in)),
  );
}

/** A text in stretches, of which the second, the fourth and so on are evidence. */
export function stretches(text: string, evidence: Mark[]): string[] {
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

/** Offsets count only in the text that they were taken from. In any other, the quote tells which words are meant. */
function locate(text: string, mark: Mark): { start: number; end: number }[] {
  const { quote, match, start, end, more = [] } = mark;
  const context = withoutCuts(quote);
  const words = match || context;
  if (start !== undefined && end !== undefined && text.startsWith(words, start)) {
    return [{ start, end }, ...more.map(([start, end]) => ({ start, end }))].filter(
      (each) => each.start < text.length,
    );
  }
  const at = text.indexOf(context);
  const lead = Math.max(0, (mark.startInQuote ?? 0) - quote.indexOf(context));
  const found = text.indexOf(words, at === -1 ? 0 : at + lead);
  return words === "" || found === -1 ? [] : [{ start: found, end: found + words.length }];
}

/** A check that finds something lacking quotes the text's opening, though no words there are at fault. */
export function evidenceToMark({ findings }: Verdict, { query, answer }: ShownTurn): Evidence[] {
  const isOpening = ({ in: place, turn, quote, match, start }: Evidence): boolean =>
    !match &&
    start === undefined &&
    ((turn !== undefined && /^(?:query|answer)$/.test(placeInTurn(place))) ||
      (place === "query" && query.startsWith(withoutCuts(quote))) ||
      (place === "answer" && answer.startsWith(withoutCuts(quote))));
  // A whole sentence would hide the words in it that are at fault.
  const holdsMatch = (whole: Evidence, all: Evidence[]): boolean =>
    !whole.match &&
    all.some((part) => part.in === whole.in && part.match && whole.quote.includes(part.match));
  return findings
    .filter((finding) => finding.status === "FAIL")
    .flatMap(({ by, evidence }) =>
      by === "check" ? evidence.filter((each) => !isOpening(each) && !holdsMatch(each, evidence)) : evidence,
    );
}
