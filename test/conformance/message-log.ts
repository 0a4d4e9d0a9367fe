// Whether a real agent's message log gives the turns, calls and results that a plain walk over it does.
// Usage: npx tsx test/conformance/message-log.ts FOLDER, where FOLDER holds tau-bench's conversations.jsonl.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { read } from "../ingest/support.ts";
import { fromJsonLines } from "../support/cli.ts";

const folder = process.argv[2];
if (!folder) throw new Error("Name the folder that holds conversations.jsonl.");
const log = readFileSync(join(folder, "conversations.jsonl"), "utf8");

function parsedOrText(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** In this log, each result is the message right after its call. */
function turnsOf({ id, messages }) {
  const turns = [];
  messages.forEach((message, at) => {
    if (message.role === "user" && at < messages.length - 1) {
      turns.push({ rowId: `${id}#${turns.length + 1}`, query: message.content, answer: "", calls: [] });
    }
    if (message.role !== "assistant") return;
    const turn = turns.at(-1);
    turn.answer = [turn.answer, message.content].filter(Boolean).join("\n\n");
    for (const { function: call } of message.tool_calls ?? []) {
      const result = parsedOrText(messages[at + 1].content);
      turn.calls.push({ name: call.name, arguments: JSON.parse(call.arguments), result });
    }
  });
  return turns;
}

const expected = fromJsonLines(log).flatMap(turnsOf);
const { rows, report } = await read(log);
const wrong = rows.filter(
  ({ rowId, query, answer, calls }, at) => !isDeepStrictEqual({ rowId, query, answer, calls }, expected[at]),
);
for (const { rowId } of wrong) console.log(`${rowId} differs.`);
const calls = rows.flatMap((row) => row.calls).length;
console.log(`${rows.length - wrong.length} of ${expected.length} turns agree, with ${calls} calls.`);
console.log(`${report.ungraded} last messages have no reply; ${report.unreadable} records are unreadable.`);
