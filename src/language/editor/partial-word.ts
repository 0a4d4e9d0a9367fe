import type { DeclaredNames } from "../parse/declared-names.ts";
import { tokenize } from "../parse/lexer.ts";
import { readStatement } from "../parse/reading.ts";
import { Name, type Token } from "../parse/tokens.ts";

const LONGEST_PARTIAL = 12;

/** The beginning of a statement, in the grammar's keywords. */
export function readPrefix(written: Token[], names: DeclaredNames): Token[] {
  return written.length > 0 ? readStatement(written, names).tokens : [];
}

/**
 * Chinese needs no blanks, so the word being typed may begin anywhere in the run of letters at the cursor.
 * Gives each place at which all before it is understood, the longest partial word first.
 */
export function* cutsOf(
  run: string,
  runStart: number,
  before: Token[],
  names: DeclaredNames,
): Generator<{ prefix: Token[]; partial: string }> {
  if (!/\p{Script=Han}/u.test(run)) return;
  const isUnknown = ({ tokenType, image, startOffset }: Token): boolean =>
    startOffset >= runStart && tokenType === Name && !names.has(image);
  for (let cut = Math.max(0, run.length - LONGEST_PARTIAL); cut <= run.length; cut++) {
    const head = tokenize(run.slice(0, cut)).tokens.map((token) => ({
      ...token,
      startOffset: runStart + token.startOffset,
    }));
    const prefix = readPrefix([...before, ...head], names);
    if (!prefix.some(isUnknown)) yield { prefix, partial: run.slice(cut) };
  }
}
