import type { Row } from "../../model/row.ts";
import type { Rule, Ruleset } from "../../model/ruleset.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { Labels } from "../../store/labels/apply.ts";
import { fingerprint } from "../../store/labels/fingerprint.ts";
import type { LabelRecord } from "../../store/labels/format.ts";
import { behaviourOf, nameOfDraw } from "./measurement.ts";
import { Resemblance } from "./resemblance.ts";
import { type Candidate, drawOrder, stratify } from "./strata.ts";

/** A drawn row, by its place among the graded rows, with what its line of the label file records. */
export interface DrawnRow {
  index: number;
  cells: Required<Pick<LabelRecord, "chance" | "draw" | "stratum">>;
}

/** The draw for one rule on one log. */
export interface WeightedDraw {
  name: string;
  /** The next rows, past those of this draw that have a label already. */
  next(count: number, labels?: Pick<Labels, "drawn">): DrawnRow[];
}

type Graded = { row: Row; verdict: Verdict };

/** `rows` is read twice. Of each row only its ID and two numbers are kept. */
export async function planDraw(
  rule: Rule,
  ruleset: Ruleset,
  rows: () => AsyncIterable<Graded> | Iterable<Graded>,
): Promise<WeightedDraw> {
  const fails = ({ rules }: Verdict): boolean => rules[rule.id] === "FAIL";
  const resemblance = new Resemblance();
  for await (const { row, verdict } of rows()) resemblance.count(row, fails(verdict));
  const candidates: Candidate[] = [];
  for await (const { row, verdict } of rows())
    candidates.push({ rowId: row.rowId, failed: fails(verdict), resemblance: resemblance.score(row) });

  const strata = stratify(candidates);
  const sizes = strata.map((members) => members.length);
  const behaviour = behaviourOf(rule, ruleset);
  const log = fingerprint(strata.map((members) => members.map((index) => candidates[index]?.rowId ?? "")));
  const name = nameOfDraw({ behaviour, log, sizes });
  return {
    name,
    next(count, labels) {
      const lines = (labels?.drawn ?? []).filter((line) => line.draw === name && line.rule === rule.id);
      const labelled = new Set(lines.flatMap(({ rowId, label }) => (label ? rowId : [])));
      // Each form of the rule has its own order, so its sample owes nothing to the rows that taught it.
      const picks = drawOrder(candidates, strata, `${rule.id} ${behaviour}`, count + labelled.size);
      const drawnFrom = sizes.map((_, at) => picks.filter(({ stratum }) => stratum === at).length);
      return picks
        .filter(({ index }) => !labelled.has(candidates[index]?.rowId ?? ""))
        .slice(0, count)
        .map(({ index, stratum }) => {
          const chance = Number(((drawnFrom[stratum] ?? 0) / (sizes[stratum] ?? 1)).toPrecision(4));
          return { index, cells: { chance, draw: name, stratum } };
        });
    },
  };
}
