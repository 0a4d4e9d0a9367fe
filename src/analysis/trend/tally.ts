import { keyOfSeries, type Series } from "../../model/figures/trend.ts";
import type { Rule } from "../../model/ruleset.ts";
import { FAULT_CLASSES } from "../../model/tool.ts";
import type { Outcome } from "../../model/verdict.ts";
import type { Span } from "../../store/runs/lines.ts";
import { INDEXED_FIGURES, type RowResult } from "../../store/runs/row-result.ts";
import { addConversation, noSums, type Sums } from "./chance.ts";

/** Where a row lies: its run's place in the trend, its own place in the run, and its two lines. */
export interface RowReference {
  run: number;
  index: number;
  row: Span;
  verdict: Span;
}

export interface PeriodTally {
  outcomes: Record<Outcome, number>;
  /** For each run with rows in the period, the time of its last one. */
  runs: Map<number, number>;
  /** By the number of a series. */
  sums: Sums[];
  /** By the number of a series: some of the rows that count against it. */
  examples: RowReference[][];
}

/** What one row adds to the figures. */
export interface Contribution {
  outcome: Outcome;
  /** Triples: the number of a series, its failures and its trials. */
  counts: number[];
  /** The numbers of the series that it counts against. */
  failing: number[];
}

const EXAMPLES_PER_POINT = 16;
const MOST_EXAMPLES = 15_000;

/** Adds rows up by period. Series are numbered, as each row adds to dozens of them. */
export class TrendTally {
  readonly series: Series[] = [];
  /** By the number of each period's first day. */
  readonly periods = new Map<number, PeriodTally>();
  readonly #numbers = new Map<string, number>();
  readonly #passRate = this.numberOf({ kind: "passRate", id: "" });
  #examplesPerPoint = EXAMPLES_PER_POINT;
  #examples = 0;
  /** Scratch space for one conversation, by the number of a series. */
  readonly #fails: number[] = [];
  readonly #trials: number[] = [];

  numberOf(series: Series): number {
    const key = keyOfSeries(series);
    const number = this.#numbers.get(key) ?? this.series.push(series) - 1;
    this.#numbers.set(key, number);
    return number;
  }

  periodAt(day: number): PeriodTally {
    let period = this.periods.get(day);
    if (!period) {
      period = { outcomes: { PASS: 0, FAIL: 0, UNDECIDED: 0 }, runs: new Map(), sums: [], examples: [] };
      this.periods.set(day, period);
    }
    return period;
  }

  /** Gives the function that reads the results of a run of these rules. */
  contributions(rules: Rule[]): (result: RowResult) => Contribution {
    const ofRules = rules.map(({ id }) => this.numberOf({ kind: "rule", id }));
    const ofFaults = FAULT_CLASSES.map((id) => this.numberOf({ kind: "fault", id }));
    const ofTools = INDEXED_FIGURES.map((id) => this.numberOf({ kind: "tool", id }));
    return ([outcome, ruleLetters, clusters, faultLetters = "", tools = []]) => {
      const [counts, failing]: [number[], number[]] = [[], []];
      const count = (series: number, fails: number, trials = 1): void => {
        if (trials > 0) counts.push(series, fails, trials);
        if (fails > 0) failing.push(series);
      };
      const countLetters = (letters: string, series: number[]): void => {
        for (let at = 0; at < letters.length; at++)
          if (letters[at] !== "-") count(series[at] as number, Number(letters[at] === "F"));
      };
      count(this.#passRate, Number(outcome !== "PASS"));
      countLetters(ruleLetters, ofRules);
      countLetters(faultLetters, ofFaults);
      for (const id of clusters) count(this.numberOf({ kind: "cluster", id }), 1);
      for (const [at, [right, of]] of tools.entries()) count(ofTools[at] as number, of - right, of);
      return { outcome, counts, failing };
    };
  }

  /** Adds the rows that one conversation has in one period. */
  addConversation(period: PeriodTally, rows: Contribution[]): void {
    const [fails, trials] = [this.#fails, this.#trials];
    while (trials.length < this.series.length) fails[trials.push(0) - 1] = 0;
    const touched: number[] = [];
    for (const { outcome, counts } of rows) {
      period.outcomes[outcome]++;
      for (let at = 0; at < counts.length; at += 3) {
        const series = counts[at] as number;
        if (trials[series] === 0) touched.push(series);
        (fails[series] as number) += counts[at + 1] as number;
        (trials[series] as number) += counts[at + 2] as number;
      }
    }
    for (const series of touched) {
      const outOf = this.series[series]?.kind === "cluster" ? rows.length : (trials[series] as number);
      period.sums[series] ??= noSums();
      addConversation(period.sums[series], fails[series] as number, outOf);
      fails[series] = 0;
      trials[series] = 0;
    }
  }

  /** A cluster is counted out of all rows, those of the conversations that never touched it too. */
  sumsOf(period: PeriodTally, series: Series): Sums {
    const own = period.sums[this.numberOf(series)] ?? noSums();
    const { trials, trialsSquared } = series.kind === "cluster" ? (period.sums[this.#passRate] as Sums) : own;
    return { ...own, trials, trialsSquared };
  }

  /** Keeps the row for each of these series that has room. The more points there are, the fewer rows each keeps. */
  offerExample(period: PeriodTally, failing: number[], reference: () => RowReference): void {
    let made: RowReference | undefined;
    for (const series of failing) {
      period.examples[series] ??= [];
      if (period.examples[series].length >= this.#examplesPerPoint) continue;
      made ??= reference();
      period.examples[series].push(made);
      this.#examples++;
    }
    if (this.#examples <= MOST_EXAMPLES || this.#examplesPerPoint === 1) return;
    this.#examplesPerPoint /= 2;
    this.#examples = 0;
    for (const rows of [...this.periods.values()].flatMap(({ examples }) => examples.filter(Boolean))) {
      rows.splice(this.#examplesPerPoint);
      this.#examples += rows.length;
    }
  }
}
