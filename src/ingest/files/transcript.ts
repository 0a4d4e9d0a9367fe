import { unreadable } from "../../messages/logs/records.ts";
import { speakerOf } from "../formats/speakers.ts";
import { labelledLine } from "../formats/transcript.ts";
import type { Entry, LogFile } from "./entry.ts";
import { MAX_RECORD } from "./limits.ts";
import type { Text } from "./text.ts";

const LINE_END = /\r\n?|\n/;
/** A ruled line, or a heading such as `## Conversation 2` or `对话 2`. */
const DIVIDER =
  /^\s*(?:[-=*_#—~]{3,}|[-=*#【[ ]{0,20}(?:conversation|dialog(?:ue)?|chat|session|ticket|对话|会话)(?: ?id)?[ :：#]{0,3}[\w-]{0,40}\d[\w-]{0,40}[-=*#】\]:： ]{0,20})\s*$/i;
const TITLE_LINES = 10;

const isUser = (line: string): boolean => speakerOf(labelledLine(line)?.role ?? "") === "user";

/** Undefined unless the text is a transcript. Each of its conversations becomes one record. */
export function openTranscript({ head, pieces }: Text): LogFile | undefined {
  const lines = head.split(LINE_END);
  const first = lines.slice(0, TITLE_LINES).findIndex(labelledLine);
  // Quotes and tabs above the first message mean a table that has transcripts in its cells.
  if (first === -1 || lines.slice(0, first).some((line) => /["\t]|^[^ ]*,[^ ]/.test(line))) return undefined;
  if (!lines.some(isUser) || !lines.some((line) => labelledLine(line) && !isUser(line))) return undefined;
  // Where turns follow each other directly, a blank line before the user speaks starts another conversation.
  let isAgentSpeaking = false;
  const blankDivides = lines.some((line, at) => {
    const followsDirectly =
      isAgentSpeaking &&
      isUser(line) &&
      /[\p{L}\d]/u.test(lines[at - 1] ?? "") &&
      !DIVIDER.test(lines[at - 1] ?? "");
    if (labelledLine(line)) isAgentSpeaking = !isUser(line);
    return followsDirectly;
  });
  return { kind: "TXT", entries: conversationsOf(linesOf(pieces), blankDivides) };
}

async function* linesOf(pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = "";
  for await (const piece of pieces) {
    const end = piece.lastIndexOf("\n");
    if (end !== -1) yield (rest + piece.slice(0, end)).replace(/\r$/, "").split(LINE_END);
    if (end !== -1 || rest.length <= MAX_RECORD) rest = end === -1 ? rest + piece : piece.slice(end + 1);
  }
  yield rest.split(LINE_END);
}

async function* conversationsOf(
  batches: AsyncIterable<string[]>,
  blankDivides: boolean,
): AsyncGenerator<Entry[]> {
  let [number, start, text] = [0, 0, ""];
  /** Blank lines and dividers. They belong to the message above if more of it follows. */
  let gap: string[] = [];
  const entry = (): Entry =>
    text.length > MAX_RECORD
      ? { line: start, problem: unreadable.transcriptTooLong({ limit: MAX_RECORD / 2 ** 20 }) }
      : { line: start, value: { transcript: text } };
  for await (const lines of batches) {
    const entries: Entry[] = [];
    for (const line of lines) {
      number++;
      if (line.trim() === "" || DIVIDER.test(line)) {
        gap.push(line);
        continue;
      }
      const isLabelled = labelledLine(line) !== undefined;
      const isDivided =
        gap.some((each) => each.trim() !== "") || (blankDivides && gap.length > 0 && isUser(line));
      if (isLabelled && (isDivided || start === 0)) {
        if (start > 0) entries.push(entry());
        [start, text] = [number, ""];
      }
      if (text.length <= MAX_RECORD) text += `${[...(isLabelled ? [] : gap), line].join("\n")}\n`;
      gap = [];
    }
    yield entries;
  }
  yield [entry()];
}
