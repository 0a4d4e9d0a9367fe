import { isObject } from "../../model/json.ts";
import { decoded, filledTextOf, listOf, textOf } from "../cells.ts";
import type { LogRecord } from "../columns.ts";
import { idOf } from "../ids.ts";
import { marksOfStatus } from "../marks.ts";
import { callOf, resultOf } from "../split/call.ts";
import type { Format } from "./format.ts";
import { exchangeOf } from "./rows.ts";
import { readTrace } from "./trace.ts";

const SIGNS = ["project_id", "trace_id", "html_path", "bookmarked", "release", "observations"];

/** A record for each trace, or for each observation, of which only a trace's root is a turn. */
export const langfuse: Format = {
  name: "Langfuse",
  recognises: (record) =>
    holdsTrace(record, "input", "output") &&
    (record.has("timestamp") || record.has("start_time")) &&
    (record.has("session_id") || SIGNS.some((name) => record.has(name))),
  read(record) {
    if (idOf(record.column("parent_observation_id"))) return [];
    const trace = readTrace(record.field("query"), record.field("answer"));
    const tools = listOf(record.column("observations"))
      .filter(isObject)
      .filter(({ type }) => type === "TOOL");
    const calls = tools
      .sort((a, b) => (textOf(a.startTime) < textOf(b.startTime) ? -1 : 1))
      .map((tool) => ({
        ...callOf(textOf(tool.name), decoded(tool.input)),
        result: resultOf(tool.output),
        ...(tool.level === "ERROR" && { failed: true as const }),
      }));
    const own = exchangeOf(record);
    const turns = trace.turns.map((turn) => ({
      ...turn,
      ...marksOfStatus(filledTextOf(record.column("level"))),
      thinking: turn.thinking ?? own.thinking,
      questions: own.questions,
      calls: calls.length > 0 ? calls : turn.calls?.length ? turn.calls : (own.calls ?? turn.calls),
    }));
    return [
      {
        ...trace,
        record,
        turns,
        id: decoded(record.field("id")),
        session: decoded(record.field("session_id")),
      },
    ];
  },
};

function holdsTrace({ layout }: LogRecord, input: string, output: string): boolean {
  return layout.fields.query?.toLowerCase() === input && layout.fields.answer?.toLowerCase() === output;
}
