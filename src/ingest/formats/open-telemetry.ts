import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { type Cell, isEmpty, listOf, textOf } from "../cells.ts";
import type { LogRecord } from "../columns.ts";
import { idOf } from "../ids.ts";
import { Attributes, objectOf } from "../spans/attributes.ts";
import { contentOf, fullest } from "../spans/conventions.ts";
import type { Span } from "../spans/span.ts";
import { contentOfEvents, type SpanEvent, spanEventOf } from "../spans/span-events.ts";
import { readTrace } from "../spans/trace.ts";
import type { Format } from "./format.ts";
import { withOwnColumns } from "./traced.ts";

const SIGNS = ["attributes", "body", "span_kind", "start_time_unix_nano", "operation_name"];

/** A record for each span or log record, as OTLP, the SDKs' own JSON, Jaeger and Phoenix write them. */
export const openTelemetry: Format = {
  name: "OpenTelemetry",
  ignores: ["id"],
  recognises: (record) =>
    (record.has("span_id") || record.has("context") || record.has("context.span_id")) &&
    (SIGNS.some((name) => record.has(name)) || record.has("attributes.input.value")) &&
    (inContext(record, "span_id") !== undefined || record.has("context.span_id")),
  groupBy: (record) => inContext(record, "trace_id") ?? "",
  read(first, group) {
    const logged = new Map<string | undefined, SpanEvent[]>();
    const records = new Map<string | undefined, LogRecord>();
    for (const record of group) {
      const id = inContext(record, "span_id");
      const isLog = record.has("body") || record.has("time_unix_nano");
      if (!isLog || !records.has(id)) records.set(id, record);
      if (isLog && !logged.get(id)?.push(spanEventOf(record.cells)))
        logged.set(id, [spanEventOf(record.cells)]);
    }
    const spans = [...records].map(([id, record]) => spanOf(record, logged.get(id) ?? []));
    // A service's other traces, such as its health checks, are no turns.
    if (spans.every(({ kind, input, output }) => kind === "other" && isEmpty(input) && isEmpty(output)))
      return [];
    return readTrace(spans, inContext(first, "trace_id")).map((reading) => withOwnColumns(reading, false));
  },
};

/** The spans and log records inside OTLP's or Jaeger's envelope. Undefined if the value is neither. */
export function exportedSpans(value: JsonObject): Json[] | undefined {
  const within = (parents: Json[], ...keys: string[]): Json[] =>
    parents.filter(isObject).flatMap((parent) => keys.flatMap((key) => listOf(parent[key])));
  const resources = within([value], "resourceSpans", "resource_spans", "batches", "resourceLogs");
  const scopes = within(resources, "scopeSpans", "scope_spans", "instrumentationLibrarySpans", "scopeLogs");
  const jaeger = within([value], "data").filter((trace) => isObject(trace) && "traceID" in trace);
  return scopes.length + jaeger.length > 0
    ? within([...scopes, ...jaeger], "spans", "logRecords")
    : undefined;
}

function hexId(cell: Cell): string | undefined {
  return idOf(cell)?.replace(/^0x/, "");
}

function inContext(record: LogRecord, name: string): string | undefined {
  const context = record.cells.context;
  return hexId((isObject(context) ? context[name] : record.cells[`context.${name}`]) ?? record.column(name));
}

function parentOf(record: LogRecord): string | undefined {
  const { parent, references } = record.cells;
  const named = record.column("parent_span_id") ?? record.column("parent_id");
  return hexId(named ?? objectOf(parent).span_id ?? objectOf(listOf(references)[0]).spanID);
}

function spanOf(record: LogRecord, logged: SpanEvent[]): Span {
  const { cells } = record;
  const written = objectOf(cells.attributes ?? cells.tags);
  // A table has a column for each attribute.
  const columns = record.layout.headers
    .filter((header) => header.startsWith("attributes."))
    .map((header) => [header.slice("attributes.".length), cells[header]]);
  const own = [...listOf(cells.events ?? cells.logs), ...listOf(written.events)].filter(isObject);
  const events = [...own.map(spanEventOf), ...logged];
  const fromEvents = events
    .flatMap(({ fields }) => Object.entries(fields))
    .filter(([key]) => key.startsWith("gen_ai."));
  const attributes = new Attributes({ ...Object.fromEntries([...fromEvents, ...columns]), ...written });
  const { toolName, ...content } = contentOf(attributes, record.column("span_kind"));
  const told = contentOfEvents(events, content.kind === "tool");
  const status = objectOf(cells.status);
  const code = textOf(status.code ?? status.status_code ?? record.column("status_code"));
  return {
    ...content,
    record,
    id: inContext(record, "span_id"),
    parent: parentOf(record),
    name: toolName ?? textOf(cells.name ?? cells.operationName),
    start: ["start_time_unix_nano", "start_time", "time_unix_nano"]
      .map((name) => record.column(name))
      .find(Boolean),
    input: fullest(content.input, told.input),
    output: fullest(content.output, told.output),
    failed: /^2$|ERROR$/i.test(code) || attributes.first("gen_ai.tool.status") === "error",
    session: idOf(record.field("session_id")) ?? content.session,
  };
}
