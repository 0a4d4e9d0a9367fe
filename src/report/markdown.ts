import { whole } from "../messages/phrasing.ts";
import { WORDS, type Words } from "../messages/report/words.ts";
import type { Cluster } from "../model/figures/clusters.ts";
import type { Language } from "../model/language.ts";
import type { Report } from "../model/report.ts";
import { excerpt } from "../text/printable.ts";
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
  toolNotes,
  unjudgedNotes,
} from "./sentences.ts";
import { breakdownTable, cellText, rulesTable, type Table, toolsTable } from "./tables.ts";
import { waiverNotes } from "./waiver-notes.ts";

const TOP = 10;
const LONGEST_TEXT = 600;

/** The summary as a comment for a pull request. */
export function renderMarkdown(report: Report, language: Language): string {
  const words = WORDS[language];
  const { section, outcome } = words;
  const { ruleset, rows, outcomes, tools, judge } = report;
  const titled = (title: string, ...blocks: string[]): string[] =>
    blocks.some(Boolean) ? [`### ${title}`, ...blocks] : [];
  const rules = (onQuestions: boolean): string => {
    const listed = report.rules.filter((rule) => rule.onQuestions === onQuestions);
    return markdownTable(
      rulesTable(listed, words, (rule) =>
        rule.title ? words.pair(ruleName(rule, words), rule.title) : ruleName(rule, words),
      ),
    );
  };
  const counts = [outcomes.PASS, outcomes.FAIL, outcomes.UNDECIDED, report.redlines];
  const commit = ruleset.commit ? ` · ${words.label.commit} ${shortHash(ruleset.commit)}` : "";
  const blocks = [
    `## ${markdownText(rulesetName(ruleset))}`,
    markdownText(words.rowsIn(rows, report.conversations) + commit),
    markdownText(words.paragraph(remarks(report, words))),
    ...caveats(report, words).map((caveat) => `> ${markdownText(caveat)}`),
    markdownTable({
      head: [outcome.PASS, outcome.FAIL, outcome.UNDECIDED, section.redlines],
      rows: [
        counts.map((count) =>
          report.starter ? whole(count) : words.aside(whole(count), share(count, rows)),
        ),
      ],
    }),
    markdownText(cleanSentence(report, words)),
    report.openRedlines > 0 ? words.openRedlines(report.openRedlines) : "",
    ...titled(section.clusters, clusterList(report.clusters, words)),
    ...titled(section.rules, rules(false), list(missNotes(report.rules, words))),
    ...titled(section.questions, rules(true) && questionCounts(report, words), rules(true)),
    ...(tools
      ? titled(
          section.tools,
          markdownTable(toolsTable(tools, words, TOP)),
          list(toolNotes(tools, words, TOP)),
        )
      : []),
    ...titled(
      section.breakdowns,
      ...report.breakdowns
        .filter(({ by }) => by !== "day")
        .map((each) => markdownTable(breakdownTable(each, words, TOP))),
    ),
    ...titled(section.waivers, list(waiverNotes(report, words))),
    ...titled(section.unjudged, list(unjudgedNotes(report, words))),
    ...titled(section.blindSpots, list(blindSpotNotes(report, words))),
    ...titled(section.uncovered, list(uncoveredNotes(report, words, TOP))),
    ...titled(section.judge, judge ? list(judgeFacts(judge, words).map((fact) => words.pair(...fact))) : ""),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

/**
 * One line that renders as the text itself. A forge finds mentions, references and addresses even after
 * escapes are undone, so those are broken up by an invisible word joiner.
 */
export function markdownText(text: string): string {
  return escapeMarkdown(excerpt(text, LONGEST_TEXT));
}

export function escapeMarkdown(line: string): string {
  return line
    .replace(/[\\`*[\]<>|~&$!]|^[#+-]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, "\\$&")
    .replace(/@|#(?=\d)|:(?=\/\/)|www(?=\.)/gi, "$&\u2060");
}

export function markdownTable({ head, rows }: Table): string {
  if (rows.length === 0) return "";
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const sides = head.map((_, column) => (typeof rows[0]?.[column] === "string" ? "---" : "--:"));
  const body = rows.map((row) => line(row.map((cell) => markdownText(cellText(cell)))));
  return [line(head.map(markdownText)), line(sides), ...body].join("\n");
}

function list(texts: string[], indent = ""): string {
  return texts.map((text) => `${indent}- ${markdownText(text)}`).join("\n");
}

function clusterList(clusters: Cluster[], words: Words): string {
  if (clusters.length === 0) return words.noClusters;
  const items = clusters.slice(0, TOP).map((cluster, rank) => {
    const [example] = cluster.examples;
    const size = [
      cluster.key,
      words.severity[cluster.severity],
      words.rowsIn(cluster.count, cluster.conversations),
    ];
    const details = [
      cluster.wouldClear > 0 && words.gain(cluster),
      example && exampleLine(example, words),
      cluster.patterns.length > 0 && words.pair(words.label.patterns, patternsOf(cluster, words, 5)),
      ...groupLines(cluster, words),
      ...policyLines(cluster, words),
      cluster.advice && words.pair(words.label.advice, cluster.advice),
    ].filter((detail) => typeof detail === "string");
    const title = markdownText(cluster.title ?? cluster.rule);
    return `${rank + 1}. **${title}** · ${markdownText(size.join(" · "))}\n${list(details, "    ")}`;
  });
  return [...items, ...(clusters.length > TOP ? [`\n${words.andMore(clusters.length - TOP)}`] : [])].join(
    "\n",
  );
}
