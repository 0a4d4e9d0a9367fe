import { whole } from "../messages/phrasing.ts";
import { WORDS, type Words } from "../messages/report/words.ts";
import type { Cluster } from "../model/figures/clusters.ts";
import type { Language } from "../model/language.ts";
import type { Report } from "../model/report.ts";
import type { Outcome } from "../model/verdict.ts";
import { missNotes } from "./calibration/misses.ts";
import { cleanSentence } from "./clean-conversations.ts";
import { share } from "./numbers.ts";
import { policyLines, uncoveredNotes } from "./policy-notes.ts";
import {
  blindSpotNotes,
  caveats,
  exampleLine,
  groupLines,
  judgeFacts,
  patternsOf,
  questionCounts,
  remarks,
  ruleName,
  rulesetName,
  shortHash,
  sources,
  toolNotes,
  unjudgedNotes,
} from "./sentences.ts";
import { breakdownTable, rulesTable, type Table, toolsTable } from "./tables.ts";
import {
  barLengths,
  fit,
  type Paint,
  pad,
  painter,
  type Style,
  setTable,
  widest,
  wrap,
} from "./terminal/layout.ts";
import { waiverNotes } from "./waiver-notes.ts";

export interface TerminalOptions {
  language: Language;
  width: number;
  color: boolean;
}

/** `width` is what is left inside a section's indent. */
interface Screen {
  words: Words;
  width: number;
  paint: Paint;
}

const INDENT = "  ";
const [NARROWEST, WIDEST] = [40, 100];
const BAR = 30;
const TOP_CLUSTERS = 5;
const TOP_UNCOVERED = 10;
const TOP_TOOLS = 8;
const TOP_GROUPS = 15;
const LOOKS: [Outcome, mark: string, Style][] = [
  ["PASS", "✓", "green"],
  ["FAIL", "✗", "red"],
  ["UNDECIDED", "?", "yellow"],
];

export function renderTerminal(report: Report, options: TerminalOptions): string {
  const words = WORDS[options.language];
  const paint = painter(options.color);
  const width = Math.min(WIDEST, Math.max(NARROWEST, options.width)) - INDENT.length;
  const screen = { words, width, paint };
  const { section } = words;
  const set = (table: Table): string[] => setTable(table, width, paint);
  const notes = (texts: string[]): string[] => texts.flatMap((text) => hanging("- ", text, width));
  const titled = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [paint("bold", title), ...lines.map((line) => line && INDENT + line)] : [];
  const rules = (onQuestions: boolean): string[] => {
    const listed = report.rules.filter((rule) => rule.onQuestions === onQuestions);
    return listed.length > 0 ? set(rulesTable(listed, words, (rule) => ruleName(rule, words))) : [];
  };
  const { tools, judge } = report;
  const byColumn = report.breakdowns.filter((breakdown) => breakdown.by === "column");
  const figures = [
    outcomeLines(report, screen).map((line) => INDENT + line),
    titled(words.aside(section.scores, words.passMark(report.scoring.passAt)), scoreLines(report, screen)),
    titled(section.rules, spaced([rules(false), notes(missNotes(report.rules, words))])),
    titled(
      section.questions,
      rules(true).length > 0 ? [...wrap(questionCounts(report, words), width), ...rules(true)] : [],
    ),
    titled(
      section.tools,
      tools ? [...set(toolsTable(tools, words, TOP_TOOLS)), ...notes(toolNotes(tools, words, 3))] : [],
    ),
    titled(section.breakdowns, spaced(byColumn.map((each) => set(breakdownTable(each, words, TOP_GROUPS))))),
    titled(section.clusters, clusterLines(report.clusters, screen)),
    titled(section.waivers, notes(waiverNotes(report, words))),
    titled(section.unjudged, notes(unjudgedNotes(report, words))),
    titled(section.blindSpots, notes(blindSpotNotes(report, words))),
    titled(section.uncovered, notes(uncoveredNotes(report, words, TOP_UNCOVERED))),
    titled(section.judge, judge ? factLines(judgeFacts(judge, words), screen) : []),
  ];
  return `${spaced([headLines(report, screen), ...(report.rows > 0 ? figures : [])]).join("\n")}\n`;
}

/** Blocks of lines, with an empty line between them. */
function spaced(blocks: string[][]): string[] {
  return blocks.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}

function headLines(report: Report, { words, width, paint }: Screen): string[] {
  const { commit } = report.ruleset;
  const facts = [
    words.rowsIn(report.rows, report.conversations),
    ...(commit ? [`${words.label.commit.toLowerCase()} ${shortHash(commit)}`] : []),
  ];
  return [
    paint("bold", fit(rulesetName(report.ruleset), width)),
    ...wrap(facts.join(" · "), width).map((line) => paint("dim", line)),
    ...[...sources(report, words), ...remarks(report, words)].flatMap((remark) =>
      wrap(remark, width).map((line) => paint("dim", line)),
    ),
    ...caveats(report, words).flatMap((caveat) =>
      hanging("! ", caveat, width).map((line) => paint("yellow", line)),
    ),
  ];
}

