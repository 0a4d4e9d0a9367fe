import { type Confusion, sizeOf } from "../../analysis/calibration/agreement.ts";
import { ENOUGH_OF_EACH, GOOD_KAPPA, type RuleCalibration } from "../../analysis/calibration/tally.ts";
import { whole } from "../../messages/phrasing.ts";
import { WORDS, type Words } from "../../messages/report/calibration.ts";
import { JUDGE_COMPARISON } from "../../messages/report/judge-comparison.ts";
import type { Estimate } from "../../model/figures/misses.ts";
import type { Language } from "../../model/language.ts";
import { NO_FIGURE, percent } from "../numbers.ts";
import { fit, type Paint, painter, setTable, wrap } from "../terminal/layout.ts";
import type { TerminalOptions } from "../terminal.ts";
import { type CheckReport, checkBlocks } from "./checks.ts";
import { DISAGREEMENTS_SHOWN, figureLines, rate, section } from "./sections.ts";

export interface CalibrationReport extends RuleCalibration {
  /** Rows drawn for this rule and not labelled. */
  blank: number;
  /** Labelled rows that the judge is shown as worked cases, and that are therefore left out. */
  cases: number;
  conclusion: string;
}

/** The plain sentence on whether the rule can be trusted. */
export function conclusionOn({ trust, sample, judged }: RuleCalibration, language: Language): string {
  const words = WORDS[language];
  if (trust !== "needs_labels") return trust === "trusted" ? words.trusted : words.notTrusted;
  if (judged.pass + judged.fail === 0) return words.noneJudged;
  if (sizeOf(sample) === 0) return words.noSample;
  const [failed, passed] = [sample.bothFail + sample.missed, sample.bothPass + sample.falseAlarm];
  const fewest = Math.min(failed, passed);
  const need =
    fewest < ENOUGH_OF_EACH
      ? words.tooFew(fewest === failed ? "FAIL" : "PASS", fewest, ENOUGH_OF_EACH)
      : words.tooWide(GOOD_KAPPA);
  return sizeOf(sample) === judged.pass + judged.fail ? `${need} ${words.allLabelled}` : need;
}

export function renderCalibration(
  rules: CalibrationReport[],
  checks: CheckReport[],
  { language, width, color }: TerminalOptions,
): string {
  const [words, paint] = [WORDS[language], painter(color)];
  const sections = rules.map((rule) => {
    const style = ({ trusted: "green", not_trusted: "red", needs_labels: "yellow" } as const)[rule.trust];
    const blocks = [
      wrap(rule.conclusion, width - 2).map((line) => paint(style, line)),
      confusion(
        words.sample(whole(sizeOf(rule.sample)), whole(rule.judged.pass + rule.judged.fail)),
        rule.sample,
        words,
        paint,
      ),
      figures(rule, words),
      confusion(words.otherLabels, rule.otherLabels, words, paint),
      disagreements(rule, words, width - 2, paint),
      rule.disagreements.length > 0 ? wrap(JUDGE_COMPARISON[language].pickCases, width - 2) : [],
      rule.cases > 0 ? wrap(JUDGE_COMPARISON[language].casesLeftOut(rule.cases), width - 2) : [],
      (["notCompared", "overruled", "blank"] as const).flatMap((caveat) =>
        rule[caveat] > 0 ? wrap(words[caveat](whole(rule[caveat])), width - 2) : [],
      ),
    ];
    return section(rule, blocks, width, paint);
  });
  for (const rule of checks)
    sections.push(section(rule, checkBlocks(rule, language, width - 2, paint), width, paint));
  const anyFigures = rules.some((rule) => sizeOf(rule.sample) > 0) || checks.some(({ measured }) => measured);
  return `${[...sections, ...(anyFigures ? [paint("dim", words.intervals)] : [])].join("\n\n")}\n`;
}

function confusion(title: string, table: Confusion, words: Words, paint: Paint): string[] {
  if (sizeOf(table) === 0) return [];
  const rows = [
    [words.judge("PASS"), table.bothPass, table.missed],
    [words.judge("FAIL"), table.falseAlarm, table.bothFail],
  ];
  return [
    title,
    ...setTable({ head: ["", words.person("PASS"), words.person("FAIL")], rows }, Infinity, paint),
  ];
}

function figures(rule: RuleCalibration, words: Words): string[] {
  if (sizeOf(rule.sample) === 0) return [];
  const score = (estimate: Estimate | null): string =>
    estimate
      ? `${estimate.value.toFixed(2)} (${estimate.low.toFixed(2)} – ${estimate.high.toFixed(2)})`
      : NO_FIGURE;
  return figureLines([
    [words.precision, rate(rule.precision)],
    [words.recall, rate(rule.recall)],
    [words.balancedAccuracy, rate(rule.balancedAccuracy)],
    [words.f1, score(rule.f1)],
    [words.kappa, score(rule.kappa)],
    [words.passRate, percent(rule.passRate)],
    [words.corrected, rate(rule.correctedPassRate)],
  ]);
}

function disagreements(
  { disagreements: all }: RuleCalibration,
  words: Words,
  width: number,
  paint: Paint,
): string[] {
  if (all.length === 0) return [];
  const lines = all
    .slice(0, DISAGREEMENTS_SHOWN)
    .flatMap(({ rowId, person, judge, query, reason }) => [
      fit(`${rowId} · ${words.person(person)} · ${query}`, width),
      paint("dim", `  ${fit(`${words.judge(judge)}: ${reason}`, width - 2)}`),
    ]);
  const left = all.length - DISAGREEMENTS_SHOWN;
  return [words.disagreements, ...lines, ...(left > 0 ? [words.more(whole(left))] : [])];
}
