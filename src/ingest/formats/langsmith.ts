import { isObject, type JsonObject } from "../../model/json.ts";
import { cellAsText, listOf } from "../cells.ts";
import { type LogRecord, valueAt } from "../columns.ts";
import { idOf } from "../ids.ts";
import { isSet } from "../marks.ts";
import { kindOf, type Span } from "../spans/span.ts";
import { readTrace } from "../spans/trace.ts";
import { nodesUnder, treesOf } from "../spans/tree.ts";
import type { Format } from "./format.ts";
import { withOwnColumns } from "./traced.ts";

/** A run's own `session_id` is its project. The command-line tool moves the metadata to `custom_metadata`. */
const THREAD = ["extra.metadata", "custom_metadata", "metadata"]
  .flatMap((place) => ["thread_id", "session_id", "conversation_id"].map((key) => `${place}.${key}`))
  .concat("thread_id");

/** A record for each run, or for each root run with the others nested in it. */
export const langSmith: Format = {
  name: "LangSmith",
  ignores: ["session_id"],
  recognises: (record) =>
    record.has("inputs") && (record.has("run_type") || (record.has("outputs") && !record.has("query"))),
  // Where an export does not name a run's trace, its parent may be anywhere in the file.
  groupBy: (record) => idOf(record.column("trace_id")) ?? "",
  read(first, group) {
    const spans = group.flatMap((record) => spansOf(record.cells, record));
    const traces = idOf(first.column("trace_id")) ? [spans] : tracesAmong(spans);
    return traces
      .flatMap((trace) => readTrace(trace))
      .map((reading) =>
        withOwnColumns({ ...reading, session: threadOf(reading.record), time: undefined }, false),
      );
  },
};

function tracesAmong(spans: Span[]): Span[][] {
  return treesOf(spans)
    .filter(({ span }) => span.parent === undefined)
    .sort((a, b) => a.span.record.number - b.span.record.number)
    .map((root) => nodesUnder([root]).map(({ span }) => span));
}

function threadOf(record: LogRecord): string | null {
  const named = record.layout.fields.session_id !== "session_id" ? record.field("session_id") : undefined;
  return idOf(named) ?? THREAD.map((path) => idOf(record.column(path))).find(Boolean) ?? null;
}

function spansOf(run: JsonObject, record: LogRecord, parent?: string): Span[] {
  const cell = (name: string) => (run === record.cells ? record.column(name) : run[name]);
  const children = listOf(run.child_runs).filter(isObject);
  const written = idOf(cell("id") ?? cell("run_id") ?? (parent ? undefined : record.field("id")));
  const id = written ?? (children.length > 0 ? `${parent ?? ""}${record.number}` : undefined);
  const kind = kindOf(cell("run_type"));
  const failed = isSet(cell("error"));
  const span: Span = {
    record,
    id,
    parent: parent ?? idOf(cell("parent_run_id")),
    name: cellAsText(cell("name")),
    kind,
    start: cell("start_time"),
    input: cell("inputs"),
    output: cell("outputs") ?? (failed && kind === "tool" ? cell("error") : undefined),
    failed,
    tools: kind === "model" ? valueAt(run.extra, "invocation_params.tools") : undefined,
  };
  return [span, ...children.flatMap((child) => spansOf(child, record, id))];
}
