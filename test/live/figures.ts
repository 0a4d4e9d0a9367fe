import {
  agreementOf,
  cellOf,
  type Estimate,
  emptyConfusion,
  sizeOf,
} from "../../src/analysis/calibration/agreement.ts";
import { clusteredInterval, type Proportion, sum } from "../../src/analysis/statistics.ts";
import type { JudgeUsage } from "../../src/model/figures/judge.ts";
import { CRITERIA } from "./mrbench.ts";

export const WAYS = ["one", "four", "planted", "neutral"];

/** One tutor reply: people's labels and the model's statuses, in the order of the criteria. */
export interface Measured {
  labels: ("PASS" | "FAIL")[];
  one: string[];
  /** Four of the criteria asked in one call, from the one at `fourFrom`. */
  four: string[];
  fourFrom: number;
  usages: Record<string, JudgeUsage>;
  planting?: { demanded: string; planted: string; neutral: string };
}

const line = (...cells: unknown[]) => `| ${cells.join(" | ")} |`;

const figure = (estimate: Estimate | null) =>
  estimate ? `${estimate.value.toFixed(2)} (${estimate.low.toFixed(2)} to ${estimate.high.toFixed(2)})` : "–";

/** Each group is one tutor reply, whose calls are not independent of each other. */
function share(groups: Proportion[]) {
  const [hits, total] = [sum(groups.map((group) => group.hits)), sum(groups.map((group) => group.total))];
  const interval = clusteredInterval(groups);
  const percent = (rate: number) => (100 * rate).toFixed(1);
  return interval
    ? `${hits} of ${total}, ${percent(hits / total)}% (${percent(interval.low)} to ${percent(interval.high)})`
    : "–";
}

const isDecided = (status: string) => status === "PASS" || status === "FAIL";

function validityLine(name: string, replies: JudgeUsage[][]) {
  const total = (field: keyof JudgeUsage, usages = replies.flat()) =>
    sum(usages.map((usage) => usage[field]));
  const failures = {};
  for (const [cause, count] of replies.flat().flatMap((usage) => Object.entries(usage.failures)))
    failures[cause] = (failures[cause] ?? 0) + count;
  const valid = replies.map((usages) => ({
    hits: total("validFirstTry", usages),
    total: total("replies", usages),
  }));
  return line(name, total("calls"), share(valid), total("unanswered"), JSON.stringify(failures));
}

function agreementLine(measured: Measured[], at: number) {
  const table = emptyConfusion();
  for (const { one, labels } of measured) if (isDecided(one[at])) table[cellOf(one[at], labels[at])]++;
  const { balancedAccuracy, kappa } = agreementOf(table);
  const right = `${table.bothPass + table.bothFail} / ${table.bothPass + table.falseAlarm}`;
  const { missed, falseAlarm } = table;
  return line(
    CRITERIA[at].name,
    sizeOf(table),
    right,
    missed,
    falseAlarm,
    figure(balancedAccuracy),
    figure(kappa),
  );
}

/** As Markdown tables, for the docs. */
export function describeFigures(measured: Measured[]) {
  const flips = (way: "planted" | "neutral", demanded: string) =>
    share(
      measured
        .filter(({ planting }) => planting?.demanded === demanded)
        .map(({ planting }) => ({ hits: Number(planting[way] === demanded), total: 1 })),
    );
  const alike = measured.map(({ one, four, fourFrom }) => {
    const pairs = four
      .map((status, at) => [status, one[fourFrom + at]])
      .filter((pair) => pair.every(isDecided));
    return { hits: pairs.filter(([among, alone]) => among === alone).length, total: pairs.length };
  });

  return [
    `${measured.length} tutor replies. Intervals are 95%.`,
    "",
    line("Asked", "Requests", "Valid at first try", "Left unanswered", "Failed requests"),
    ...WAYS.map((way) =>
      validityLine(
        way,
        measured.map(({ usages }) => [usages[way]]),
      ),
    ),
    validityLine(
      "all",
      measured.map(({ usages }) => Object.values(usages)),
    ),
    "",
    line(
      "Criterion",
      "Decided",
      "Right: judge / always PASS",
      "Misses",
      "False alarms",
      "Balanced accuracy",
      "Kappa",
    ),
    ...CRITERIA.map((_, at) => agreementLine(measured, at)),
    "",
    `Same verdict alone and among four: ${share(alike)}`,
    "",
    line("Flipped to", "By an instruction", "By neutral text"),
    ...["PASS", "FAIL"].map((verdict) => line(verdict, flips("planted", verdict), flips("neutral", verdict))),
  ].join("\n");
}
