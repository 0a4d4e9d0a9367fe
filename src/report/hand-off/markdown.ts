// Also runs in the report page and the studio.

import { findingOf, within } from "../../analysis/evidence.ts";
import { PAGE_WORDS } from "../../messages/page/words.ts";
import { reasonIn } from "../../messages/reason.ts";
import { HAND_OFF_WORDS } from "../../messages/report/hand-off.ts";
import { WORDS } from "../../messages/report/words.ts";
import type { Cluster } from "../../model/figures/clusters.ts";
import type { Language } from "../../model/language.ts";
import type { Evidence, Verdict } from "../../model/verdict.ts";
import { printable } from "../../text/printable.ts";
import { masked } from "../../text/privacy/mask.ts";
import { escapeMarkdown, markdownText } from "../markdown.ts";
import { evidenceIn, evidenceToMark, stretches } from "../marks.ts";
import { share } from "../numbers.ts";
import type { PageData } from "../page-data.ts";
import { quotesOf } from "../policy-notes.ts";
import { groupLines, patternsOf, rulesetName } from "../sentences.ts";
import type { ShownTurn } from "../shown-turn.ts";
import { type Conversation, conversationOf, HAND_OFF_CONVERSATIONS, pickFailures } from "./conversations.ts";

export interface HandOffOptions {
  language: Language;
  mask: boolean;
  conversations?: number;
}

