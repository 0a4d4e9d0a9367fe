import type { Trace } from "../engine/grader.ts";
import { EXPLAIN_WORDS } from "../messages/report/explain.ts";
import { WORDS } from "../messages/report/words.ts";
import { mayEndConversation } from "../model/conversation.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import { type Verdict, worstOutcome } from "../model/verdict.ts";
import { explainer, showParts } from "./explain.ts";
import { oneLine } from "./terminal/layout.ts";
import type { TerminalOptions } from "./terminal.ts";

export type Explained = Trace & { turn: SplitTurn; verdict: Verdict };

const UNKEPT: unknown[] = ["FAIL", "NEEDS_REVIEW", "NOT_RUN"];

/** Each turn with the rules that it broke or left open, and then every conversation rule line by line. */
export function renderConversation(turns: Explained[], options: TerminalOptions): string {
  const { language, width } = options;
  const [words, { conversation, label, pair }] = [EXPLAIN_WORDS[language], WORDS[language]];
  const { status, section, showRule } = explainer(options);

  const showTurn = ({ turn, verdict, rules }: Explained): string => {
    const unkept = rules.filter(
      ({ rule, leftOut }) =>
        !rule.onConversation &&
        (leftOut === "waiting" || (!leftOut && UNKEPT.includes(verdict.rules[rule.id]))),
    );
    return section(words.row(oneLine(verdict.rowId), turn.position), [
      ...showParts({ ...turn, earlier: [] }, width - 2, language),
      ...(verdict.intent === null ? [] : [pair(words.intent, verdict.intent)]),
      ...unkept.flatMap((trace) => showRule(trace, verdict)),
      `${pair(words.score, String(verdict.score))}  ${status(verdict.outcome)}`,
    ]);
  };

  const { turn, verdict, rules } =
    turns.findLast((each) => mayEndConversation(each.turn)) ?? (turns.at(-1) as Explained);
  const onWhole = rules
    .filter(({ rule }) => rule.onConversation)
    .flatMap((trace) => showRule(trace, verdict));
  const outcome = worstOutcome(turns.map((each) => each.verdict.outcome));
  // Of a file of cases, only some turns are graded.
  const isKnown = outcome === "FAIL" || (turns.length >= turn.position && turn.last === true);
  const sections = [
    ...turns.map(showTurn),
    ...(onWhole.length > 0 ? [section(conversation.findings, onWhole)] : []),
    section(conversation.named(oneLine(verdict.sessionId ?? verdict.rowId)), [
      conversation.turns(turn.position),
      pair(label.outcome, conversation.outcome[isKnown ? outcome : "UNDECIDED"]),
    ]),
  ];
  return `${sections.join("\n\n")}\n`;
}
