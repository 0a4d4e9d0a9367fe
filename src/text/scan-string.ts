import { matchesAt } from "./matches-at.ts";

interface StringScan {
  value: string;
  end: number;
  closed: boolean;
}

const QUOTE_OR_BREAK = /["\\\n]/g;
const LOOSE_STOP = /["“”'’＂\\\n{]/g;
const DELIMITER = /\s*(?:[,:}\]，：｝］]|(?<=\s)\/\/|$)/y;
/** A string still open at a fence or at an object on its own line has lost its end. */
const NEW_BLOCK = /\n[ \t]*(?:```|\{\s*["“])/y;
const INNER_QUOTATION = /[^\s"\\,:{}[\]][^"\n{}[\]]{0,200}"[^"\n{}[\]]{0,200}"/y;
const ESCAPE = /\\(?:u[\da-fA-F]{4}|["'\\/bfnrt]|$)/g;

/** Reads the string that opens at `start`, whichever quotes the model put around it. */
export function scanString(text: string, start: number, role: "key" | "value"): StringScan {
  const [stop, closed] = text[start] === '"' ? straightEnd(text, start, role) : looseEnd(text, start, role);
  const written = text.slice(start + 1, stop);
  const value = written.includes("\\") ? written.replace(ESCAPE, unescaped) : written;
  return { value, end: closed ? stop + 1 : stop, closed };
}

type End = [at: number, closed: boolean];

/** JSON's own reading comes first, so that a valid string is never changed. */
function straightEnd(text: string, start: number, role: "key" | "value"): End {
  let at = start + 1;
  for (;;) {
    at = matchesAt(QUOTE_OR_BREAK, text, at) ? QUOTE_OR_BREAK.lastIndex - 1 : text.length;
    if (text[at] === "\\") at += 2;
    else if (text[at] === "\n" && !matchesAt(NEW_BLOCK, text, at)) at++;
    else break;
  }
  const closed = text[at] === '"';
  if (closed && matchesAt(DELIMITER, text, at + 1)) return [at, true];
  const curly = looseEnd(text.slice(0, Math.min(at + 1, text.length)), start, role);
  if (curly[1] && curly[0] < at && matchesAt(DELIMITER, text, curly[0] + 1)) return curly;
  return closed && role === "value" ? [pastInnerQuotations(text, at), true] : [at, closed];
}

/** Steps over pairs of quotes that were not escaped: `"what is "iron"?"`. */
function pastInnerQuotations(text: string, quote: number): number {
  for (let at = quote, pairs = 0; pairs < 8 && matchesAt(INNER_QUOTATION, text, at + 1); pairs++) {
    at = INNER_QUOTATION.lastIndex - 1;
    if (matchesAt(DELIMITER, text, at + 1)) return at;
  }
  return quote;
}

/** Curly quotes also stand inside values, so one closes only outside inner pairs and before a delimiter. */
function looseEnd(text: string, start: number, role: "key" | "value"): End {
  const closers = text[start] === "'" || text[start] === "‘" ? "'’" : '"“”＂';
  let inner = 0;
  for (let at = start + 1; matchesAt(LOOSE_STOP, text, at); at++) {
    at = LOOSE_STOP.lastIndex - 1;
    const mark = text.charAt(at);
    if (mark === "\\") at++;
    else if (mark === "\n" || mark === "{") {
      if (role === "key" || matchesAt(NEW_BLOCK, text, at)) return [at, false];
    } else if (!closers.includes(mark)) continue;
    else if (mark === "”" && inner > 0) inner--;
    else if (matchesAt(DELIMITER, text, at + 1)) return [at, true];
    else if (mark === "“") inner++;
  }
  return [text.length, false];
}

function unescaped(written: string): string {
  return written === "\\" || written === "\\'" ? written.slice(1) : JSON.parse(`"${written}"`);
}
