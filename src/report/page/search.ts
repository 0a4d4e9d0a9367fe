// The search box reads the log alone: never the rules, nor what was found by them.

import { WORDS } from "../../messages/report/words.ts";
import { type Json, leavesOf } from "../../model/json.ts";
import { fold } from "../../text/fold.ts";
import type { PageData, ShownRow } from "../page-data.ts";
import { turnOf } from "./view.ts";

const LEAD_IN = 10;
const folded = new WeakMap<ShownRow, string>();

export function termsOf(search = ""): string[] {
  return fold(search).split(/\s+/).filter(Boolean);
}

/** `Row 8` finds that row alone. Any other search finds the rows that hold all its words, a row of that ID first. */
export function searchRows(data: PageData, rows: ShownRow[], search: string | undefined): ShownRow[] {
  const terms = termsOf(search);
  if (terms.length === 0) return rows;
  const isTyped = (name: string): boolean => termsOf(name).join("") === terms.join("");
  const isNamed = ({ verdict }: ShownRow): boolean =>
    Object.values(WORDS).some(({ rowNamed }) => isTyped(rowNamed(verdict.rowId)));
  if (data.rows.some(isNamed)) return rows.filter(isNamed);
  const found = rows.filter((row) => terms.every((term) => foldedText(data, row).includes(term)));
  const hasId = ({ verdict }: ShownRow): boolean => isTyped(verdict.rowId);
  return [...found.filter(hasId), ...found.filter((row) => !hasId(row))];
}

/** A text in stretches, of which the second, the fourth and so on are hits. */
export function splitAtHits(text: string, terms: string[]): string[] {
  if (!terms.some((term) => fold(text).includes(term))) return [text];
  // Folding changes lengths, so each character is folded alone and keeps its place in the result.
  const characters = text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
  const foldings = characters.map(fold);
  const owners = foldings.flatMap((each, place) => Array<number>(each.length).fill(place));
  const whole = foldings.join("");
  const hits = new Set<number>();
  for (const term of terms)
    for (let at = whole.indexOf(term); at !== -1; at = whole.indexOf(term, at + term.length))
      for (const place of owners.slice(at, at + term.length)) hits.add(place);
  const pieces = [""];
  for (const [place, character] of characters.entries()) {
    if (hits.has(place) !== (pieces.length % 2 === 0)) pieces.push("");
    pieces[pieces.length - 1] += character;
  }
  return pieces;
}

/** The row's words from just before the first hit outside its query, which the list shows anyway. */
export function lineWithHit(data: PageData, row: ShownRow, terms: string[]): string | undefined {
  const text =
    terms.length > 0 && textsOf(data, row).find((each) => terms.some((term) => fold(each).includes(term)));
  if (!text) return undefined;
  const [before = ""] = splitAtHits(text, terms);
  return before.length > LEAD_IN ? `…${text.slice(before.length - LEAD_IN / 2)}` : text;
}

function foldedText(data: PageData, row: ShownRow): string {
  const { rowId, sessionId } = row.verdict;
  const text =
    folded.get(row) ?? fold([rowId, sessionId, turnOf(data, row).query, ...textsOf(data, row)].join("\n"));
  folded.set(row, text);
  return text;
}

/** All that the log holds of a row beside its IDs and its query. */
function textsOf(data: PageData, row: ShownRow): string[] {
  const { answer, thinking, questions, cards, calls } = turnOf(data, row);
  const parts: Json = [
    [answer, thinking, questions, row.reference ?? ""],
    cards.map((card) => [card.type, card.data]),
    calls.map((call) => [call.name, call.arguments, call.result ?? ""]),
    row.columns.map(([, value]) => value),
  ];
  return leavesOf(parts).map(String);
}
