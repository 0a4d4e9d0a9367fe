import type { Row as SheetRow } from "write-excel-file/node";
import { WORDS, type Words } from "../messages/report/words.ts";
import type { Report } from "../model/report.ts";
import { missSentence } from "./calibration/misses.ts";
import { cleanToShow } from "./clean-conversations.ts";
import { span } from "./numbers.ts";
import type { PageData } from "./page-data.ts";
import { quotesOf, uncoveredNotes } from "./policy-notes.ts";
import { rowCells, rowHead } from "./row-table.ts";
import {
  blindSpotNotes,
  caveats,
  exampleLine,
  judgeFacts,
  patternsOf,
  remarks,
  sources,
  toolNotes,
  unjudgedNotes,
  warningsOf,
} from "./sentences.ts";
import { breakdownTable, type Cell, rateCell, type Table, toolsTable } from "./tables.ts";
import { filterButtons, sheetCell, sheetRows } from "./workbook/sheet.ts";

const ALL = Number.POSITIVE_INFINITY;

/** Four sheets: summary, rules, clusters and rows. Text is stored as text, so none of it is a formula. */
export async function renderWorkbook(data: PageData): Promise<Buffer> {
  const { default: writeExcelFile } = await import("write-excel-file/node");
  const words = WORDS[data.language];
  const sheet = (name: string, table: Table, widths: number[], wrap = true) => ({
    sheet: name,
    data: sheetRows(table, wrap),
    columns: table.head.map((_, column) => ({ width: widths[column] ?? 18 })),
    stickyRowsCount: 1,
  });
  const sheets = [
    {
      sheet: words.section.summary,
      data: summaryRows(data, words),
      columns: [30, 20, 18, 18, 14, 14].map((width) => ({ width })),
    },
    sheet(
      words.section.rules,
      rulesSheet(data.report, words),
      [28, 44, 12, 15, 16, 24, 12, 10, 10, 16, 12, 18, 24],
    ),
    sheet(words.label.clusters, clustersSheet(data.report, words), [34, 36, 12, 10, 18, 22, 20, 44, 36, 70]),
    sheet(
      words.section.rows,
      rowsSheet(data, words),
      [12, 16, 19, 14, 13, 10, 15, 12, 40, 60, 26, 44, 44, 26, 23],
      false,
    ),
  ];
  return writeExcelFile(sheets, { features: [await filterButtons(sheets)] }).toBuffer();
}

function conversationRows(report: PageData["report"], { conversation, label }: Words): SheetRow[] {
  const figure = cleanToShow(report);
  if (!figure) return [];
  const counts = [
    ["PASS", figure.clean],
    ["FAIL", figure.failing],
    ["UNDECIDED", figure.undecided],
  ] as const;
  return sheetRows({
    head: [label.conversation, label.conversations, "%"],
    rows: counts.map(([outcome, count]) => [
      conversation.outcome[outcome],
      count,
      rateCell(count, figure.all),
    ]),
  });
}

