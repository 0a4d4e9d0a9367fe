import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { type Cell, cellAsText, isEmpty, listOf } from "../cells.ts";
import type { LogRecord } from "../columns.ts";
import { idOf } from "../ids.ts";
import { Attributes, objectOf } from "../spans/attributes.ts";
import { contentOf, fullest } from "../spans/conventions.ts";
import type { Span } from "../spans/span.ts";
import { contentOfEvents, type SpanEvent, spanEventOf } from "../spans/span-events.ts";
import { readTrace } from "../spans/trace.ts";
import type { Format } from "./format.ts";
import { withOwnColumns } from "./traced.ts";

const LOG_SIGNS = ["body", "time_unix_nano", "observed_time_unix_nano"];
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
      const isLog = LOG_SIGNS.some((name) => record.has(name));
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

/** The spans and log records inside an export's envelope. Undefined if the value is none. */
export function exportedSpans(value: JsonObject): Json[] | undefined {
  const within = (parents: Json[], ...keys: string[]): Json[] =>
    parents.filter(isObject).flatMap((parent) => keys.flatMap((key) => listOf(parent[key])));
  const resources = within([value], "resourceSpans", "resource_spans", "batches", "resourceLogs");
  const scopes = within(resources, "scopeSpans", "scope_spans", "instrumentationLibrarySpans", "scopeLogs");
  // Jaeger, MLflow and Mastra keep a trace's spans under the trace.
  const traces = [value, ...within([value], "data", "traces")].filter(isObject);
  const listed = within([...traces, ...traces.map(({ data }) => data ?? null)], "spans").filter(
    (span) => isObject(span) && ("spanID" in span || "spanId" in span || "span_id" in span),
  );
  return scopes.length + listed.length > 0
    ? [...within(scopes, "spans", "logRecords"), ...listed]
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
  const { toolName, ...content } = contentOf(attributes, record.column("span_kind") ?? cells.spanType);
  const told = contentOfEvents(events, content.kind === "tool");
  const status = objectOf(cells.status);
  const code = cellAsText(status.code ?? status.status_code ?? record.column("status_code"));
  return {
    ...content,
    record,
    id: inContext(record, "span_id"),
    parent: parentOf(record),
    name: toolName ?? cellAsText(cells.name ?? cells.operationName),
    start: ["start_time_unix_nano", "start_time", "started_at", "time_unix_nano", "observed_time_unix_nano"]
      .map((name) => record.column(name))
      .find(Boolean),
    input: fullest(content.input ?? cells.input, told.input),
    output: fullest(content.output ?? cells.output, told.output),
    failed: /^2$|ERROR$/i.test(code) || attributes.first("gen_ai.tool.status") === "error",
    session: idOf(record.field("session_id")) ?? content.session,
  };
}
