import type { Evidence } from "../model/verdict.ts";
import type { Stretch } from "../text/pattern.ts";

const CONTEXT = 40;
const LONGEST_QUOTE = 200;
const LONGEST_WORD = 30;
const CUT = "…";
const UP_TO_SENTENCE_START = /^.*(?:[。！？\n]|[.!?] )/s;
const UP_TO_SENTENCE_END = /^.*?(?:[。！？]|[.!?](?= )|(?=\n))/;
/** Chinese has no blanks between its words, so it may be cut anywhere. */
const INSIDE_WORD = /^(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}'’]){2}$/u;

/** A text, or as much of its start as a quote has room for. */
export function openingOf(text: string): string {
  return text.length <= LONGEST_QUOTE
    ? text
    : text.slice(0, wordEdge(text, LONGEST_QUOTE, -1, 0)).trimEnd() + CUT;
}

/** A stretch of a text within its sentence, or within as much of the sentence as there is room for. */
export function quoteOf(
  text: string,
  { start, end }: Stretch,
): Required<Pick<Evidence, "quote" | "match" | "startInQuote">> {
  const shownEnd = end - start > LONGEST_QUOTE ? wordEdge(text, start + LONGEST_QUOTE, -1, start) : end;
  const before = text.slice(wordEdge(text, start - CONTEXT, 1, start), start);
  const after = text.slice(shownEnd, wordEdge(text, shownEnd + CONTEXT, -1, shownEnd));
  const inSentence = before.replace(UP_TO_SENTENCE_START, "");
  const isLeadCut = inSentence === before && before.length < start;
  const lead = (isLeadCut ? CUT : "") + inSentence.trimStart();
  const isTailCut = shownEnd + after.length < text.length;
  const tail = UP_TO_SENTENCE_END.exec(after)?.[0].trimEnd() ?? after.trimEnd() + (isTailCut ? CUT : "");
  const match = text.slice(start, shownEnd);
  const endsSentence = /[。！？]$/.test(match);
  return { quote: lead + match + (endsSentence ? "" : tail), match, startInQuote: lead.length };
}

/** The nearest place from `at` towards `limit` that splits no character and, unless it is very long, no word. */
function wordEdge(text: string, at: number, step: 1 | -1, limit: number): number {
  const from = Math.max(0, Math.min(text.length, at));
  let edge = from;
  while (edge !== limit && edge > 0 && INSIDE_WORD.test(text.slice(edge - 1, edge + 1))) edge += step;
  if (Math.abs(edge - from) > LONGEST_WORD) edge = from;
  return /[\udc00-\udfff]/.test(text[edge] ?? "") ? edge + step : edge;
}
