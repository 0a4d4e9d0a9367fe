import { counted, whole } from "../../messages/phrasing.ts";
import type { Cluster } from "../../model/figures/clusters.ts";
import type { ConversationCount } from "../../model/figures/conversations.ts";
import type { Effort } from "../../model/figures/judge.ts";
import type { Language } from "../../model/language.ts";
import { approximate } from "../numbers.ts";

const rows = (count: number): string => counted(count, "row");

export const en = {
  language: "en" as Language,
  locale: "en",
  list: (items: string[]) => items.join(", "),
  paragraph: (sentences: string[]) => sentences.join(" "),
  pair: (name: string, value: string) => `${name}: ${value}`,
  aside: (text: string, remark: string) => `${text} (${remark})`,
  andMore: (count: number) => `and ${whole(count)} more`,
  rowCount: rows,
  rowsIn: (count: number, conversations: ConversationCount) =>
    `${rows(count)} in ${approximate(conversations)} conversation${conversations.count === 1 ? "" : "s"}`,
  rowNamed: (id: string) => `Row ${id}`,

  outcome: { PASS: "Pass", FAIL: "Fail", UNDECIDED: "Undecided" },
  status: {
    PASS: "Pass",
    FAIL: "Fail",
    NEEDS_REVIEW: "Needs review",
    NOT_RUN: "Not run",
    NOT_APPLICABLE: "Not applicable",
  },
  severity: { redline: "Redline", major: "Major", minor: "Minor", note: "Note" },
  questionsCheck: { PASS: "Fine", ISSUE: "With an issue", UNDECIDED: "Undecided", NONE: "No questions" },

  section: {
    summary: "Summary",
    scores: "Scores",
    redlines: "Redlines",
    clusters: "What to fix first",
    rules: "Rules",
    questions: "Suggested questions",
    tools: "Tool calls",
    breakdowns: "Breakdowns",
    unjudged: "Not judged",
    blindSpots: "Blind spots",
    judge: "Judge",
    rows: "Rows",
  },
  label: {
    ruleset: "Ruleset",
    version: "Version",
    commit: "Commit",
    hash: "Content hash",
    rows: "Rows",
    conversations: "Conversations",
    passRate: "Pass rate",
    interval: "95% interval",
    score: "Score",
    worstScore: "Worst score",
    final: "Final",
    couldFall: "Could still fall",
    rule: "Rule",
    title: "Title",
    severity: "Severity",
    compliance: "Compliance",
    range: "Range while unjudged",
    covered: "Covered",
    unjudged: "Unjudged",
    waiting: "Waiting for an intent",
    notApplicable: "N/A",
    cluster: "Cluster",
    clusters: "Clusters",
    wouldClear: "Would stop failing",
    wouldPass: "Sure to pass",
    advice: "Advice",
    patterns: "Set off by",
    example: "Example",
    evidence: "Evidence",
    row: "Row",
    conversation: "Conversation",
    time: "Time",
    intent: "Intent",
    day: "Day",
    outcome: "Outcome",
    query: "Query",
    answer: "Answer",
    failedRules: "Failed rules",
    unjudgedRules: "Unjudged rules",
    reasons: "Reasons",
    tool: "Tool",
    calls: "Calls",
    selection: "Right tool",
    parameters: "Right parameters",
    validity: "Valid calls",
    all: "All",
    none: "(none)",
    rest: "(all others)",
    noCall: "no call",
  },

  passMark: (score: number) => `pass at ${score}`,
  couldFall: (count: number) => `${whole(count)} could still fall`,
  openRedlines: (count: number) => `${rows(count)} could still break a redline`,
  noClusters: "No rule was broken.",
  gain: ({ wouldClear, wouldPass }: Cluster): string => {
    if (wouldClear === 0) return "Fixing this alone changes no row's outcome.";
    if (wouldClear === wouldPass) return `Fix this and ${counted(wouldPass, "failing row")} would pass.`;
    const sure = wouldPass > 0 ? `, ${whole(wouldPass)} of them sure to pass` : "";
    return `Fix this and ${rows(wouldClear)} would stop failing${sure}.`;
  },
  moreClusters: (count: number) => `The full report (--out) has ${counted(count, "more cluster")}.`,
  by: (name: string) => `By ${name}`,
  byIntent: "By intent",
  byDay: "By day",

  dryRun: {
    asked: "Dry run: no model was called.",
    no_judge: "Dry run: the settings name no judge, so no model was called.",
  },
  estimate: ({ calls, tokens }: Effort) =>
    `Judging the rest would take ${counted(calls, "call")} and about ${counted(tokens, "token")}.`,
  estimatedCost: (cost: string) => `At the prices in the settings, that costs about ${cost}.`,
  sample: (count: number) => `This is a sample of ${rows(count)}, not the whole log.`,
  noRows: "The log has no rows to grade.",
  unreadable: (count: number) => `${counted(count, "record")} could not be read and got no verdict.`,
  ungraded: (count: number) =>
    `${counted(count, "conversation")} ended on a user's message, which is not graded.`,
  absentColumn: (name: string) => `No row has the column "${name}", which a check names.`,
  judgeUnsure: "The judge was unsure.",
  openIntents: (count: number) => `${rows(count)}: the intent is open, so the rules that depend on it wait.`,
  blindSpot: (missing: string, count: number) =>
    `With ${missing} in the log, these rules could judge ${counted(count, "more row")}`,
  missing: {
    reference: "a reference answer",
    calls: "tool calls",
    "expected calls": "expected calls",
    tools: "tool definitions",
    results: "tool results",
  } as Record<string, string>,
  missingColumn: (name: string) => `the column "${name}"`,
  neverApplied: "These rules never applied to a row",

  confusions: "Mistaken tools (expected → called)",
  noCallRight: "Rightly made no call",
  unusedTools: "Tools never called",
  unexpectedTools: "Tools that no row expects",
  unusedValues: "Enum values never exercised",
  noRowWithoutCall: "No row tests a case where making no call is right.",

  judge: {
    model: "Model",
    calls: "Calls",
    fallbackCalls: "To the fallback model",
    inputTokens: "Tokens in",
    outputTokens: "Tokens out",
    cacheHits: "Cache hits",
    cost: "Cost",
    validFirstTry: "Valid at first try",
    unanswered: "Left unanswered",
    failures: "Failed requests",
    stepDowns: "Stepped down",
  },

  embedded: (shown: number, all: number) =>
    `This file holds ${whole(shown)} of the ${rows(all)}, redlines first. The figures cover all of them.`,
  allRowsHint: "For every row: rubric report RUN --format csv",
  needsScript:
    "This report needs JavaScript. Open it in a browser, or open report.xlsx from the same folder.",
};
