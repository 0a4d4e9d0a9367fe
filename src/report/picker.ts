import { dimensionsOf, groupKey } from "../analysis/breakdowns.ts";
import { scatter } from "../analysis/conversations.ts";
import type { Row } from "../model/row.ts";
import type { Verdict } from "../model/verdict.ts";
import { WAIVED } from "../model/waiver.ts";

/** Chooses, as rows go by, those that a report will embed. It keeps only their numbers. */
export interface Picker {
  add(row: Row, verdict: Verdict): void;
  /** Rows counted from 0, the one most worth showing first. */
  picked(): number[];
}

const MOST_ROWS = 10_000;
const ROWS_PER_FIGURE = 20;
/** So many rows of each cluster are shown even when redlines alone would fill the page. */
const RESERVED_PER_CLUSTER = 3;
const MOST_FIGURES = 2000;
const FAILING_PER_OTHER = 3;

export function createPicker(columns: string[]): Picker {
  const redlines = new EvenSample();
  const outcomes = { FAIL: new EvenSample(), UNDECIDED: new EvenSample(), PASS: new EvenSample() };
  const clusters = new FirstRows();
  const triggers = new FirstRows();
  const statuses = new FirstRows();
  const scores = new FirstRows();
  const groups = dimensionsOf(columns).map((dimension) => ({ dimension, rows: new FirstRows() }));
  let next = 0;

  return {
    add(row, verdict) {
      const index = next++;
      (verdict.redline ? redlines : outcomes[verdict.outcome]).add(index);
      scores.add(verdict.score, index);
      for (const key of verdict.clusters) clusters.add(key, index);
      for (const { rule, status, cause, evidence } of verdict.findings) {
        if (status !== "FAIL") statuses.add(`${rule} ${cause === WAIVED ? cause : status}`, index);
        else if (evidence[0]?.trigger) triggers.add(`${rule} ${evidence[0].trigger}`, index);
      }
      for (const { dimension, rows } of groups) rows.add(groupKey(dimension, row, verdict), index);
    },
    picked() {
      const figures = [clusters, triggers, statuses, scores, ...groups.map(({ rows }) => rows)];
      const failing = dealt(outcomes.FAIL.rows(), FAILING_PER_OTHER);
      const order = new Set([
        ...inTurns(clusters.lists().map((rows) => rows.slice(0, RESERVED_PER_CLUSTER))),
        ...redlines.rows(),
        ...inTurns(figures.flatMap((figure) => figure.lists())),
        ...inTurns([...failing, outcomes.UNDECIDED.rows(), outcomes.PASS.rows()]),
      ]);
      return [...order].slice(0, MOST_ROWS);
    },
  };
}

/** The first few rows behind each figure, so that none leads to an empty list. */
class FirstRows {
  private readonly rows = new Map<unknown, number[]>();

  add(figure: unknown, index: number): void {
    const rows = this.rows.get(figure);
    if (rows && rows.length < ROWS_PER_FIGURE) rows.push(index);
    else if (!rows && this.rows.size < MOST_FIGURES) this.rows.set(figure, [index]);
  }

  lists(): number[][] {
    return [...this.rows.values()];
  }
}

/** Rows from all over the log: those whose numbers have the lowest hashes. */
class EvenSample {
  private kept: number[] = [];
  private highestHash = Number.POSITIVE_INFINITY;

  add(index: number): void {
    if (scatter(index) > this.highestHash) return;
    if (this.kept.push(index) < 2 * MOST_ROWS) return;
    this.kept = this.rows();
    this.highestHash = scatter(this.kept.at(-1) ?? 0);
  }

  rows(): number[] {
    return this.kept.toSorted((a, b) => scatter(a) - scatter(b)).slice(0, MOST_ROWS);
  }
}

function dealt(rows: number[], hands: number): number[][] {
  return Array.from({ length: hands }, (_, hand) => rows.filter((_row, at) => at % hands === hand));
}

/** The first of each list, then the second of each, and so on. */
function inTurns(lists: number[][]): number[] {
  const longest = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length: longest }, (_, at) => lists.flatMap((list) => list[at] ?? [])).flat();
}
