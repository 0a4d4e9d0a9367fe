import { NumberList } from "../../ingest/number-list.ts";
import { hash32 } from "../../text/hash32.ts";
import { sentencesOf } from "../../text/pieces/sentences.ts";
import { columnsOf } from "../../text/width.ts";

/** A sentence that the agent says in many answers. */
export interface CannedSentence {
  text: string;
  rows: number[];
}

/** In columns, of which a Chinese character fills two. A shorter sentence is repeated by chance. */
const SHORTEST = 20;
const LONGEST = 200;
const HEADING_OR_FIELD = /[:：]$|\*\*|\|/;
const FEWEST_ROWS = 3;
const LEAST_SHARE = 0.003;
const MOST_FOUND = 6;

export function longSentences(answer: string): string[] {
  return sentencesOf(answer)
    .map((sentence) => sentence.replace(/^(?:[-*•>#]+\s+|\d+[.、)]\s+)/, ""))
    .filter((sentence) => sentence.length <= LONGEST && columnsOf(sentence) >= SHORTEST)
    .filter((sentence) => !HEADING_OR_FIELD.test(sentence));
}

/** Notes the sentences of every answer by their hashes, so that the answers need not be kept. */
export class SentenceTally {
  readonly #hashes = new NumberList();
  readonly #rows = new NumberList();
  #answers = 0;

  add(sentences: string[]): void {
    for (const sentence of new Set(sentences)) {
      this.#hashes.push(hash32(sentence));
      this.#rows.push(this.#answers);
    }
    this.#answers++;
  }

  /** The commonest of the sentences that some answers hold. Of those that come together, one stands for all. */
  commonest(answers: string[][]): CannedSentence[] {
    const found = new Map<number, CannedSentence>(
      answers.flat().map((text) => [hash32(text), { text, rows: [] }]),
    );
    for (let at = 0; at < this.#hashes.length; at++)
      found.get(this.#hashes.at(at))?.rows.push(this.#rows.at(at));
    const fewest = Math.max(FEWEST_ROWS, LEAST_SHARE * this.#answers);
    const common = [...found.values()].filter(({ rows }) => rows.length >= fewest);
    const chosen: CannedSentence[] = [];
    const shown = new Set<number>();
    for (const sentence of common.sort(
      (a, b) => b.rows.length - a.rows.length || b.text.length - a.text.length,
    )) {
      if (sentence.rows.filter((row) => shown.has(row)).length > 0.8 * sentence.rows.length) continue;
      if (chosen.push(sentence) === MOST_FOUND) break;
      for (const row of sentence.rows) shown.add(row);
    }
    return chosen;
  }
}
