import type { JudgeComparison } from "../../analysis/calibration/judge-comparison.ts";
import { JUDGE_COMPARISON } from "../../messages/report/judge-comparison.ts";
import { share } from "../numbers.ts";
import { fit, painter, setTable, wrap } from "../terminal/layout.ts";
import type { TerminalOptions } from "../terminal.ts";
import { section } from "./sections.ts";

/** How each of the two runs is named. */
export type RunNames = Record<"run" | "against", { folder: string; model: string }>;

export function renderJudgeComparison(
  rules: JudgeComparison[],
  names: RunNames,
  { language, width, color }: TerminalOptions,
): string {
  const [words, paint, room] = [JUDGE_COMPARISON[language], painter(color), width - 2];

  function blocksOf(rule: JudgeComparison): string[][] {
    const { compared, better, cases } = rule;
    const leftOut = cases > 0 ? wrap(words.casesLeftOut(cases), room) : [];
    if (compared === 0) return [wrap(words.nothingShared, room), leftOut];
    const p = rule.p < 0.001 ? "<0.001" : `=${rule.p.toFixed(3)}`;
    const conclusion = better ? words.better(names[better].folder, compared, p) : words.tooClose(compared, p);
    const rows = (["against", "run"] as const).map((side) => {
      const { right, missed, falseAlarms, undecided } = rule[side];
      const { folder, model } = names[side];
      return [folder, model, `${right} (${share(right, compared)})`, missed, falseAlarms, undecided];
    });
    const onlyRight = (side: keyof RunNames, ids: string[]): string[] =>
      ids.length > 0 ? [fit(words.onlyRight(names[side].folder, ids), room)] : [];
    return [
      wrap(conclusion, room).map((line) => paint(better ? "green" : "yellow", line)),
      setTable({ head: words.head, rows }, room, paint),
      [...onlyRight("run", rule.gained), ...onlyRight("against", rule.lost), ...leftOut],
    ];
  }

  return `${rules.map((rule) => section(rule, blocksOf(rule), width, paint)).join("\n\n")}\n`;
}
