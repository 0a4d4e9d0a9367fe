// The report's figures as tables, for the terminal, Markdown and the workbook to set each in its own way.

import { whole } from "../messages/phrasing.ts";
import type { Words } from "../messages/report/words.ts";
import type { Breakdown, GroupFigures } from "../model/figures/breakdowns.ts";
import type { RuleFigures } from "../model/figures/compliance.ts";
import type { Share, ThreeFigures, ToolFigures } from "../model/figures/tools.ts";
import { complianceOf, share, unjudgedOf } from "./numbers.ts";
import { breakdownName } from "./sentences.ts";

/** Text, a count, or a rate with the way it is written. */
export type Cell = string | number | { rate: number | null; text: string };

export interface Table {
  head: string[];
  rows: Cell[][];
}

export function cellText(cell: Cell): string {
  if (typeof cell === "object") return cell.text;
  return typeof cell === "number" ? whole(cell) : cell;
}

export function rateCell(part: number, total: number): Cell {
  return { rate: total > 0 ? part / total : null, text: share(part, total) };
}

export function rulesTable(rules: RuleFigures[], words: Words, nameOf: (rule: RuleFigures) => string): Table {
  const { label } = words;
  return {
    head: [
      label.rule,
      label.compliance,
      label.covered,
      words.status.FAIL,
      label.unjudged,
      label.notApplicable,
    ],
    rows: rules.map((rule) => [
      nameOf(rule),
      { rate: rule.compliance, text: complianceOf(rule) },
      rule.covered,
      rule.statuses.FAIL,
      unjudgedOf(rule),
      rule.statuses.NOT_APPLICABLE,
    ]),
  };
}

export const TOOL_FIGURES = ["selection", "parameters", "validity"] as const;

/** Without the figures that the log does not allow. */
export function toolsTable(tools: ToolFigures, words: Words, most: number): Table {
  const { label } = words;
  const known = TOOL_FIGURES.filter((name) => tools[name].of > 0);
  const rate = ({ right, of }: Share): Cell => rateCell(right, of);
  const line = (name: string, figures: ThreeFigures & { calls: number }): Cell[] => [
    name,
    figures.calls,
    ...known.map((name) => rate(figures[name])),
  ];
  const more = tools.byTool.length - most;
  return {
    head: [label.tool, label.calls, ...known.map((name) => label[name])],
    rows: [
      line(label.all, tools),
      ...tools.byTool.slice(0, most).map((figures) => line(figures.tool, figures)),
      ...(more > 0 ? [[words.andMore(more)]] : []),
    ],
  };
}

export function breakdownTable(breakdown: Breakdown, words: Words, most: number): Table {
  const { label, outcome } = words;
  const line = (name: string, { rows, outcomes, redlines }: GroupFigures): Cell[] => [
    name,
    rows,
    rateCell(outcomes.PASS, rows),
    outcomes.FAIL,
    outcomes.UNDECIDED,
    redlines,
  ];
  const more = breakdown.groups.length - most;
  return {
    head: [
      breakdownName(breakdown, words),
      label.rows,
      label.passRate,
      outcome.FAIL,
      outcome.UNDECIDED,
      words.section.redlines,
    ],
    rows: [
      ...breakdown.groups.slice(0, most).map((group) => line(group.value ?? label.none, group)),
      ...(more > 0 ? [[words.andMore(more)]] : []),
      ...(breakdown.rest ? [line(label.rest, breakdown.rest)] : []),
    ],
  };
}
