import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import type { Card } from "../../model/output.ts";
import { scanJson } from "../../text/scan-json.ts";
import { endOfMatch, nextMatch } from "./search.ts";

/** JSON met in an answer. Without cards it is part of the answer's text. */
export interface JsonFound {
  cards: Card[];
  /** What else a list of cards held. */
  others: Json[];
  end: number;
  state: "whole" | "cut off" | "broken";
}

/** The key under which a broken card keeps the text that could not be read, so that rules still see it. */
export const UNREAD = "(unread)";

const JSON_START = /(?:[[［]\s*)?[{｛]\s*(?:\/\/[^\n]{0,200}\s*)?["“”'‘＂]/y;
const BRACKET_OR_BORDER =
  /"[^"\n]{0,500}"(?=\s*[,:}\]])|[{[｛［}\]｝］]|```|\n[ \t\r]*\n|\n(?=\{|[ \t]*[\p{L}])/gu;
const KEY_AND_TEXT = /["“”'‘]([^"“”'‘’\n]{1,64})["”“'’]\s*[:：]\s*(?:["“”'‘]([^"“”'’\n]*)|$)/g;

/** `keys` are those that may hold a card's type. */
export function readJson(text: string, start: number, keys: string[]): JsonFound | undefined {
  if (endOfMatch(JSON_START, text, start) === -1) return undefined;
  const { value = null, end, state, open } = scanJson(text, start);
  const items = Array.isArray(value) ? value : [value];
  const unfinished = open > (Array.isArray(value) ? 1 : 0) ? items.pop() : undefined;
  const found: JsonFound = { cards: [], others: [], end, state };
  for (const item of items) {
    const type = typeOf(item, keys);
    if (type !== undefined && isObject(item)) found.cards.push({ type, data: item, broken: false });
    else found.others.push(item);
  }
  if (unfinished === undefined) return found;

  const stop = state === "broken" ? endOfBrokenJson(text, end, open) : text.length;
  const tail = text.slice(state === "broken" ? end : Math.max(start, end - 80), stop);
  const type = typeOf(unfinished, keys) ?? typeWrittenIn(tail, keys, state);
  found.end = stop ?? text.length;
  if (stop === undefined) found.state = "cut off";
  const unread = text.slice(end, found.end).trim();
  if (type === undefined || !isObject(unfinished)) found.others.push(unfinished, ...(unread ? [unread] : []));
  else
    found.cards.push({ type, data: unread ? { ...unfinished, [UNREAD]: unread } : unfinished, broken: true });
  return found;
}

/** The suggested questions in a list of strings or `{text}`. */
export function questionsIn(items: Json | undefined): string[] {
  const questions: string[] = [];
  for (const item of Array.isArray(items) ? items : [items]) {
    const text = isObject(item) ? (item.text ?? item.question ?? item.content ?? item.title) : item;
    if (typeof text === "string" && text.trim() !== "") questions.push(text.trim());
  }
  return questions;
}

/** A questions card's `items`, or else its only list. */
export function itemsOf(data: JsonObject): Json | undefined {
  return data.items ?? Object.values(data).find(Array.isArray);
}

function typeOf(value: Json, keys: string[]): string | undefined {
  if (!isObject(value)) return undefined;
  for (const key of keys) if (typeof value[key] === "string") return value[key];
  return undefined;
}

/** The type may stand in the part that could not be read, or the text may end just before it. */
function typeWrittenIn(written: string, keys: string[], state: JsonFound["state"]): string | undefined {
  for (const [, key = "", type] of written.matchAll(KEY_AND_TEXT)) {
    if (keys.includes(key) && (state === "broken" || type === undefined)) return type ?? "";
  }
  return undefined;
}

/** Broken JSON ends where its brackets balance, or before a fence, a blank line, prose or the next object. */
function endOfBrokenJson(text: string, from: number, open: number): number | undefined {
  let at = from;
  while (at > 0 && /\s/.test(text.charAt(at - 1))) at--;
  for (let depth = open; depth > 0; ) {
    const mark = nextMatch(BRACKET_OR_BORDER, text, at);
    if (!mark) return /[}｝]\s*$/.test(text.slice(at - 1)) ? text.length : undefined;
    if (mark[0] === "```" || mark[0].startsWith("\n")) return mark.index;
    at = mark.index + mark[0].length;
    if (mark[0].length === 1) depth += "{[｛［".includes(mark[0]) ? 1 : -1;
  }
  return at;
}
