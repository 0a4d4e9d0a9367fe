import { CHINESE_SPELLINGS, meaningsOf, type Position } from "../keywords/index.ts";
import type { DeclaredNames } from "./declared-names.ts";
import { KEYWORDS } from "./tokens.ts";

/** A part of a run of letters that was written with no blanks. An `unknown` one is a field, or a mistake. */
export interface Piece {
  text: string;
  kind: "keyword" | "declared" | "number" | "unknown";
}

export type Split = Piece[];

const LONGEST_RUN = 120;
const MOST_SPLITS = 24;
const MOST_GUESSES = 10;
const LONGEST_KEYWORD = Math.max(...CHINESE_SPELLINGS.map(({ length }) => length));
const NUMBER = /^-?[0-9０-９]+(?:\.[0-9０-９]+)?/;

/** The ways to cut a run into keywords, names and numbers, the likeliest first. */
export function splitsOf(run: string, names: DeclaredNames, place: Position | "field"): Split[] {
  const whole: Split = [{ text: run, kind: "unknown" }];
  if (run.length > LONGEST_RUN) return [whole];
  const piecesAt = (at: number): Piece[] =>
    knownPieces(run, at, names, at === 0 && place === "start" ? place : "inside");
  const endings = endingsOf(run, piecesAt);
  const withUnknown = (before: Split): Split[] => {
    const from = lengthOf(before);
    const ends = Array.from({ length: run.length - from }, (_, index) => from + index + 1);
    return [run.length, ...ends.slice(0, -1)].flatMap((to) =>
      (endings[to] ?? [])
        .slice(0, 2)
        .map((after): Split => [...before, { text: run.slice(from, to), kind: "unknown" }, ...after]),
    );
  };
  if (place === "field") return withUnknown([]).slice(0, MOST_SPLITS);

  const known = (endings[0] ?? []).toSorted((a, b) => rankOf(b) - rankOf(a));
  if (place === "start" && known.length > 0) return known;
  const beginnings: Split[] = [[]];
  for (let [next] = piecesAt(0); next; [next] = piecesAt(lengthOf(beginnings[0] as Split))) {
    beginnings.unshift([...(beginnings[0] as Split), next]);
  }
  // One keyword at the start of an unknown word is more often a part of that word, as in 不礼貌.
  if (place === "inside" && beginnings.length > 1) beginnings.push(...beginnings.splice(-2, 1));
  const guessed = beginnings.filter((before) => lengthOf(before) < run.length).flatMap(withUnknown);
  return [...known, ...guessed.slice(0, MOST_GUESSES)];
}

/** A word that is one name or one keyword is not cut. After that, declared names are kept whole. */
export function rankOf(split: Split): number {
  if (split.some(({ kind }) => kind === "unknown")) return -1;
  const declared = split.filter(({ kind }) => kind === "declared");
  const inNames = lengthOf(declared) * LONGEST_RUN - declared.length;
  return split.length === 1 ? LONGEST_RUN ** 2 + inNames : inNames;
}

function lengthOf(split: Split): number {
  return split.reduce((sum, { text }) => sum + text.length, 0);
}

/** For each index, the ways to cut the rest of the run into known pieces. */
function endingsOf(run: string, piecesAt: (at: number) => Piece[]): Split[][] {
  const endings: Split[][] = [];
  endings[run.length] = [[]];
  for (let at = run.length - 1; at >= 0; at--) {
    endings[at] = piecesAt(at)
      .flatMap((piece) =>
        (endings[at + piece.text.length] ?? [])
          .filter(([next]) => !isOneKeyword(piece, next))
          .map((rest) => [piece, ...rest]),
      )
      .slice(0, MOST_SPLITS);
  }
  return endings;
}

/** Such as 不 and 包含, which are never meant apart. */
function isOneKeyword(piece: Piece, next: Piece | undefined): boolean {
  return (
    piece.kind === "keyword" &&
    next?.kind === "keyword" &&
    meaningsOf(piece.text + next.text, "inside").length > 0
  );
}

/** The pieces that can start at an index, the longest first. */
function knownPieces(run: string, at: number, names: DeclaredNames, position: Position): Piece[] {
  const pieces: Piece[] = [];
  const isInsideLatin = /^[\w.]{2}$/.test(run.slice(Math.max(0, at - 1), at + 1));
  if (isInsideLatin) return pieces;
  const number = NUMBER.exec(run.slice(at))?.[0];
  const latin = /^[a-z]+/i.exec(run.slice(at))?.[0];
  for (let to = run.length; to > at; to--) {
    const text = run.slice(at, to);
    if (names.has(text.normalize("NFC"))) pieces.push({ text, kind: "declared" });
    if (text === number) pieces.push({ text, kind: "number" });
    const isKeyword =
      text === latin
        ? KEYWORDS.has(text.toLowerCase())
        : text.length <= LONGEST_KEYWORD && meaningsOf(text, position).length > 0;
    if (isKeyword) pieces.push({ text, kind: "keyword" });
  }
  return pieces;
}

export function hasNumber(split: Split): boolean {
  return split.some(({ kind }) => kind === "number");
}
