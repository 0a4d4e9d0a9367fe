import type { Accuracy, Measurement } from "../../model/figures/misses.ts";
import type { Row } from "../../model/row.ts";
import type { Rule, Ruleset } from "../../model/ruleset.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { Labels } from "../../store/labels/apply.ts";
import type { Label } from "../../store/labels/format.ts";
import { type Confusion, cellOf, emptyConfusion, sizeOf } from "./agreement.ts";
import { measurementOf } from "./measurement.ts";
import { estimateAccuracy } from "./misses.ts";

export interface CheckDisagreement {
  rowId: string;
  /** FAIL for a row that the rule missed, PASS for a false alarm. */
  label: Label;
  query: string;
  answer: string;
}

/** How a rule of checks compares with the labels on it. */
export interface CheckCalibration extends Accuracy {
  rule: string;
  title: string | null;
  /** How many rows of the run it failed. */
  failed: number;
  /** Where the figures come from. Null without a labelled draw. */
  measured: Measurement | null;
  /** Every label, however its row was chosen, against the verdicts of this run. */
  labelled: Confusion;
  disagreements: CheckDisagreement[];
}

export class CheckTally {
  readonly #rule: Rule;
  readonly #labels: Labels;
  readonly #labelled = emptyConfusion();
  readonly #disagreements: CheckDisagreement[] = [];
  readonly #labelledRows = new Set<string>();
  readonly #counts = { rows: 0, failed: 0, modelLabels: 0 };

  constructor(rule: Rule, labels: Labels) {
    this.#rule = rule;
    this.#labels = labels;
  }

  add(row: Row, verdict: Verdict): void {
    const status = verdict.rules[this.#rule.id] === "FAIL" ? "FAIL" : "PASS";
    this.#counts.rows++;
    if (status === "FAIL") this.#counts.failed++;
    const { label, model } = this.#labels.marksOn(row)?.get(this.#rule.id) ?? {};
    if (!label) return;
    if (model) this.#counts.modelLabels++;
    this.#labelledRows.add(row.rowId);
    this.#labelled[cellOf(status, label)]++;
    if (label !== status)
      this.#disagreements.push({ rowId: row.rowId, label, query: row.query, answer: row.answer });
  }

  result(ruleset: Ruleset): CheckCalibration {
    const drawn = this.#labels.drawn.filter(({ rowId }) => this.#labelledRows.has(rowId));
    const measured = this.#census() ?? measurementOf(this.#rule, ruleset, drawn);
    return {
      rule: this.#rule.id,
      title: this.#rule.title,
      precision: measured?.precision ?? null,
      recall: measured?.recall ?? null,
      missed: measured?.missed ?? null,
      failed: this.#counts.failed,
      measured,
      labelled: this.#labelled,
      disagreements: this.#disagreements,
    };
  }

  /** Labels on every row are no biased choice, however they came about. */
  #census(): Measurement | undefined {
    const { rows, failed, modelLabels } = this.#counts;
    if (rows === 0 || sizeOf(this.#labelled) < rows) return undefined;
    const { bothFail, missed } = this.#labelled;
    const rest = { rows: rows - failed, labelled: rows - failed, breaking: missed };
    const accuracy = estimateAccuracy({ rows: failed, labelled: failed, breaking: bothFail }, [rest]);
    return { ...accuracy, rows, labels: rows, modelLabels, ruleChanged: false };
  }
}