function summaryRows({ report, rows: embedded }: PageData, words: Words): SheetRow[] {
  const { label, section } = words;
  const { ruleset, rows, outcomes, tools, judge } = report;
  const plain = (lines: Cell[][]): SheetRow[] => lines.map((line) => line.map((cell) => sheetCell(cell)));
  const notes = (title: string, texts: string[]): SheetRow[] =>
    texts.length > 0
      ? [...sheetRows({ head: [title], rows: [[""]] }).slice(0, 1), ...plain(texts.map((text) => [text]))]
      : [];
  const counted = (name: string, count: number): Cell[] => [name, count, rateCell(count, rows)];
  const capped = embedded.length < rows ? [words.embedded(embedded.length, rows), words.allRowsHint] : [];
  const blocks = [
    plain([
      [label.ruleset, ruleset.name],
      [label.version, ruleset.version ?? ""],
      [label.commit, ruleset.commit ?? ""],
      [label.hash, ruleset.hash],
      [label.rows, words.rowsIn(rows, report.conversations)],
    ]),
    plain(
      [
        ...caveats(report, words),
        ...sources(report, words),
        ...remarks(report, words),
        ...capped,
        ...warningsOf(report, words),
      ].map((text) => [text]),
    ),
    sheetRows({
      head: [label.outcome, label.rows, "%"],
      rows: [
        ...(["PASS", "FAIL", "UNDECIDED"] as const).map((name) =>
          counted(words.outcome[name], outcomes[name]),
        ),
        counted(section.redlines, report.redlines),
      ],
    }),
    plain([
      [words.aside(label.passRate, label.interval), span(report.passInterval)],
      ...(report.openRedlines > 0 ? [[words.openRedlines(report.openRedlines)]] : []),
    ]),
    conversationRows(report, words),
    sheetRows({
      head: [words.aside(label.score, words.passMark(report.scoring.passAt)), label.final, label.couldFall],
      rows: report.scores.map(({ score, final, open }) => [score, final, open]),
    }),
    !report.rules.some((rule) => rule.onQuestions)
      ? []
      : sheetRows({
          head: [section.questions, label.rows],
          rows: (["PASS", "ISSUE", "UNDECIDED", "NONE"] as const).map((name) => [
            words.questionsCheck[name],
            report.questionsCheck[name],
          ]),
        }),
    tools
      ? [
          ...sheetRows(toolsTable(tools, words, ALL)),
          ...plain(toolNotes(tools, words, 50).map((text) => [text])),
        ]
      : [],
    notes(section.unjudged, unjudgedNotes(report, words)),
    notes(section.blindSpots, blindSpotNotes(report, words)),
    notes(section.uncovered, uncoveredNotes(report, words)),
    judge ? sheetRows({ head: [section.judge, ""], rows: judgeFacts(judge, words) }) : [],
    ...report.breakdowns.map((breakdown) => sheetRows(breakdownTable(breakdown, words, ALL))),
  ];
  return blocks.filter((block) => block.length > 0).flatMap((block) => [...block, []]);
}

function rulesSheet({ rules }: Report, words: Words): Table {
  const { label, status, severity } = words;
  const statuses = ["PASS", "FAIL", "NEEDS_REVIEW", "NOT_RUN", "NOT_APPLICABLE"] as const;
  return {
    head: [
      label.rule,
      label.title,
      label.severity,
      label.compliance,
      label.interval,
      label.range,
      label.covered,
      ...statuses.map((name) => status[name]),
      label.waiting,
      words.misses.heading,
    ],
    rows: rules.map((rule) => [
      rule.id,
      rule.title ?? "",
      severity[rule.severity],
      rateCell(rule.statuses.PASS, rule.statuses.PASS + rule.statuses.FAIL),
      span(rule.interval),
      span(rule.range),
      rule.covered,
      ...statuses.map((name) => rule.statuses[name]),
      rule.waiting,
      missSentence(rule.measured, words),
    ]),
  };
}

function clustersSheet({ clusters, policy }: Report, words: Words): Table {
  const { label } = words;
  return {
    // biome-ignore format: one line of headers
    head: [label.cluster, label.title, label.severity, label.rows, label.conversations, label.wouldClear, label.wouldPass, label.advice, label.patterns, label.example, ...(policy ? [label.policy] : [])],
    rows: clusters.map((cluster) => [
      cluster.key,
      cluster.title ?? "",
      words.severity[cluster.severity],
      cluster.count,
      cluster.conversations.count,
      cluster.wouldClear,
      cluster.wouldPass,
      cluster.advice ?? "",
      patternsOf(cluster, words, ALL),
      cluster.examples.map((example) => exampleLine(example, words)).join("\n"),
      ...(policy ? [quotesOf(cluster, words)] : []),
    ]),
  };
}

function rowsSheet({ report: { breakdowns, read }, rows, turns }: PageData, words: Words): Table {
  const names = breakdowns.flatMap((breakdown) => (breakdown.by === "column" ? [breakdown.column] : []));
  return {
    head: rowHead(words, names),
    rows: rows.map(({ verdict, turn, time, groups }) => {
      const { query = "", answer = "" } = turns[turn] ?? {};
      const columns = groups.filter((_, at) => breakdowns[at]?.by === "column");
      return rowCells(verdict, { time, timezone: read.timezone, query, answer, columns }, words);
    }),
  };
}
