import type { Language } from "../../model/language.ts";
import type { Row } from "../../model/row.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import type { Outcome, Verdict } from "../../model/verdict.ts";
import { flipOf, type RuleFlip, statusOf } from "./flip.ts";
import { createFlipTally, exampleMaker, type FlipExample, type Flips } from "./flips.ts";
import { createUndecidedTally, type Undecided } from "./undecided.ts";

export interface Totals {
  outcomes: Record<Outcome, number>;
  redlines: number;
}

export interface ClusterMove {
  key: string;
  before: number;
  after: number;
  /** Rows that joined it, and rows that left it. */
  gained: number;
  lost: number;
  examples: { gained: FlipExample[]; lost: FlipExample[] };
}

/** What a change of rules does to the same rows. */
export interface Effects extends Flips {
  rows: number;
  totals: { before: Totals; after: Totals };
  /** Only those that rows joined or left, the most moved first. */
  clusters: ClusterMove[];
  undecided: Undecided;
}

export interface EffectTally {
  add(row: Row, before: Verdict, after: Verdict): void;
  effects(): Effects;
}

const CLUSTER_EXAMPLES = 3;

/** Folds each row's two verdicts, in memory that does not grow with the log. */
export function createEffectTally(
  old: Ruleset,
  now: Ruleset,
  { examples, language }: { examples: number; language: Language },
): EffectTally {
  const flips = createFlipTally(language, examples);
  const exampleOf = exampleMaker(language);
  const undecided = createUndecidedTally(old, now);
  const totals = { before: emptyTotals(), after: emptyTotals() };
  const clusters = new Map<string, ClusterMove>();
  let rows = 0;

  function clusterOf(key: string): ClusterMove {
    const cluster = clusters.get(key) ?? {
      key,
      before: 0,
      after: 0,
      gained: 0,
      lost: 0,
      examples: { gained: [], lost: [] },
    };
    clusters.set(key, cluster);
    return cluster;
  }

  function count(side: "before" | "after", row: Row, verdicts: Record<typeof side, Verdict>): void {
    const { before, after } = verdicts;
    const [move, other] = side === "after" ? (["gained", before] as const) : (["lost", after] as const);
    totals[side].outcomes[verdicts[side].outcome]++;
    if (verdicts[side].redline) totals[side].redlines++;
    for (const key of verdicts[side].clusters) {
      const cluster = clusterOf(key);
      cluster[side]++;
      if (other.clusters.includes(key) || ++cluster[move] > CLUSTER_EXAMPLES) continue;
      const rule = key.slice(key.indexOf("::") + 2);
      const flip: RuleFlip = { rule, before: statusOf(before, rule), after: statusOf(after, rule) };
      cluster.examples[move].push(exampleOf(row, [flip], before, after));
    }
  }

  return {
    add(row, before, after) {
      rows++;
      count("before", row, { before, after });
      count("after", row, { before, after });
      const flip = flipOf(before, after);
      if (flip) flips.add(row, flip, before, after);
      undecided.add(before, after);
    },
    effects: () => ({
      rows,
      totals,
      ...flips.figures(),
      clusters: [...clusters.values()]
        .filter(({ gained, lost }) => gained + lost > 0)
        .sort((a, b) => b.gained + b.lost - a.gained - a.lost || (a.key < b.key ? -1 : 1)),
      undecided: undecided.figures(),
    }),
  };
}

function emptyTotals(): Totals {
  return { outcomes: { PASS: 0, FAIL: 0, UNDECIDED: 0 }, redlines: 0 };
}