function outcomeLines(report: Report, { words, width, paint }: Screen): string[] {
  const { rows, outcomes, redlines, openRedlines } = report;
  const clean = cleanSentence(report, words);
  const nameWidth = widest([...Object.values(words.outcome), words.section.redlines]);
  const figure = (name: string, count: number): string =>
    `${pad(name, nameWidth)}  ${pad(whole(count), whole(rows).length, "start")}  ${report.starter ? "" : pad(share(count, rows), 5, "start")}`.trimEnd();
  const room = Math.min(BAR, width - widest([figure("", rows)]) - 4);
  const lines = LOOKS.map(([outcome, mark, style]) => {
    const [length = 0] = report.starter ? [] : barLengths([outcomes[outcome]], rows, room);
    return `${paint(style, mark)} ${figure(words.outcome[outcome], outcomes[outcome])}  ${paint(style, "█".repeat(length))}`.trimEnd();
  });
  const broken = `! ${figure(words.section.redlines, redlines)}`;
  const open = openRedlines > 0 ? wrap(words.openRedlines(openRedlines), width - 2) : [];
  return [
    ...lines,
    redlines > 0 ? paint("bold", paint("red", broken)) : broken,
    ...open.map((line) => paint("dim", `  ${line}`)),
    ...(clean ? hanging("  ", clean, width) : []),
  ];
}

function scoreLines({ scores, scoring, rows }: Report, { words, width, paint }: Screen): string[] {
  const most = Math.max(...scores.map(({ final, open }) => final + open));
  const scoreWidth = widest(scores.map(({ score }) => String(score)));
  return scores.map(({ score, final, open }) => {
    const figure = `${pad(String(score), scoreWidth, "start")}  ${pad(whole(final + open), whole(rows).length, "start")}`;
    const room = Math.min(BAR, width - widest([figure + words.couldFall(rows)]) - 4);
    const [solid = 0, light = 0] = barLengths([final, open], most, Math.max(2, room));
    const bar = paint(score >= scoring.passAt ? "green" : "red", "█".repeat(solid) + "░".repeat(light));
    return `${figure}  ${bar}  ${open > 0 ? paint("dim", words.couldFall(open)) : ""}`.trimEnd();
  });
}

function clusterLines(clusters: Cluster[], screen: Screen): string[] {
  const { words, width, paint } = screen;
  if (clusters.length === 0) return [words.noClusters];
  const shown = Math.max(TOP_CLUSTERS, clusters.filter((cluster) => cluster.severity === "redline").length);
  const rest = clusters.length > shown ? wrap(words.moreClusters(clusters.length - shown), width) : [];
  const top = clusters.slice(0, shown).map((cluster, at) => oneCluster(cluster, at + 1, screen));
  return spaced([...top, rest.map((line) => paint("dim", line))]);
}

function oneCluster(cluster: Cluster, rank: number, screen: Screen): string[] {
  const { words, paint } = screen;
  const number = `${rank}. `;
  const width = screen.width - number.length;
  const [example] = cluster.examples;
  const size = [
    words.severity[cluster.severity],
    words.rowsIn(cluster.count, cluster.conversations),
    ...(cluster.title ? [cluster.key] : []),
  ];
  const title = paint("bold", fit(cluster.title ?? cluster.key, width));
  const body = [
    ...wrap(size.join(" · "), width).map((line) => paint("dim", line)),
    ...(cluster.wouldClear > 0 ? wrap(words.gain(cluster), width) : []),
    ...(example ? wrap(fit(exampleLine(example, words), 2 * width - 16), width) : []),
    ...(cluster.patterns.length > 0
      ? [fit(words.pair(words.label.patterns, patternsOf(cluster, words, 4)), width)]
      : []),
    ...groupLines(cluster, words).map((line) => fit(`- ${line}`, width)),
    ...policyLines(cluster, words).flatMap((line) => wrap(line, width)),
    ...(cluster.advice ? wrap(words.pair(words.label.advice, cluster.advice), width) : []),
  ];
  return [
    number + (cluster.severity === "redline" ? paint("red", title) : title),
    ...body.map((line) => " ".repeat(number.length) + line),
  ];
}

function factLines(facts: [string, string][], { width }: Screen): string[] {
  const nameWidth = widest(facts.map(([name]) => name)) + 2;
  return facts.flatMap(([name, value]) => hanging(pad(name, nameWidth), value, width));
}

function hanging(lead: string, text: string, width: number): string[] {
  const indent = widest([lead]);
  return wrap(text, width - indent).map((line, at) => (at === 0 ? lead : " ".repeat(indent)) + line);
}
