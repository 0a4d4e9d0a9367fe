import { Numbering } from "../ingest/numbering.ts";
import type { CleanConversations } from "../model/figures/conversations.ts";
import type { ReadReport } from "../model/figures/reading.ts";
import type { Row } from "../model/row.ts";
import type { Outcome } from "../model/verdict.ts";
import type { StoredRun } from "../store/runs/open.ts";
import { sum, wilson } from "./statistics.ts";

/** A conversation takes the highest rank among its rows. */
const RANKS: Record<Outcome, number> = { PASS: 1, UNDECIDED: 2, FAIL: 3 };
const UNSEEN = 0;

/** Counts conversations by their worst row, exactly and in any order. It keeps some 25 bytes for each. */
export class ConversationOutcomes {
  readonly #numbers = new Numbering();
  readonly #counts = new Uint32Array(RANKS.FAIL + 1);
  #ranks = new Uint8Array(1024);
  #hasExcerpts = false;

  add({ sessionId, excerpt }: Row, outcome: Outcome): void {
    this.#hasExcerpts ||= excerpt !== undefined && (excerpt.position > 1 || excerpt.last === false);
    const number = sessionId === null ? undefined : this.#numbers.numberOf(sessionId);
    const [was, rank] = [number === undefined ? UNSEEN : (this.#ranks[number] ?? UNSEEN), RANKS[outcome]];
    if (rank <= was) return;
    if (was !== UNSEEN) this.#counts[was] = this.#countOf(was) - 1;
    this.#counts[rank] = this.#countOf(rank) + 1;
    if (number !== undefined) this.#remember(number, rank);
  }

  get total(): number {
    return sum(this.#counts);
  }

  /** `rowsAreDrawn`: the rows are a sample that does not take conversations whole. */
  figures(rowsAreDrawn = false): CleanConversations | null {
    const { total } = this;
    if (total === 0 || this.#hasExcerpts || (rowsAreDrawn && this.#numbers.size > 0)) return null;
    const clean = this.#countOf(RANKS.PASS);
    return {
      clean,
      failing: this.#countOf(RANKS.FAIL),
      undecided: this.#countOf(RANKS.UNDECIDED),
      rate: clean / total,
      interval: wilson(clean / total, total),
    };
  }

  #countOf(rank: number): number {
    return this.#counts[rank] ?? 0;
  }

  #remember(number: number, rank: number): void {
    if (number === this.#ranks.length) {
      const grown = new Uint8Array(2 * number);
      grown.set(this.#ranks);
      this.#ranks = grown;
    }
    this.#ranks[number] = rank;
  }
}

/** Whether a sample of this size leaves some of the logs' rows out. */
export function isDrawnFrom({ logs }: ReadReport, sample: number | null | undefined): boolean {
  return (sample ?? Infinity) < sum(logs.map(({ rows }) => rows));
}

/** Gives the figure to a run of the first release, which did not store it. The folder stays as it is. */
export async function addCleanConversations(run: StoredRun): Promise<void> {
  const { summary } = run;
  if (summary.cleanConversations !== undefined) return;
  const outcomes = new ConversationOutcomes();
  for await (const { row, verdict } of run.rows()) outcomes.add(row, verdict.outcome);
  summary.cleanConversations = outcomes.figures(isDrawnFrom(summary.read, summary.sample));
}
