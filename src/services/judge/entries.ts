import type { Json } from "../../model/json.ts";
import { sentencesOf } from "../../text/pieces/sentences.ts";

/** What one request holds of a graded part. The entries are the values of an enum, which servers limit. */
const PIECE = { characters: 24_000, entries: 400 };

const ENTRY_TEXT = /.{1,2000}/gsu;

/** What the judge can cite by number: each sentence of a text, or each card, question or call of a list. */
export function entriesOf(part: Json | undefined): Json[] {
  if (typeof part !== "string") return Array.isArray(part) ? part : [];
  // An entry runs up to the next sentence, so no blank, line break or line of symbols is lost.
  let searched = 0;
  const starts = sentencesOf(part).map((sentence) => {
    const start = part.indexOf(sentence, searched);
    searched = start + sentence.length;
    return start;
  });
  return [0, ...starts.slice(1)].flatMap(
    (start, at) => part.slice(start, starts[at + 1]).match(ENTRY_TEXT) ?? [],
  );
}

/** The entries in order, in as few requests as hold them. Even an empty part is one piece. */
export function intoPieces(entries: Json[]): Json[][] {
  let [piece, length]: [Json[], number] = [[], 0];
  const pieces = [piece];
  for (const entry of entries) {
    const added = textOfEntry(entry).length;
    if (piece.length === PIECE.entries || (piece.length > 0 && length + added > PIECE.characters)) {
      [piece, length] = [[], 0];
      pieces.push(piece);
    }
    piece.push(entry);
    length += added;
  }
  return pieces;
}

export function textOfEntry(entry: Json): string {
  return typeof entry === "string" ? entry : JSON.stringify(entry);
}
