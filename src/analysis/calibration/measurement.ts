import { ownRules } from "../../engine/examples.ts";
import type { RuleFigures } from "../../model/figures/compliance.ts";
import type { Measurement } from "../../model/figures/misses.ts";
import { meaningOf } from "../../model/meaning.ts";
import type { Rule, Ruleset } from "../../model/ruleset.ts";
import { conditionsOf } from "../../model/walk.ts";
import type { DrawnLine } from "../../store/labels/apply.ts";
import { fingerprint } from "../../store/labels/fingerprint.ts";
import { sum } from "../statistics.ts";
import { estimateAccuracy, type Stratum } from "./misses.ts";

/**
 * What a label file records of a weighted draw, so that the labels alone give the figures: in any later run,
 * and after the rule has changed.
 */
export interface Draw {
  /** The `behaviourOf` the rule, when the rows were drawn. */
  behaviour: string;
  /** Tells apart the logs that were drawn from. */
  log: string;
  /** How many rows each stratum holds. */
  sizes: number[];
}

export function nameOfDraw({ behaviour, log, sizes }: Draw): string {
  return `${behaviour}-${log}-${sizes.join("/")}`;
}

function drawNamed(name: string): Draw | undefined {
  const [, behaviour, log, sizes] = /^(\w+)-(\w+)-(\d{1,10}(?:\/\d{1,10}){1,9})$/.exec(name) ?? [];
  return behaviour && log && sizes ? { behaviour, log, sizes: sizes.split("/").map(Number) } : undefined;
}

/** Changes with all that decides which rows the rule fails: its checks, its `when`, its lists and its intents. */
export function behaviourOf(rule: Rule, { lists, intents }: Ruleset): string {
  const scope = rule.for.length + rule.except.length > 0 ? intents : [];
  return fingerprint([
    rule.checks.map(({ kind }) => kind),
    conditionsOf(rule).map((condition) => meaningOf(condition, lists)),
    [rule.for, rule.except, rule.clauses.map(({ text }) => text)],
    scope.map(({ id, when, continues, means }) => [id, when && meaningOf(when, lists), continues, means]),
  ]);
}

/** The figures of the best draw: one of the rule as it is now, and of those the one with the most labels. */
export function measurementOf(rule: Rule, ruleset: Ruleset, drawn: readonly DrawnLine[]): Measurement | null {
  const lines = drawn.filter((line) => line.rule === rule.id && line.label);
  const behaviour = behaviourOf(rule, ruleset);
  const [best] = [...new Set(lines.map(({ draw }) => draw))]
    .flatMap((name) => {
      const draw = drawNamed(name);
      const own = withoutRepeats(lines.filter((line) => line.draw === name));
      return draw ? { draw, own, ruleChanged: draw.behaviour !== behaviour } : [];
    })
    .sort((a, b) => Number(a.ruleChanged) - Number(b.ruleChanged) || b.own.length - a.own.length);
  if (!best) return null;
  const strata = best.draw.sizes.map((rows, at): Stratum => {
    const labelled = best.own.filter(({ stratum }) => stratum === String(at));
    return {
      rows,
      labelled: labelled.length,
      breaking: labelled.filter(({ label }) => label === "FAIL").length,
    };
  });
  return {
    ...estimateAccuracy(strata[0] as Stratum, strata.slice(1)),
    rows: sum(best.draw.sizes),
    labels: sum(strata.map(({ labelled }) => labelled)),
    modelLabels: best.own.filter(({ model }) => model).length,
    ruleChanged: best.ruleChanged,
  };
}

/** The rules' figures, with each measurement that the labels hold. The owner's other rules of checks get null. */
export function withMeasurements(
  figures: RuleFigures[],
  ruleset: Ruleset,
  drawn: readonly DrawnLine[],
): RuleFigures[] {
  const unmeasured = new Set(ownRules(ruleset).filter(({ clauses }) => clauses.length === 0));
  return figures.map((each) => {
    const rule = ruleset.rules.find(({ id }) => id === each.id);
    const measured = rule && measurementOf(rule, ruleset, drawn);
    return measured || (rule && unmeasured.has(rule)) ? { ...each, measured } : each;
  });
}

/** A row counts once, and not at all if its labels contradict each other. */
function withoutRepeats(lines: DrawnLine[]): DrawnLine[] {
  const last = new Map(lines.map((line) => [line.rowId, line]));
  const disputed = new Set(
    lines.flatMap(({ rowId, label }) => (last.get(rowId)?.label === label ? [] : rowId)),
  );
  return [...last.values()].filter(({ rowId }) => !disputed.has(rowId));
}
