import type { Json, JsonObject } from "../../model/json.ts";
import type { Call, Card } from "../../model/output.ts";
import type { Clause, Part, Source } from "../../model/ruleset.ts";
import type { SplitRow, SplitTurn } from "../../model/split-turn.ts";
import { cutJson, cutText } from "./cut.ts";

/** In characters. They are stated in docs/judge.md. */
const LIMITS = {
  query: 6000,
  answer: 8000,
  cards: 6000,
  questions: 2000,
  calls: 12_000,
  thinking: 4000,
  source: 12_000,
  file: 24_000,
  earlierQuery: 1000,
  earlierAnswer: 1000,
  earlierCards: 500,
};

export interface ViewOptions {
  history: number;
  thinking?: boolean;
  rawAnswer?: boolean;
}

/** A row as the judge is sent it. */
export interface View {
  row: JsonObject;
  /** What a quote must come from. */
  part: Json;
  /** Some of that part, or of a source, was left out. */
  cut: boolean;
}

export const PART_FIELDS: Record<Part, string> = {
  answer: "formalAnswer",
  cards: "cards",
  questions: "questions",
  calls: "calls",
};

/** The intent is the user's, so the answer is left out: two versions of an agent get the same one. */
export function intentView(turn: SplitTurn, options: ViewOptions): View {
  const row = { ...contextOf(turn, options), row: { query: cutText(turn.row.query, LIMITS.query) } };
  return { row, part: null, cut: false };
}

export function clauseView(turn: SplitTurn, clause: Clause, options: ViewOptions): View {
  const { row, output } = turn;
  let cut = false;
  const fit = (value: Json, limit: number, matters: boolean): Json => {
    const fitted = cutJson(value, limit);
    cut ||= matters && fitted !== value;
    return fitted;
  };
  const uses = (kind: Source["kind"]): boolean => clause.sources.some((source) => source.kind === kind);

  const asked: JsonObject = { query: cutText(row.query, LIMITS.query) };
  if (uses("reference")) asked.referenceOutput = fit(row.referenceOutput, LIMITS.source, true);
  if (options.rawAnswer) asked.answer = cutText(row.answer, LIMITS.answer);

  const parsed: JsonObject = {
    formalAnswer: fit(output.formalAnswer, LIMITS.answer, clause.part === "answer"),
  };
  if (options.thinking && output.thinking) parsed.thinking = cutText(output.thinking, LIMITS.thinking);
  if (output.cards.length > 0)
    parsed.cards = fit(output.cards.map(cardOf), LIMITS.cards, clause.part === "cards");
  if (clause.part === "questions") parsed.questions = fit(output.questions, LIMITS.questions, true);
  if (clause.part === "calls" || uses("calls")) {
    // What a tool returned is behind the scenes: a visible clause sees it only by asking.
    const withResults = clause.mark === "internal" || uses("calls");
    const calls = (output.calls ?? []).map((call) => callOf(call, withResults));
    parsed.calls = fit(calls, LIMITS.calls, true);
  }
  if (output.truncated) parsed.truncated = true;

  const sources = clause.sources.flatMap((source): [string, Json][] => {
    const value = sourceValue(turn, source);
    const limit = source.kind === "file" ? LIMITS.file : LIMITS.source;
    return value === undefined ? [] : [[sourceName(source), fit(value, limit, true)]];
  });

  // What rows have in common comes first, so that a server can reuse its work on the start of the prompt.
  const sent: JsonObject = {
    ...(sources.length > 0 && { sources: Object.fromEntries(sources) }),
    ...contextOf(turn, options),
    row: asked,
    parsedOutput: parsed,
  };
  return { row: sent, part: parsed[PART_FIELDS[clause.part]] ?? null, cut };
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
    case "reference":
    case "calls":
      return undefined;
  }
}

function contextOf({ earlier }: SplitTurn, { history }: ViewOptions): JsonObject {
  const turns = earlier.slice(Math.max(0, earlier.length - history));
  return turns.length === 0 ? {} : { context: { previousTurns: turns.map(previousTurn) } };
}

function previousTurn({ row, output }: SplitRow): JsonObject {
  return {
    query: cutText(row.query, LIMITS.earlierQuery),
    answer: cutText(output.formalAnswer, LIMITS.earlierAnswer),
    ...(output.cards.length > 0 && { cards: cutJson(output.cards.map(cardOf), LIMITS.earlierCards) }),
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
