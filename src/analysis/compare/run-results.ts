import type { Result } from "../diff/flip.ts";
import type { Proportion } from "../statistics.ts";

/** Whether a row is a hit, a miss, or (null) does not count. */
export type Measure = (result: Result) => boolean | null;

/** A run's verdicts at two numbers a row: its conversation, and which of the few distinct results it got. */
export class RunResults {
  readonly #results: Result[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #resultOfRow: number[] = [];
  readonly #conversationOfRow: number[] = [];
  conversations = 0;

  /** Conversations are numbered from 0. */
  add({ outcome, score, rules }: Result, conversation: number): void {
    const result = { outcome, score, rules };
    const key = JSON.stringify(result);
    const number = this.#numbers.get(key) ?? this.#results.push(result) - 1;
    this.#numbers.set(key, number);
    this.#resultOfRow.push(number);
    this.#conversationOfRow.push(conversation);
    this.conversations = Math.max(this.conversations, conversation + 1);
  }

  get rows(): number {
    return this.#resultOfRow.length;
  }

  at(row: number): { result: Result; conversation: number } {
    return {
      result: this.#results[this.#resultOfRow[row] as number] as Result,
      conversation: this.#conversationOfRow[row] as number,
    };
  }

  /** Gives each conversation's hits among its rows that count. One that the run lacks has none. */
  measured(measure: Measure): (conversation: number) => Proportion {
    const ofResult = this.#results.map(measure);
    const [hits, totals] = [new Uint32Array(this.conversations), new Uint32Array(this.conversations)];
    for (const [row, conversation] of this.#conversationOfRow.entries()) {
      const isHit = ofResult[this.#resultOfRow[row] as number];
      if (isHit === null) continue;
      totals[conversation] = (totals[conversation] ?? 0) + 1;
      if (isHit) hits[conversation] = (hits[conversation] ?? 0) + 1;
    }
    return (conversation) => ({ hits: hits[conversation] ?? 0, total: totals[conversation] ?? 0 });
  }
}