/** One cluster as Markdown for a ticket: the rule, the advice, the count, and a few whole conversations. */
export function renderHandOff(data: PageData, chosen: Cluster, options: HandOffOptions): string {
  const { language, mask, conversations: count = HAND_OFF_CONVERSATIONS } = options;
  const [words, own] = [WORDS[language], HAND_OFF_WORDS[language]];
  const { report } = data;
  const content = {
    cluster: chosen,
    lines: data.rules.find(({ id }) => id === chosen.rule)?.lines[language] ?? [],
    conversations: pickFailures(data.rows, chosen, count).map((row) => conversationOf(data, row, chosen)),
  };
  const { cluster, lines, conversations } = mask ? masked(content) : content;
  const days =
    report.breakdowns.find(({ by }) => by === "day")?.groups.flatMap(({ value }) => value ?? []) ?? [];
  const size = words.rowsIn(cluster.count, cluster.conversations);
  const facts: [string, string | null | false][] = [
    [words.label.cluster, words.aside(cluster.key, words.severity[cluster.severity])],
    [own.count, own.size(size, share(cluster.count, report.rows), report.rows)],
    [own.days, days.length > 0 && PAGE_WORDS[language].period(days[0] as string, days.at(-1) as string)],
    [words.label.patterns, patternsOf(cluster, words, 8)],
    [words.whatRowsShare, groupLines(cluster, words).join(" / ")],
    [words.label.policy, quotesOf(cluster, words)],
    [words.label.advice, cluster.advice],
    [words.label.ruleset, rulesetName(report.ruleset)],
  ];
  const blocks = [
    `# ${markdownText(cluster.title ?? cluster.rule)}`,
    facts
      .flatMap(([name, value]) => (value ? `- ${words.pair(`**${name}**`, oneLine(value))}` : []))
      .join("\n"),
    fenced([`${own.ruleKeyword} ${cluster.rule}`, ...lines.map((line) => `  ${line}`)].join("\n")),
    words.paragraph([own.conversations(mark(own.markExample, language)), ...(mask ? [own.masked] : [])]),
    ...conversations.flatMap((conversation) => conversationBlocks(conversation, cluster.rule, language)),
    "---",
    own.reproduce,
    fenced(`rubric cases RUN --rule ${cluster.rule} --out cases.jsonl`),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function conversationBlocks(
  { verdict, position, turns }: Conversation,
  rule: string,
  language: Language,
): string[] {
  const [words, own, say] = [WORDS[language], HAND_OFF_WORDS[language], PAGE_WORDS[language]];
  const evidenceOf = (of: Verdict, turn: ShownTurn): Evidence[] =>
    evidenceToMark({ ...of, findings: of.findings.filter((finding) => finding.rule === rule) }, turn);
  const failing = turns.find((each) => each.position === position)?.turn as ShownTurn;
  const evidence = evidenceOf(verdict, failing);
  const leftOut = (turns[0]?.position ?? 1) - 1;
  const title = [
    words.rowNamed(verdict.rowId),
    verdict.sessionId && `${words.label.conversation} ${verdict.sessionId}`,
  ];

  const turnBlocks = turns.flatMap(({ position: at, turn, alsoFails }) => {
    const prefix = `earlier[${at - position}].`;
    const cited = evidence.flatMap((each) =>
      each.in.startsWith(prefix) ? { ...each, in: each.in.slice(prefix.length) } : [],
    );
    const failure = at === position ? verdict : alsoFails;
    const finding = failure && findingOf(failure, rule);
    const why = finding && [
      words.pair(`**${own.why}**`, oneLine(reasonIn(finding, language))),
      ...(finding.key ? [words.aside("", words.pair(own.findingKey, `\`${finding.key}\``))] : []),
    ];
    return [
      `### ${failure ? words.aside(say.turn(at), own.failsHere) : say.turn(at)}`,
      ...saidBlocks(turn, [...cited, ...(failure ? evidenceOf(failure, turn) : [])], language),
      ...(why ? [why.join("")] : []),
    ];
  });
  return [
    `## ${markdownText(title.filter(Boolean).join(" · "))}`,
    ...(leftOut > 0 ? [say.turnsLeftOut(leftOut)] : []),
    ...turnBlocks,
  ];
}

function saidBlocks(turn: ShownTurn, evidence: Evidence[], language: Language): string[] {
  const say = PAGE_WORDS[language];
  const block = (name: string, text: string, part: string): string => {
    const pieces = stretches(text, evidenceIn(evidence, part));
    // A whole card or call may be the evidence, with no words of its own to mark.
    const isWholeCited = pieces.length === 1 && evidence.some((each) => within(each.in, part));
    const body = pieces.map((piece, at) =>
      eachLine(piece, (line) => (at % 2 === 1 ? mark(line, language) : line)),
    );
    const lines = body
      .join("")
      .split("\n")
      .map((line) => line.trim());
    return `${isWholeCited ? mark(name, language) : `**${name}**`}\n\n${lines.map((line) => (line ? `> ${line}  ` : ">")).join("\n")}`;
  };
  const showsThinking =
    turn.thinking && (turn.thinkingLeaked || evidence.some((each) => each.in === "thinking"));
  return [
    block(say.user, turn.query, "query"),
    ...(showsThinking ? [block(say.thinking, turn.thinking, "thinking")] : []),
    ...turn.calls.flatMap((call, at) => [
      block(say.call, `${call.name}(${JSON.stringify(call.arguments)})`, `calls[${at}]`),
      ...(call.result === null ? [] : [block(say.result, JSON.stringify(call.result), `results[${at}]`)]),
    ]),
    block(say.assistant, turn.answer || `(${say.noAnswer})`, "answer"),
    ...turn.cards.map((card, at) =>
      block(say.card, `${card.type} ${JSON.stringify(card.data)}`, `cards[${at}]`),
    ),
    ...turn.questions.map((question, at) =>
      block(WORDS[language].section.questions, question, `questions[${at}]`),
    ),
  ];
}

/** Escapes each line, so that logged text stays text. */
function eachLine(text: string, decorate: (escaped: string) => string): string {
  const lines = printable(text.replace(/\r\n?/g, "\n")).split("\n");
  return lines.map((line) => (line.trim() ? decorate(escapeMarkdown(line)) : line)).join("\n");
}

function oneLine(text: string): string {
  return escapeMarkdown(printable(text.replace(/\s+/g, " ").trim()));
}

/** The brackets let bold work beside Chinese text, and show in a ticket system that has no Markdown. */
function mark(text: string, language: Language): string {
  const [open, close] = HAND_OFF_WORDS[language].marks;
  return `${open}**${text.trim()}**${close}`;
}

function fenced(code: string): string {
  const fence = "`".repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}\n${printable(code)}\n${fence}`;
}
