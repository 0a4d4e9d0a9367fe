import { type Json, leavesOf } from "../model/json.ts";
import type { Noun } from "../model/noun.ts";
import type { Call } from "../model/output.ts";
import type { RowSide } from "../model/row.ts";
import type { SplitRow } from "../model/split-turn.ts";
import { type Missing, missing, missingColumn, type Unreadable } from "../model/truth.ts";
import { isBlank } from "../text/fold.ts";
import { writtenTime } from "../text/time-zone.ts";
import { Item } from "./item.ts";

type Reader = (split: SplitRow, column: string) => Item[];

const text =
  (noun: Noun, read: (split: SplitRow) => string): Reader =>
  (split) => [new Item(noun, read(split), split, [noun])];

/** How each noun that belongs to a single row is read from it. */
const READERS: Partial<Record<Item["noun"], Reader>> = {
  query: text("query", ({ row }) => row.query),
  answer: text("answer", ({ output }) => output.formalAnswer),
  thinking: text("thinking", ({ output }) => output.thinking),
  raw: text("raw", ({ row }) => row.answer),
  output: text("output", seenText),
  reference: (split) => [optional("reference", split.row.referenceOutput, split, missing("reference"))],
  column: (split, name) => [optional("column", columnOf(split, name), split, missingColumn(name))],
  system: (split) => [optional("system", split.row.system, split, missing("system"))],
  time: (split) => {
    const { time, timezone } = split.row;
    return [
      optional("time", time === undefined ? undefined : writtenTime(time, timezone), split, missing("time")),
    ];
  },
  step: stepItems,
  question: (split) =>
    split.output.questions.map(
      (question, at) => new Item("question", question, split, ["questions", at], at),
    ),
  card: (split) =>
    split.output.cards.map(({ type, data }, at) =>
      typed(new Item("card", data, split, ["cards", at], at), type),
    ),
  "card types": cardTypes,
  call: (split) =>
    split.output.calls?.map((call, at) =>
      typed(new Item("call", call.arguments, split, ["calls", at], at), call.name),
    ) ?? [unknownItem("call", split, missing("calls"))],
  result: (split) =>
    split.output.calls?.map(({ name, result, failed }, at) => {
      const item = typed(new Item("result", result, split, ["results", at], at), name);
      if (result === null && !failed) item.unknown = missing("results");
      return item;
    }) ?? [unknownItem("result", split, missing("calls"))],
};

/** The side of the row that each noun is read from. */
const SIDES: Partial<Record<Item["noun"], RowSide>> = {
  query: "query",
  answer: "answer",
  raw: "answer",
  output: "answer",
  card: "answer",
  question: "answer",
  step: "calls",
  call: "calls",
  result: "calls",
};

/** On a side that was read only in part, a text is unknown, and a list may have more items than it shows. */
function withUnread(items: Item[], split: SplitRow, noun: Item["noun"]): Item[] {
  const side = SIDES[noun];
  if (!side || !split.row.unread?.includes(side)) return items;
  const isList = side === "calls" || noun === "card" || noun === "question";
  return [...(isList ? items : []), unknownItem(noun as Noun, split, missing(side))];
}

export function itemsOf(split: SplitRow, noun: Item["noun"], column = ""): Item[] {
  split.items ??= new Map();
  const key = column ? `${noun} ${column}` : noun;
  let items = split.items.get(key) as Item[] | undefined;
  if (!items) {
    items = withUnread(READERS[noun]?.(split, column) ?? [], split, noun);
    split.items.set(key, items);
  }
  return items;
}

/** The user's last message, where no answer follows it. */
export function closingQueries(last: SplitRow): Item[] {
  const { closingQuery } = last.row;
  return closingQuery ? [new Item("query", closingQuery, last, ["closingQuery"], 1)] : [];
}

export function isClosingQuery({ root }: Item): boolean {
  return root.path[0] === "closingQuery";
}

/** The call that a `call` or `result` item stands for. */
export function callOf({ row, index }: Item): Call {
  return row.output.calls?.[index] as Call;
}

/** Undefined where it is absent or blank. */
export function columnOf({ row }: SplitRow, name: string): Json | undefined {
  const value = Object.hasOwn(row.columns, name) ? row.columns[name] : undefined;
  return value === null || (typeof value === "string" && isBlank(value)) ? undefined : value;
}

/** Stands for any number of items that the log does not show. */
export function unknownItem(noun: Noun, split: SplitRow, what: Missing | Unreadable): Item {
  const item = new Item(noun, null, split, [what.missing]);
  item.unknown = what;
  item.column = "column" in what ? what.column : undefined;
  return item;
}

function optional(noun: Noun, value: Json | undefined, split: SplitRow, what: Missing): Item {
  const isShown = value !== undefined && value !== null && !(typeof value === "string" && isBlank(value));
  if (!isShown) return unknownItem(noun, split, what);
  const item = new Item(noun, value, split, [what.missing]);
  item.column = what.column;
  return item;
}

function typed(item: Item, type: string): Item {
  item.type = type;
  return item;
}

function stepItems(split: SplitRow): Item[] {
  const { row, output, splitter } = split;
  if (!row.steps || !splitter) return [unknownItem("step", split, missing("steps"))];
  const { rowId, sessionId, query, columns } = row;
  return row.steps.map((step, at) => {
    const own = splitter({ rowId, sessionId, query, columns, answer: step.text, referenceOutput: null });
    const calls = [...step.calls.flatMap((index) => output.calls?.[index] ?? []), ...(own.calls ?? [])];
    const value = {
      text: own.formalAnswer,
      calls: calls.map((call) => ({ name: call.name, arguments: call.arguments })),
    };
    const item = new Item("step", value, split, ["steps", at], at);
    if (row.unread?.includes("answer")) item.unknown = missing("answer");
    return item;
  });
}

function cardTypes(split: SplitRow): Item[] {
  const types = new Map<string, Item>();
  for (const { type = "", path, index } of itemsOf(split, "card")) {
    const key = type.toLowerCase();
    if (!types.has(key)) types.set(key, typed(new Item("card types", type, split, path, index), type));
  }
  return [...types.values()];
}

function seenText(split: SplitRow): string {
  const { formalAnswer, thinking, thinkingLeaked, questions } = split.output;
  // Thinking from a field of its own comes first, and the user never saw it.
  const leaked = thinkingLeaked ? thinking.slice(split.row.thinking?.trim().length ?? 0).trim() : "";
  const cardValues = itemsOf(split, "card").flatMap(({ content }) => leavesOf(content));
  return [formalAnswer, ...cardValues, ...questions, leaked].filter(Boolean).join("\n");
}
