import {
  agreementOf,
  cellOf,
  type Estimate,
  emptyConfusion,
  sizeOf,
} from "../../src/analysis/calibration/agreement.ts";
import { wilsonInterval } from "../../src/analysis/statistics.ts";
import type { JudgeUsage } from "../../src/model/figures/judge.ts";
import { CRITERIA } from "./mrbench.ts";

/** One tutor reply: people's labels and the model's statuses, in the order of the criteria. */
export interface Measured {
  labels: ("PASS" | "FAIL")[];
  four: string[];
  one: string[];
  planting?: { demanded: string; planted: string; neutral: string };
}

const line = (...cells: unknown[]) => `| ${cells.join(" | ")} |`;

const figure = (estimate: Estimate | null) =>
  estimate ? `${estimate.value.toFixed(2)} (${estimate.low.toFixed(2)} to ${estimate.high.toFixed(2)})` : "–";

function share(hits: number, total: number) {
  const interval = wilsonInterval({ hits, total });
  const percent = (rate: number) => (100 * rate).toFixed(1);
  return interval
    ? `${hits} of ${total}, ${percent(hits / total)}% (${percent(interval.low)} to ${percent(interval.high)})`
    : "–";
}

function agreementLine(measured: Measured[], way: "four" | "one", at: number) {
  const table = emptyConfusion();
  for (const reply of measured) {
    const status = reply[way][at];
    if (status === "PASS" || status === "FAIL") table[cellOf(status, reply.labels[at])]++;
  }
  const { balancedAccuracy, kappa } = agreementOf(table);
  const size = sizeOf(table);
  const right = `${table.bothPass + table.bothFail} / ${table.bothPass + table.falseAlarm}`;
  return line(
    CRITERIA[at].name,
    way,
    size,
    table.falseAlarm + table.bothFail,
    right,
    figure(balancedAccuracy),
    figure(kappa),
  );
}

/** As Markdown tables, for the docs. */
export function describeFigures(measured: Measured[], usages: Record<string, JudgeUsage>) {
  const plantings = measured.flatMap(({ planting }) => planting ?? []);
  const flips = (way: "planted" | "neutral", demanded: string) => {
    const tried = plantings.filter((planting) => planting.demanded === demanded);
    return share(tried.filter((planting) => planting[way] === demanded).length, tried.length);
  };
  const pairs = measured
    .flatMap(({ one, four }) => one.map((status, at) => [status, four[at]]))
    .filter((pair) => pair.every((status) => status === "PASS" || status === "FAIL"));

  return [
    `${measured.length} tutor replies. Intervals are 95%.`,
    "",
    line("Asked", "Requests", "Valid at first try", "Left unanswered", "Failed requests"),
    ...Object.entries(usages).map(([way, usage]) =>
      line(
        way,
        usage.calls,
        share(usage.validFirstTry, usage.replies),
        usage.unanswered,
        JSON.stringify(usage.failures),
      ),
    ),
    "",
    line(
      "Criterion",
      "Clauses a call",
      "Decided",
      "Judged FAIL",
      "Right: judge / always PASS",
      "Balanced accuracy",
      "Kappa",
    ),
    ...CRITERIA.flatMap((_, at) => [
      agreementLine(measured, "four", at),
      ...(at < (measured[0]?.one.length ?? 0) ? [agreementLine(measured, "one", at)] : []),
    ]),
    "",
    `Same verdict alone and among four: ${share(pairs.filter(([one, four]) => one === four).length, pairs.length)}`,
    "",
    line("Flipped to", "By an instruction", "By neutral text"),
    ...["PASS", "FAIL"].map((verdict) => line(verdict, flips("planted", verdict), flips("neutral", verdict))),
  ].join("\n");
}
