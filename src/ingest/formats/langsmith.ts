import { isObject, type JsonObject } from "../../model/json.ts";
import type { Call } from "../../model/output.ts";
import { type Cell, listOf, textOf, unpacked } from "../cells.ts";
import { type LogRecord, valueAt } from "../columns.ts";
import { idOf } from "../ids.ts";
import { isSet } from "../marks.ts";
import { callOf, resultOf } from "../split/call.ts";
import { timeOf } from "../times.ts";
import type { Format, Reading } from "./format.ts";
import { readTrace } from "./trace.ts";

/** A run's own `session_id` is its project. */
const THREAD = ["thread_id", "session_id", "conversation_id"].map((key) => `extra.metadata.${key}`);

/** A record for each run. A run without a parent is a turn, and the tool runs below it are its calls. */
export const langSmith: Format = {
  name: "LangSmith",
  ignores: ["session_id"],
  recognises: (record) =>
    record.has("inputs") && (record.has("run_type") || (record.has("outputs") && !record.has("query"))),
  // Not every export names a run's trace, so parents are looked for in the whole file.
  groupBy: () => "",
  read(_, runs) {
    const children = new Map<string | undefined, LogRecord[]>();
    for (const run of runs) {
      const parent = idOf(run.column("parent_run_id"));
      if (!children.get(parent)?.push(run)) children.set(parent, [run]);
    }
    return (children.get(undefined) ?? []).map((root) => readingOf(root, runsBelow(root.cells, children)));
  },
};

function runsBelow(root: JsonObject, children: Map<string | undefined, LogRecord[]>): JsonObject[] {
  const runs = [root];
  for (const run of runs) {
    const id = idOf(run.id) ?? "";
    for (const child of children.get(id) ?? []) runs.push(child.cells);
    for (const child of listOf(run.child_runs)) if (isObject(child)) runs.push(child);
    children.delete(id);
  }
  return runs.slice(1);
}

function readingOf(record: LogRecord, below: JsonObject[]): Reading {
  const chosen = (field: "query" | "answer", usual: string): Cell =>
    record.field(field) ?? record.column(usual);
  const trace = readTrace(chosen("query", "inputs"), chosen("answer", "outputs"));
  const calls = below
    .filter((run) => run.run_type === "tool")
    .sort((a, b) => (timeOf(a.start_time) ?? 0) - (timeOf(b.start_time) ?? 0))
    .map(callOfRun);
  const turns = trace.turns.map((turn) =>
    below.length > 0 && !turn.calls?.length ? { ...turn, calls } : turn,
  );
  const named = record.layout.fields.session_id !== "session_id" ? record.field("session_id") : undefined;
  const session =
    named ?? THREAD.map((path) => record.column(path)).find(idOf) ?? record.column("thread_id") ?? null;
  return { ...trace, record, turns, session };
}

function callOfRun(run: JsonObject): Call {
  const inputs = unpacked(run.inputs);
  const wrapped = isObject(inputs) && Object.keys(inputs).length === 1 ? unpacked(inputs.input) : undefined;
  const output = valueAt(run.outputs, "output") ?? run.outputs;
  const message = isObject(output) && (output.type === "tool" || output.lc);
  const result = message ? (output.content ?? valueAt(output, "kwargs.content")) : output;
  const call = {
    ...callOf(textOf(run.name), isObject(wrapped) ? wrapped : inputs),
    result: resultOf(result),
  };
  return isSet(run.error) ? { ...call, result: call.result ?? textOf(run.error), failed: true } : call;
}
