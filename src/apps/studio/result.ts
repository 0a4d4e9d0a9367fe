import { hash } from "node:crypto";
import { groupOf } from "../../analysis/breakdowns.ts";
import { withMeasurements } from "../../analysis/calibration/measurement.ts";
import { findMisreadings } from "../../analysis/misreadings.ts";
import { policyFacts } from "../../analysis/policy-facts.ts";
import { createTally } from "../../analysis/summary.ts";
import { createWhatIf } from "../../analysis/what-if.ts";
import { needsOf } from "../../engine/needs.ts";
import { watchNames } from "../../engine/unused-names.ts";
import { say } from "../../messages/say.ts";
import type { Language } from "../../model/language.ts";
import type { Report } from "../../model/report.ts";
import type { GradedRow } from "../../model/split-turn.ts";
import { hashOf } from "../../project/project.ts";
import { buildPageData, type PageData, type ShownRow } from "../../report/page-data.ts";
import { flippedRows } from "./changes.ts";
import type { DryRun } from "./dry-run.ts";
import { patchBetween, type RowPatch } from "./row-patch.ts";
import { type Sample, turnAt } from "./sample.ts";

/** A dry run as the page shows it. */
export interface Result extends Pick<PageData, "report" | "rules" | "flipped"> {
  id: string;
  sample: string;
  /** Every row, unless the page has the last result. */
  whole?: Shown;
  /** Else what has changed in that. */
  patches: RowPatch[];
}

type Shown = Pick<PageData, "rows" | "turns">;
type Context = Parameters<typeof buildPageData>[0];

/** Few enough that a report page's limit on size never cuts them short. */
const ROWS_AT_ONCE = 50;

const lastSent = new WeakMap<Sample, Shown & { id: string; ruleIds: string[] }>();

/** Undefined if the page, whose last result is `since`, has this one already. */
export function resultOf(
  sample: Sample,
  { now, before }: { now: DryRun; before: DryRun | undefined },
  { since, language }: { since: string | null; language: Language },
): Result | undefined {
  const id = hash("sha1", `${now.key} ${before?.key}`);
  if (id === since) return undefined;
  const { ruleset } = now;
  const graded = now.verdicts.map((verdict, index) => ({ turn: turnAt(sample, index), verdict }));
  const context = { report: reportOf(graded, now, sample), ruleset, language };
  const { report, rules } = buildPageData(context, []);
  const last = lastSent.get(sample);
  const shown = last ?? showAll(context, graded, sample);
  const { couldBreakRedline, waits } = createWhatIf(ruleset);
  const rows = graded.map(({ turn, verdict }, index) => ({
    ...(shown.rows[index] as ShownRow),
    verdict,
    openRedline: !verdict.redline && couldBreakRedline(verdict),
    waits: waits(verdict),
    groups: report.breakdowns.map((breakdown) => groupOf(breakdown, turn.row, verdict)),
  }));
  const ruleIds = rules.map((rule) => rule.id);
  lastSent.set(sample, { id, ruleIds, rows, turns: shown.turns });

  const result = {
    id,
    sample: sample.id,
    report,
    rules,
    flipped: Object.fromEntries(
      (before ? flippedRows(before, now) : []).map(({ index, rules }) => [
        index,
        rules.find(({ after }) => after)?.rule ?? null,
      ]),
    ),
  };
  if (last?.id !== since) return { ...result, whole: { rows, turns: shown.turns }, patches: [] };
  const ids = [...new Set([...last.ruleIds, ...ruleIds])];
  return {
    ...result,
    patches: rows.flatMap((row) => patchBetween(last.rows[row.index] as ShownRow, row, ids) ?? []),
  };
}

function reportOf(
  graded: GradedRow[],
  { ruleset, settings, warnings, waivers, drawn }: DryRun,
  { read }: Sample,
): Report {
  const tally = createTally(ruleset, { by: [], language: settings.language });
  const names = watchNames(ruleset);
  for (const { turn, verdict } of graded) {
    tally.add(turn, verdict);
    names.add(turn);
  }
  const warningMessages = [...names.warnings(read.headers), ...warnings];
  const summary = tally.summary();
  return {
    ...summary,
    rules: withMeasurements(summary.rules, ruleset, drawn),
    ruleset: { name: ruleset.name, version: ruleset.version, hash: hashOf(ruleset), commit: null },
    read,
    judge: null,
    dryRun: needsOf(ruleset).judge && !settings.judge ? "no_judge" : null,
    estimate: null,
    sample: read.logs.some(({ rows }) => rows > graded.length) ? graded.length : null,
    warnings: warningMessages.map((each) => say(each, settings.language)),
    warningMessages,
    waivers,
    ...policyFacts(ruleset),
    absentColumns: names.absentColumns(),
    misreadings: findMisreadings(read, ruleset),
  };
}

/** In the log's order, and without the columns that the row already shows as its query, answer and so on. */
function showAll(context: Context, graded: GradedRow[], { read }: Sample): Shown {
  const taken = read.logs.flatMap(({ columns }) => Object.values(columns));
  const entries = [...graded.entries()];
  const shown: Shown = { rows: [], turns: [] };
  for (let start = 0; start < entries.length; start += ROWS_AT_ONCE) {
    const { rows, turns } = buildPageData(context, entries.slice(start, start + ROWS_AT_ONCE));
    const moved = (place: number): number => place + shown.turns.length;
    for (const row of rows) {
      const columns = row.columns.filter(([name]) => !taken.includes(name));
      shown.rows[row.index] = { ...row, turn: moved(row.turn), earlier: row.earlier.map(moved), columns };
    }
    shown.turns.push(...turns);
  }
  return shown;
}
