import type { Estimate } from "../../model/figures/misses.ts";
import type { Rule } from "../../model/ruleset.ts";
import type { Finding, Verdict } from "../../model/verdict.ts";
import {
  type Agreement,
  agreementOf,
  type Confusion,
  type Counts,
  cellOf,
  correctedPassRate,
  emptyConfusion,
  sizeOf,
} from "./agreement.ts";

type Label = "PASS" | "FAIL";

export interface Disagreement {
  rowId: string;
  judge: Label;
  person: Label;
  /** The judge's. */
  reason: string;
  query: string;
}

export type Trust = "trusted" | "not_trusted" | "needs_labels";

export interface RuleCalibration extends Agreement {
  rule: string;
  title: string | null;
  /** The rows of the run that the judge passed and failed. */
  judged: Counts;
  /** The labels drawn at random. Every estimate rests on these alone. */
  sample: Confusion;
  /** Labels chosen in any other way. */
  otherLabels: Confusion;
  /** Labels on rows that the judge did not pass or fail. */
  notCompared: number;
  /** Rows where the run itself used a label, so that the judge's verdict is not known. */
  overruled: number;
  /** Among all the rows that passed or failed the rule, by whatever means. */
  passRate: number | null;
  correctedPassRate: Estimate | null;
  trust: Trust;
  disagreements: Disagreement[];
}

/** The kappa from which agreement is usually called substantial. */
export const GOOD_KAPPA = 0.6;

/** Trust needs at least so many sampled rows that people passed, and as many that they failed. */
export const ENOUGH_OF_EACH = 10;

type Tallied = Pick<
  RuleCalibration,
  "judged" | "sample" | "otherLabels" | "notCompared" | "overruled" | "disagreements"
> & { others: Counts };

/** The finding, if it was the judge that passed or failed this rule. */
export function judgeFinding(verdict: Verdict, rule: string): (Finding & { status: Label }) | undefined {
  return verdict.findings.find(
    (finding): finding is Finding & { status: Label } =>
      finding.rule === rule &&
      finding.by === "judge" &&
      (finding.status === "PASS" || finding.status === "FAIL"),
  );
}

export interface CalibrationTally {
  add(verdict: Verdict, query: string, labels?: ReadonlyMap<string, { label: Label; random: boolean }>): void;
  rules(): RuleCalibration[];
}

export function createCalibrationTally(rules: Rule[]): CalibrationTally {
  const tallies = rules.map((rule): [Rule, Tallied] => [
    rule,
    {
      judged: { pass: 0, fail: 0 },
      others: { pass: 0, fail: 0 },
      sample: emptyConfusion(),
      otherLabels: emptyConfusion(),
      notCompared: 0,
      overruled: 0,
      disagreements: [],
    },
  ]);
  return {
    add(verdict, query, labels) {
      for (const [{ id }, tally] of tallies) {
        const finding = judgeFinding(verdict, id);
        const status = verdict.rules[id];
        const counts = finding ? tally.judged : tally.others;
        if (status === "PASS") counts.pass++;
        if (status === "FAIL") counts.fail++;

        const decision = labels?.get(id);
        if (verdict.findings.some(({ rule, by }) => rule === id && by === "label")) tally.overruled++;
        else if (decision && !finding) tally.notCompared++;
        if (!decision || !finding) continue;
        const [judge, person] = [finding.status, decision.label];
        (decision.random ? tally.sample : tally.otherLabels)[cellOf(judge, person)]++;
        if (judge !== person) {
          tally.disagreements.push({ rowId: verdict.rowId, judge, person, reason: finding.reason, query });
        }
      }
    },
    rules: () => tallies.map(([rule, tally]) => calibrationOf(rule, tally)),
  };
}

function calibrationOf({ id, title }: Rule, { others, ...tally }: Tallied): RuleCalibration {
  const { judged } = tally;
  // Labels on every judged row are no biased choice, however they came about.
  const isCensus = sizeOf(tally.sample) + sizeOf(tally.otherLabels) === judged.pass + judged.fail;
  const sample = isCensus ? joined(tally.sample, tally.otherLabels) : tally.sample;
  const agreement = agreementOf(sample);
  const decided = judged.pass + judged.fail + others.pass + others.fail;
  return {
    rule: id,
    title,
    ...tally,
    sample,
    otherLabels: isCensus ? emptyConfusion() : tally.otherLabels,
    ...agreement,
    passRate: decided > 0 ? (judged.pass + others.pass) / decided : null,
    correctedPassRate: sizeOf(sample) > 0 ? correctedPassRate(sample, judged, others) : null,
    trust: trustIn(sample, agreement.kappa),
  };
}

function joined(first: Confusion, second: Confusion): Confusion {
  return {
    bothPass: first.bothPass + second.bothPass,
    missed: first.missed + second.missed,
    falseAlarm: first.falseAlarm + second.falseAlarm,
    bothFail: first.bothFail + second.bothFail,
  };
}

/** Either way, the whole interval must lie on one side of the mark. */
function trustIn(sample: Confusion, kappa: Estimate | null): Trust {
  if (!kappa || sizeOf(sample) < 2 * ENOUGH_OF_EACH) return "needs_labels";
  if (kappa.high < GOOD_KAPPA) return "not_trusted";
  const fewest = Math.min(sample.bothFail + sample.missed, sample.bothPass + sample.falseAlarm);
  return kappa.low >= GOOD_KAPPA && fewest >= ENOUGH_OF_EACH ? "trusted" : "needs_labels";
}
