import { utterancesOf } from "../../model/conversation.ts";
import type { Json, JsonObject } from "../../model/json.ts";
import type { Call, Card } from "../../model/output.ts";
import type { Clause, Part, Source } from "../../model/ruleset.ts";
import type { SplitRow, SplitTurn } from "../../model/split-turn.ts";
import { writtenTime } from "../../text/time-zone.ts";
import { cutJson, cutText } from "./cut.ts";

/** In characters. Earlier turns only explain the query, so they are the one thing that is shortened. */
const EARLIER_LIMITS = { query: 1000, answer: 1000, cards: 500 };

const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

export interface ViewOptions {
  history: number;
  thinking?: boolean;
  rawAnswer?: boolean;
}

/** What the judge is shown of a row. Cache keys are made from it, so a change of its shape discards paid answers. */
export interface View {
  sources?: JsonObject;
  context?: JsonObject;
  row: JsonObject;
  parsedOutput?: JsonObject;
}

export const PART_FIELDS: Record<Part, string> = {
  answer: "formalAnswer",
  cards: "cards",
  questions: "questions",
  calls: "calls",
  conversation: "conversation",
};

/** The intent is the user's, so the answer is left out: two versions of an agent get the same one. */
export function intentView(turn: SplitTurn, options: ViewOptions): View {
  return { ...contextOf(turn, options), row: { query: turn.row.query } };
}

export function clauseView(turn: SplitTurn, clause: Clause, options: ViewOptions): View {
  if (clause.part === "conversation") return conversationView(turn, clause);
  const { row, output } = turn;
  const uses = (kind: Source["kind"]): boolean => clause.sources.some((source) => source.kind === kind);

  const asked: JsonObject = { query: row.query };
  if (uses("reference")) asked.referenceOutput = row.referenceOutput;
  if (options.rawAnswer) asked.answer = row.answer;

  const parsed: JsonObject = { formalAnswer: output.formalAnswer };
  if (options.thinking && output.thinking) parsed.thinking = output.thinking;
  if (output.cards.length > 0) parsed.cards = output.cards.map(cardOf);
  if (clause.part === "questions") parsed.questions = output.questions;
  if (clause.part === "calls" || uses("calls")) {
    // What a tool returned is behind the scenes: a visible clause sees it only by asking.
    const withResults = clause.mark === "internal" || uses("calls");
    parsed.calls = (output.calls ?? []).map((call) => callOf(call, withResults));
  }
  if (output.truncated) parsed.truncated = true;

  const sources = clause.sources.flatMap((source): [string, Json][] => {
    const value = sourceValue(turn, source);
    return value === undefined ? [] : [[sourceName(source), value]];
  });

  // What rows have in common comes first, so that a server can reuse its work on the start of the prompt.
  return {
    ...(sources.length > 0 && { sources: Object.fromEntries(sources) }),
    ...contextOf(turn, options),
    row: asked,
    parsedOutput: parsed,
  };
}

/** Every turn is in the graded part, and so are the calls. The other sources are the last row's. */
function conversationView(turn: SplitTurn, clause: Clause): View {
  const sources = clause.sources.flatMap((source): [string, Json][] => {
    if (source.kind === "calls" || source.kind === "earlier calls") return [];
    return [[sourceName(source), sourceValue(turn, source) ?? turn.row.referenceOutput]];
  });
  return {
    ...(sources.length > 0 && { sources: Object.fromEntries(sources) }),
    row: {},
    parsedOutput: { conversation: utterancesOf(turn, clause).map(({ entry }) => entry) },
  };
}

export function sourceName(source: Source): string {
  return "name" in source ? `${source.kind} ${source.name}` : source.kind;
}

/** Undefined for the sources that have a place of their own in the row. */
function sourceValue({ row, earlier }: SplitTurn, source: Source): Json | undefined {
  switch (source.kind) {
    case "column":
      return Object.hasOwn(row.columns, source.name) ? row.columns[source.name] : null;
    case "file":
      return source.text;
    case "earlier calls":
      return earlier.flatMap(({ output }) => output.calls ?? []).map((call) => callOf(call, true));
    case "system":
      return row.system ?? null;
    case "time":
      return row.time === undefined ? null : timeWithWeekday(row.time, row.timezone);
    case "reference":
    case "calls":
      return undefined;
  }
}

function contextOf({ earlier }: SplitTurn, { history }: ViewOptions): Pick<View, "context"> {
  const turns = earlier.slice(Math.max(0, earlier.length - history));
  return turns.length === 0 ? {} : { context: { previousTurns: turns.map(previousTurn) } };
}

function previousTurn({ row, output }: SplitRow): JsonObject {
  return {
    query: cutText(row.query, EARLIER_LIMITS.query),
    answer: cutText(output.formalAnswer, EARLIER_LIMITS.answer),
    ...(output.cards.length > 0 && { cards: cutJson(output.cards.map(cardOf), EARLIER_LIMITS.cards) }),
  };
}

function cardOf({ type, data, broken }: Card): JsonObject {
  return { type, data, ...(broken && { broken }) };
}

function callOf(call: Call, withResult: boolean): JsonObject {
  return {
    name: call.name,
    arguments: call.arguments,
    ...(withResult && { result: call.result, ...(call.failed && { failed: true }) }),
  };
}

/** Models are poor at working out the day of the week, on which opening hours depend. */
function timeWithWeekday(time: number, zone: string | undefined): string {
  const written = writtenTime(time, zone);
  return `${written} (${WEEKDAYS[new Date(written.slice(0, 10)).getUTCDay()]})`;
}
