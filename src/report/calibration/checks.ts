import { sizeOf } from "../../analysis/calibration/agreement.ts";
import type { CheckCalibration } from "../../analysis/calibration/check-tally.ts";
import { whole } from "../../messages/phrasing.ts";
import { WORDS } from "../../messages/report/calibration.ts";
import { WORDS as REPORT_WORDS } from "../../messages/report/words.ts";
import type { Language } from "../../model/language.ts";
import { NO_FIGURE } from "../numbers.ts";
import { fit, type Paint, setTable, wrap } from "../terminal/layout.ts";
import { missSentence } from "./misses.ts";
import { DISAGREEMENTS_SHOWN, figureLines, rate } from "./sections.ts";

export interface CheckReport extends CheckCalibration {
  /** Rows drawn for this rule and not labelled. */
  blank: number;
  conclusion: string;
}

export function conclusionOnChecks({ rule, measured }: CheckCalibration, language: Language): string {
  const [words, shared] = [WORDS[language], REPORT_WORDS[language]];
  if (!measured) return words.notMeasured(rule);
  return shared.paragraph([
    missSentence(measured, shared),
    ...(measured.ruleChanged ? [words.drawAgain(rule)] : []),
  ]);
}

/** What `calibrate` prints of a rule of checks. */
export function checkBlocks(rule: CheckReport, language: Language, width: number, paint: Paint): string[][] {
  const words = WORDS[language];
  const { measured, missed, labelled, disagreements, blank } = rule;
  const table = {
    head: ["", words.label("PASS"), words.label("FAIL")],
    rows: [
      [words.rule("PASS"), labelled.bothPass, labelled.missed],
      [words.rule("FAIL"), labelled.falseAlarm, labelled.bothFail],
    ],
  };
  const shown = disagreements
    .slice(0, DISAGREEMENTS_SHOWN)
    .flatMap(({ rowId, label, query, answer }) => [
      fit(`${rowId} · ${label === "FAIL" ? words.wasMissed : words.falseAlarm} · ${query}`, width),
      paint("dim", `  ${fit(answer, width - 2)}`),
    ]);
  const left = disagreements.length - DISAGREEMENTS_SHOWN;
  const figures = figureLines([
    [words.failed, whole(rule.failed)],
    [words.precision, rate(rule.precision)],
    [words.recall, rate(rule.recall)],
    [
      words.missed,
      missed ? `${whole(missed.value)} (${whole(missed.low)}–${whole(missed.high)})` : NO_FIGURE,
    ],
  ]);
  return [
    wrap(rule.conclusion, width),
    measured && !measured.ruleChanged ? figures : [],
    sizeOf(labelled) > 0 ? [words.allLabels, ...setTable(table, Infinity, paint)] : [],
    shown.length > 0 ? [words.disagreements, ...shown, ...(left > 0 ? [words.more(whole(left))] : [])] : [],
    blank > 0 ? wrap(words.blankDraws(whole(blank)), width) : [],
  ];
}
