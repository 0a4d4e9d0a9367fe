import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { groupOf } from "../analysis/breakdowns.ts";
import { createWhatIf } from "../analysis/what-if.ts";
import { penaltyOf } from "../engine/score.ts";
import { clauseText, showStatement } from "../language/format/show-statement.ts";
import type { ThreeFigures } from "../model/figures/tools.ts";
import type { Json } from "../model/json.ts";
import type { Language } from "../model/language.ts";
import type { Report } from "../model/report.ts";
import { EARLIER_TURNS_SHOWN } from "../model/report.ts";
import type { Rule, Ruleset } from "../model/ruleset.ts";
import type { GradedRow, SplitTurn } from "../model/split-turn.ts";
import type { Verdict } from "../model/verdict.ts";
import { rowFingerprint, ruleFingerprint } from "../store/labels/fingerprint.ts";
import { statementOf } from "../store/labels/statement.ts";
import { createToolTally } from "../toolcalls/figures.ts";
import { clip, type ShownTurn, showExpected, showTurn, showValue } from "./shown-turn.ts";
import { TOOL_FIGURES } from "./tables.ts";

/** All that the report's page shows, as plain JSON data. */
export interface PageData {
  language: Language;
  report: Report;
  rules: ShownRule[];
  /** Redlines, then other failures, undecided and passing rows; in the log's order within each. */
  rows: ShownRow[];
  /** Each turn's text once, however many rows show it as an earlier turn. */
  turns: ShownTurn[];
  /** In the studio: the rows that an edit flipped, by index, each with a rule that did it. */
  flipped?: Record<number, string | null>;
}

export interface ShownRule
  extends Pick<Rule, "id" | "title" | "severity" | "advice" | "cites" | "onConversation"> {
  /** What failing it does to a score. */
  penalty: { cost: number; cap: number | null };
  /** What it covers and demands, in the rule language, with the keywords of each language. */
  lines: Record<Language, string[]>;
  /** Those of its lines that a judge decides. */
  clauses: Record<Language, string[]>;
  statement: string;
  fingerprint: string;
}

export interface ShownRow {
  /** Its place in the run, from 0. */
  index: number;
  verdict: Verdict;
  /** It broke no redline so far, but one is undecided. */
  openRedline: boolean;
  /** Some rules wait for its intent. */
  waits: boolean;
  /** A place in `turns`, as are the `earlier` ones, oldest first. */
  turn: number;
  earlier: number[];
  position: number;
  /** A later turn follows it. */
  goesOn?: true;
  /** Its answer was regenerated, and the conversation went on from the new one. */
  superseded?: true;
  time: number | null;
  reference: string | null;
  expectedCalls: Json[] | null;
  /** The tool figures that it counts against. */
  toolMisses: [figure: keyof ThreeFigures, tool: string][];
  columns: [name: string, value: string][];
  /** Its value in each of the report's breakdowns. */
  groups: (string | null)[];
  fingerprint: string;
  /** What a label or waiver of a conversation rule is tied to, on a conversation's last row. */
  wholeFingerprint?: string;
}

const MOST_BYTES = 12_000_000;
const TURN_LIMIT = 12_000;
const EARLIER_TURN_LIMIT = 2000;
const COLUMN_LIMIT = 1000;

