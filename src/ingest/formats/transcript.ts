import { logKinds } from "../../messages/logs/files.ts";
import { readTime } from "../../text/time.ts";
import { cellAsText } from "../cells.ts";
import type { LogRecord } from "../columns.ts";
import { readDialogue, type Utterance } from "./dialogue.ts";
import type { Format } from "./format.ts";
import { isBotName, speakerOf } from "./speakers.ts";

const STAMP = String.raw`[[(（【]?(\d[\d/.年月日 T-]{0,16}\d?:\d\d(?::\d\d)?)[\])）】]?`;
const NAME = String.raw`(?:\*\*|[[【])?(\p{L}[\p{L} _-]{0,14}?)(?:\*\*|[\]】])?(?: ?[(（][^\d()（）][^()（）]{0,30}[)）])?`;
/** `User: …`, `[10:03] 客服：…`, `**Bot**: …`, `客户(张三) 2026-03-02 10:03：…`, or a name and a time on their own line. */
const LABEL = new RegExp(
  `^\\s{0,8}(?:${STAMP} ?)?${NAME} ?(?:${STAMP} ?(?:[:：]|$)|[:：](?:\\*\\*)?)\\s*`,
  "u",
);

interface Line {
  role: string;
  text: string;
  stamp: string | undefined;
}

/** Undefined unless the line starts with a known speaker. */
export function labelledLine(line: string): Line | undefined {
  const [label, before, role, after] = LABEL.exec(line) ?? [];
  if (!label || !role || !speakerOf(role)) return undefined;
  return { role, text: line.slice(label.length), stamp: before ?? after };
}

/** A line without a speaker continues the message before it. */
function messagesIn(transcript: string): Line[] {
  const messages: Line[] = [];
  const [first = "", ...rest] = transcript.trim().split(/\r\n?|\n/);
  // The first line may be the whole transcript, or have a title before its first speaker.
  const opening = rest.length > 0 && labelledLine(first) ? [first] : cutAtLabels(first);
  for (const piece of [...opening, ...rest]) {
    const labelled = labelledLine(piece);
    const last = messages.at(-1);
    if (labelled) messages.push(labelled);
    else if (last) last.text += `\n${piece}`;
  }
  return messages;
}

function cutAtLabels(line: string): string[] {
  const starts = [0];
  for (const { 0: name, index } of line.matchAll(/(?<=[\s。？！；;|])\p{L}{1,12}(?=[:：])/gu))
    if (speakerOf(name)) starts.push(index);
  return starts.map((start, at) => line.slice(start, starts[at + 1]));
}

export function isTranscript(text: string): boolean {
  return (
    !/^\s*(?:\{|\[\s*[{["'])/.test(text) && messagesIn(text).some(({ role }) => speakerOf(role) === "user")
  );
}

/** A whole conversation as text, each message after its speaker's name: `用户：… 客服：…`. */
export const transcript: Format = {
  name: logKinds.transcript(),
  recognises(record) {
    const cell = record.field("messages");
    return typeof cell === "string" && isTranscript(cell);
  },
  read(record) {
    const messages = messagesIn(cellAsText(record.field("messages")));
    const hasBot = messages.some(({ role }) => isBotName(role));
    const dialogue = readDialogue(messages.map((message) => utteranceOf(message, record, hasBot)));
    // A transcript shows only words, so whether tools were called is unknown.
    const turns = dialogue.turns.map((turn) => ({ ...turn, calls: undefined, steps: undefined }));
    return [{ ...dialogue, turns, record, id: record.field("id") ?? record.field("session_id") }];
  },
};

function utteranceOf({ role, text, stamp }: Line, record: LogRecord, hasBot: boolean): Utterance {
  const speaker = speakerOf(role, hasBot);
  if (speaker === "staff") return { record, events: [], byStaff: true };
  // A system line in a transcript is a notice, such as "transferred", and not the prompt.
  if (speaker !== "user" && speaker !== "assistant") return { record, events: [] };
  const time = stamp && readTime(stamp, "day first") !== undefined ? stamp : undefined;
  return { record, time, events: [{ kind: speaker === "user" ? "user" : "answer", text: text.trim() }] };
}
