import { isObject, type JsonObject } from "../../model/json.ts";
import { parseJson } from "../../text/parse-json.ts";
import { type Cell, cellAsText, decoded, isEmpty, listOf } from "../cells.ts";
import type { LogRecord } from "../columns.ts";
import { idOf } from "../ids.ts";
import { Attributes, objectOf } from "../spans/attributes.ts";
import { contentOf, fullest } from "../spans/conventions.ts";
import type { Span } from "../spans/span.ts";
import { readTrace } from "../spans/trace.ts";
import type { Format } from "./format.ts";
import { withOwnColumns } from "./traced.ts";

const SIGNS = ["project_id", "trace_id", "html_path", "bookmarked", "release", "observations"];

/** A record for each trace, with or without its observations. */
export const langfuse: Format = {
  name: "Langfuse",
  recognises: (record) =>
    holdsTrace(record) &&
    (record.has("timestamp") || record.has("start_time")) &&
    (record.has("session_id") || SIGNS.some((name) => record.has(name))),
  read(record) {
    const id = decoded(record.field("id"));
    const root: Span = { ...spanOfRecord(record), id: "trace", parent: undefined, kind: "other" };
    const observations = listOf(record.column("observations"))
      .filter(isObject)
      .map((cells) => spanOf(record, (name) => cells[name] ?? cells[snakeCase(name)]));
    const ids = new Set(observations.map((span) => span.id));
    const below = observations.map((span) => ({
      ...span,
      parent: span.parent !== undefined && ids.has(span.parent) ? span.parent : root.id,
    }));
    return readTrace([root, ...below], id).map((reading, at) =>
      withOwnColumns(at === 0 ? { ...reading, id: id ?? null, time: undefined } : reading),
    );
  },
};

/** Other tracers also export a function's input and output, with the thread that they belong to. */
export const threadedTrace: Format = {
  ...langfuse,
  name: "",
  recognises: (record) => record.has("thread_id") && isObject(record.column("input")) && holdsTrace(record),
};

/** A record for each observation. Those of one trace are read together. */
export const langfuseObservations: Format = {
  name: "Langfuse",
  ignores: ["tool_calls", "tools"],
  recognises: (record) =>
    record.has("parent_observation_id") ||
    (record.has("trace_id") && record.has("type") && langfuse.recognises(record)),
  groupBy: (record) => idOf(decoded(record.column("trace_id"))) ?? `record ${record.number}`,
  read(first, group) {
    const isStray = !first.has("trace_id") && idOf(first.column("parent_observation_id"));
    return isStray ? [] : readTrace(group.map(spanOfRecord)).map((reading) => withOwnColumns(reading, false));
  },
};

/** The trace page's download has the observations beside the trace. */
export function downloadedTrace({ trace, observations }: JsonObject): JsonObject | undefined {
  if (!isObject(trace) || !Array.isArray(observations)) return undefined;
  return { input: null, output: null, timestamp: null, ...trace, observations };
}

function holdsTrace(record: LogRecord): boolean {
  const { query = "", answer = "" } = record.layout.fields;
  if (!record.has("input") || !record.has("output")) return false;
  return record.has("observations") || (/^input\b/i.test(query) && /^output\b/i.test(answer));
}

function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

function spanOfRecord(record: LogRecord): Span {
  const isTable = typeof record.column("bookmarked") === "string";
  const span = spanOf(record, (name) => (isTable ? unescaped(record.column(name)) : record.column(name)));
  return { ...span, session: idOf(decoded(record.field("session_id"))) ?? span.session };
}

/** Older CSV exports wrote each cell as a JSON string, whose quotes stand in for CSV's unless it has a comma. */
function unescaped(cell: Cell): Cell {
  const isEscaped = typeof cell === "string" && cell.includes("\\") && !cell.includes(",");
  return isEscaped ? (parseJson(`"${cell}"`) ?? cell) : cell;
}

/** An observation that came by OpenTelemetry keeps the span's attributes in its metadata. */
function spanOf(record: LogRecord, cell: (name: string) => Cell): Span {
  const attributes = new Attributes(objectOf(decoded(cell("metadata"))).attributes);
  const name = cellAsText(decoded(cell("name")));
  // Before Langfuse had a type for tools, only the name told.
  const { toolName, ...content } = contentOf(
    attributes,
    name.startsWith("tool.") ? "tool" : decoded(cell("type")),
  );
  const payload = (side: "input" | "output"): Cell => {
    const own = decoded(cell(side));
    if (isEmpty(own) || cellAsText(own) === "{}") return content[side];
    return content.kind === "model" ? fullest(own, content[side]) : own;
  };
  return {
    ...content,
    record,
    id: idOf(decoded(cell("id"))),
    parent: idOf(decoded(cell("parentObservationId"))),
    name: toolName ?? name,
    start: cell("startTime") ?? cell("timestamp"),
    input: payload("input"),
    output: payload("output") ?? (content.kind === "tool" ? cell("statusMessage") : undefined),
    failed: decoded(cell("level")) === "ERROR",
  };
}