/** Takes rows until the page is full, so give the most important first, each with its place in the run. */
export function buildPageData(
  { report, ruleset, language }: { report: Report; ruleset: Ruleset; language: Language },
  graded: Iterable<[index: number, row: GradedRow]>,
): PageData {
  const data: PageData = {
    language,
    report,
    rules: ruleset.rules.map((rule) => showRule(rule, ruleset)),
    rows: [],
    turns: [],
  };
  const whatIf = createWhatIf(ruleset);
  const places = new Map<string, number>();
  let bytes = Buffer.byteLength(scriptJson(data));

  function placeOf(turn: ShownTurn): number {
    const text = scriptJson(turn);
    const digest = hash("sha256", text);
    const known = places.get(digest);
    if (known !== undefined) return known;
    bytes += Buffer.byteLength(text);
    places.set(digest, data.turns.length);
    return data.turns.push(turn) - 1;
  }

  for (const [index, { turn, verdict }] of graded) {
    const { row } = turn;
    const shown: ShownRow = {
      index,
      verdict,
      openRedline: !verdict.redline && whatIf.couldBreakRedline(verdict),
      waits: whatIf.waits(verdict),
      turn: placeOf(showTurn(turn, TURN_LIMIT)),
      earlier: turn.earlier
        .slice(-EARLIER_TURNS_SHOWN)
        .map((each) => placeOf(showTurn(each, EARLIER_TURN_LIMIT))),
      position: turn.position,
      ...(turn.last === false && { goesOn: true }),
      ...(row.superseded && { superseded: true }),
      time: row.time ?? null,
      reference: row.referenceOutput && clip(row.referenceOutput, EARLIER_TURN_LIMIT),
      expectedCalls: row.expectedCalls ? showExpected(row.expectedCalls, EARLIER_TURN_LIMIT) : null,
      toolMisses: report.tools ? toolMissesOf(turn, ruleset) : [],
      columns: Object.entries(row.columns).map(([name, value]) => [name, showValue(value, COLUMN_LIMIT)]),
      groups: report.breakdowns.map((breakdown) => groupOf(breakdown, row, verdict)),
      fingerprint: rowFingerprint(row),
      ...(row.conversationHash && { wholeFingerprint: rowFingerprint(row, { onConversation: true }) }),
    };
    data.rows.push(shown);
    bytes += Buffer.byteLength(scriptJson(shown));
    if (bytes > MOST_BYTES) break;
  }
  data.rows.sort((a, b) => rankOf(a.verdict) - rankOf(b.verdict) || a.index - b.index);
  return data;
}

/** JSON that can stand inside a script element: logged text cannot close it or open a comment. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

/** By the tally that made the run's figures, so that the two cannot disagree. */
function toolMissesOf(turn: SplitTurn, { tools }: Ruleset): ShownRow["toolMisses"] {
  if (!turn.output.calls?.length && !turn.row.expectedCalls?.length) return [];
  const tally = createToolTally(tools);
  tally.add(turn);
  return (tally.figures()?.byTool ?? []).flatMap((counts) =>
    TOOL_FIGURES.filter((name) => counts[name].right < counts[name].of).map(
      (name): ShownRow["toolMisses"][number] => [name, counts.tool],
    ),
  );
}

function rankOf({ redline, outcome }: Verdict): number {
  return redline ? 0 : { FAIL: 1, UNDECIDED: 2, PASS: 3 }[outcome];
}

type Statement = [keyword: string, rest: string];

/** Spelling a line parses it, and the studio shows the same rules again at every keystroke. */
const spellings = new LRUCache<string, string>({
  max: 4000,
  memoMethod: (key) => showStatement(...(JSON.parse(key) as [...Statement, Language])),
});

function inBothLanguages(statements: Statement[]): Record<Language, string[]> {
  const spell = (language: Language): string[] =>
    statements.map((statement) => spellings.memo(JSON.stringify([...statement, language])));
  return { en: spell("en"), zh: spell("zh") };
}

function showRule(rule: Rule, ruleset: Ruleset): ShownRule {
  const { id, title, severity, advice, onConversation } = rule;
  const show = (keyword: string, rest: string): Statement => [keyword, rest];
  const clauses = rule.clauses.map((clause) => show("judge", clauseText(clause)));
  const lines = [
    ...(rule.for.length > 0 ? [show("for", rule.for.join(", "))] : []),
    ...(rule.except.length > 0 ? [show("except", rule.except.join(", "))] : []),
    ...(rule.each ? [show("each", rule.each.source)] : []),
    ...(rule.lets ?? []).map((line) => show("let", line.replace(/^\S+ /, ""))),
    ...rule.when.map((condition) => show("when", condition.source)),
    ...rule.checks.map(({ kind, condition }) => show(kind, condition.source)),
    ...clauses,
  ];
  return {
    id,
    title,
    severity,
    penalty: penaltyOf(rule, ruleset.scoring),
    advice,
    ...(rule.cites && { cites: rule.cites }),
    onConversation,
    lines: inBothLanguages(lines),
    clauses: inBothLanguages(clauses),
    statement: statementOf(rule),
    fingerprint: ruleFingerprint(rule, ruleset),
  };
}
