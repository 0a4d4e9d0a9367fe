import { resultOf } from "./call.ts";
import type { CallForm } from "./call-forms.ts";
import { readCalls } from "./calls.ts";
import { type JsonFound, readJson } from "./cards.ts";
import type { Marker, Markers, ThinkingForm } from "./markers.ts";
import type { Parts } from "./parts.ts";
import { isNamed, isQuoted, readsAsWord } from "./quoted.ts";
import { endOfMatch, nextMatch } from "./search.ts";
import { endOfThinking } from "./thinking.ts";

const FENCE = /(`{3,}|~{3,})[ \t]*([\w+#-]{0,32})\s*/y;
const LANGUAGE = /[`~]{3,16}[a-z]{1,32}[ \t\r]*\n/iy;
const CONJUNCTION = /^(?: and | or | ?[和与或] ?)$/;
const COMMA_BEFORE_JSON = /\s*[,，](?=\s*[{｛])/y;
const HOLDS_DATA = /^(?:|json[c5l]?|card|text)$/i;

interface Scan {
  text: string;
  markers: Markers;
  cardKeys: string[];
  parts: Parts;
  /** The text from here on is not yet in `parts`. */
  kept: number;
  /** Markers are text before this place, which is the end of a code block. */
  codeEnd: number;
  /** No card starts before this place. */
  jsonEnd: number;
  inCardFence: boolean;
  inAnswerTag: boolean;
  /** Where thinking began if a closer now comes without an opener. Null when such a closer would only be a repeat. */
  unopened: Checkpoint | null;
  nested: number;
  neverClosed: ThinkingForm[];
  resultsSeen: number;
}

interface Checkpoint {
  at: number;
  answer: number;
  cards: number;
  calls: number;
}

/** One pass over a message, stopping where a marker, a fence or JSON could begin. Each step returns where to go on from. */
export function scanMessage(text: string, markers: Markers, cardKeys: string[]): Parts {
  const scan: Scan = {
    text,
    markers,
    cardKeys,
    parts: { answer: [], thinking: [], cards: [], calls: [], cutOff: false },
    kept: 0,
    codeEnd: 0,
    jsonEnd: 0,
    inCardFence: false,
    inAnswerTag: false,
    unopened: { at: 0, answer: 0, cards: 0, calls: 0 },
    nested: 0,
    neverClosed: [],
    resultsSeen: 0,
  };
  for (let at = markers.next(text, 0); at !== -1; ) {
    const marker = at < scan.codeEnd ? undefined : markers.at(text, at);
    const next = marker ? atMarker(scan, marker) : (atFence(scan, at) ?? atJson(scan, at));
    at = markers.next(text, Math.max(next ?? 0, at + 1));
  }
  takeOut(scan, text.length, text.length);
  return scan.parts;
}

function takeOut(scan: Scan, start: number, end: number): number {
  if (start > scan.kept) scan.parts.answer.push(scan.text.slice(scan.kept, start));
  scan.kept = end;
  return end;
}

function checkpoint({ kept, parts }: Scan): Checkpoint {
  return { at: kept, answer: parts.answer.length, cards: parts.cards.length, calls: parts.calls.length };
}

function atMarker(scan: Scan, marker: Marker): number {
  const { meaning, start, end } = marker;
  if (isQuoted(scan.text, start, end) || isNamed(scan.text, start, end)) return end;
  switch (meaning.kind) {
    case "thinking":
      return atThinking(scan, marker, meaning.form);
    case "thinking end":
      return atLoneCloser(scan, marker);
    case "call":
      return atCall(scan, marker, meaning.form);
    case "result":
      return atResult(scan, marker, meaning.close);
    case "leftover":
      return takeOut(scan, start, end);
    case "answer":
      // Only right after thinking is the tag a frame and not the answer's own markup.
      if (scan.parts.thinking.length === 0 || scan.parts.answer.length > 0) return end;
      if (start - scan.kept > 16 || scan.text.slice(scan.kept, start).trim() !== "") return end;
      scan.inAnswerTag = true;
      return takeOut(scan, start, end);
    case "answer end":
      return scan.inAnswerTag ? takeOut(scan, start, end) : end;
  }
}

function atThinking(scan: Scan, opener: Marker, form: ThinkingForm): number {
  const { text, parts } = scan;
  const mentioned = readsAsWord(text, opener.start, opener.end);
  if (mentioned && scan.neverClosed.includes(form)) return opener.end;
  const { by, stop, resume, nested } = endOfThinking(text, opener, form, scan.markers);
  if (by === "end of text" && mentioned) {
    scan.neverClosed.push(form);
    return opener.end;
  }
  const thinking = text.slice(opener.end, stop);
  if (by === "closer" && CONJUNCTION.test(thinking)) return resume;
  parts.thinking.push(thinking);
  parts.cutOff = by === "end of text";
  takeOut(scan, opener.start, resume);
  scan.nested = nested;
  scan.unopened = nested > 0 ? checkpoint(scan) : null;
  return resume;
}

/** The opener was in the prompt or was lost, so what looked like the answer so far was thinking. */
function atLoneCloser(scan: Scan, closer: Marker): number {
  const { parts, unopened } = scan;
  if (!unopened) return takeOut(scan, closer.start, closer.end);
  parts.thinking.push(scan.text.slice(unopened.at, closer.start));
  parts.answer.length = unopened.answer;
  parts.cards.length = unopened.cards;
  parts.calls.length = unopened.calls;
  scan.kept = closer.end;
  scan.inCardFence = false;
  scan.nested = Math.max(0, scan.nested - 1);
  scan.unopened = scan.nested > 0 ? checkpoint(scan) : null;
  return closer.end;
}

function atCall(scan: Scan, opener: Marker, form: CallForm): number {
  const read = readCalls(scan.text, opener, form);
  if (!read || (read.cutOff && awaitsCloser(scan, opener.end, read.end))) return opener.end;
  takeOut(scan, opener.start, read.end);
  if (read.rest) scan.parts.answer.push(read.rest);
  for (const call of read.calls) scan.parts.calls.push(call);
  scan.parts.cutOff = read.cutOff;
  // A model thinks again after each call.
  if (scan.parts.thinking.length > 0) scan.unopened = checkpoint(scan);
  return read.end;
}

function atResult(scan: Scan, opener: Marker, close: RegExp): number {
  const call = scan.parts.calls[scan.resultsSeen];
  if (!call) return opener.end;
  const closer = nextMatch(close, scan.text, opener.end);
  call.result = resultOf(scan.text.slice(opener.end, closer?.index).trim());
  scan.resultsSeen++;
  scan.parts.cutOff = !closer;
  takeOut(scan, opener.start, closer ? closer.index + closer[0].length : scan.text.length);
  if (scan.parts.thinking.length > 0) scan.unopened = checkpoint(scan);
  return scan.kept;
}

/** Whether this stretch holds the closer of unopened thinking: what began before it was only a draft. */
function awaitsCloser(scan: Scan, start: number, end: number): boolean {
  if (!scan.unopened) return false;
  const { markers, text } = scan;
  for (let at = markers.next(text, start); at !== -1 && at < end; at = markers.next(text, at + 1)) {
    const marker = markers.at(text, at);
    if (marker?.meaning.kind === "thinking") return false;
    if (marker?.meaning.kind === "thinking end") return true;
  }
  return false;
}

function atFence(scan: Scan, at: number): number | undefined {
  const { text } = scan;
  const fence = at < scan.codeEnd ? null : nextMatch(FENCE, text, at);
  if (!fence) return undefined;
  const [opener, marks = "", language = ""] = fence;
  if (scan.inCardFence && endOfMatch(LANGUAGE, text, at) === -1 && !/^json/i.test(language)) {
    scan.inCardFence = false;
    return takeOut(scan, at, at + marks.length);
  }
  const body = at + opener.length;
  const found = jsonAt(scan, body);
  scan.inCardFence = Boolean(found?.cards.length);
  if (found && scan.inCardFence) return takeCards(scan, at, found);
  const closer = text.indexOf(marks.slice(0, 8), found?.state === "whole" ? found.end : body);
  const leftOpen = closer === -1 || endOfMatch(LANGUAGE, text, closer) !== -1;
  if (leftOpen || (marks.startsWith("~") && at > 0 && text[at - 1] !== "\n")) return body;
  scan.codeEnd = closer + Math.min(marks.length, 8);
  return HOLDS_DATA.test(language) ? body : scan.codeEnd;
}

function atJson(scan: Scan, at: number): number | undefined {
  const found = jsonAt(scan, at);
  if (!found?.cards.length) return found?.state === "whole" ? found.end : undefined;
  const inSpan = scan.text[at - 1] === "`" && scan.text[found.end] === "`" && at > scan.kept;
  return inSpan ? takeCards(scan, at - 1, { ...found, end: found.end + 1 }) : takeCards(scan, at, found);
}

function jsonAt(scan: Scan, at: number): JsonFound | undefined {
  const found = at < scan.jsonEnd ? undefined : readJson(scan.text, at, scan.cardKeys);
  if (!found) return undefined;
  scan.jsonEnd = found.end;
  if (found.state === "whole" && found.cards.length === 0) scan.codeEnd = Math.max(scan.codeEnd, found.end);
  return found.state !== "whole" && awaitsCloser(scan, at, found.end) ? undefined : found;
}

function takeCards(scan: Scan, start: number, found: JsonFound): number {
  takeOut(scan, start, Math.max(found.end, endOfMatch(COMMA_BEFORE_JSON, scan.text, found.end)));
  for (const card of found.cards) scan.parts.cards.push(card);
  if (found.others.length > 0) scan.parts.answer.push(JSON.stringify(found.others));
  scan.parts.cutOff = found.state === "cut off";
  return scan.kept;
}
