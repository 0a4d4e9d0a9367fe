import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { createRecords, type LogRecord } from "../columns.ts";
import { plainName, usualHeaders } from "../fields.ts";
import type { HeaderTest } from "../files/table.ts";
import { messagesIn } from "../messages/events.ts";
import type { ColumnSettings } from "../settings.ts";
import { cases } from "./cases.ts";
import { chatGpt, openWebUi } from "./chat-tree.ts";
import { coze } from "./coze.ts";
import { dify, difyRuns } from "./dify.ts";
import { fastGpt } from "./fastgpt.ts";
import type { Format } from "./format.ts";
import { downloadedTrace, langfuse, langfuseObservations, threadedTrace } from "./langfuse.ts";
import { langSmith } from "./langsmith.ts";
import { messageLog } from "./message-log.ts";
import { messageRows } from "./message-rows.ts";
import { modelReply } from "./model-reply.ts";
import { exportedSpans, openTelemetry } from "./open-telemetry.ts";
import { ownExport } from "./own-export.ts";
import { chainedResponses, requests } from "./requests.ts";
import { plainRows } from "./rows.ts";
import { transcript } from "./transcript.ts";

/** The more particular shapes come first. */
const FORMATS: Format[] = [
  cases,
  ownExport,
  difyRuns,
  chatGpt,
  openWebUi,
  openTelemetry,
  langSmith,
  langfuseObservations,
  langfuse,
  dify,
  chainedResponses,
  requests,
  messageLog,
  threadedTrace,
  modelReply,
  plainRows,
  coze,
  messageRows,
  fastGpt,
  transcript,
];

const PAGE_KEYS = /^(?:data|items|records|results?|rows|list|logs|traces|runs)$/i;

export function formatOf(record: LogRecord): Format | undefined {
  return FORMATS.find((format) => format.recognises(record));
}

/** Tells whether a row of a table is its header, by the names alone. */
export function headerTest(settings: ColumnSettings): HeaderTest {
  return (headers) => {
    const names = headers.map((header) => header.trim()).filter(Boolean);
    const record = createRecords(settings)(Object.fromEntries(names.map((name) => [name, ""])), 0);
    const has = (name: string | undefined): boolean =>
      name !== undefined && (record.has(name) || record.has(name.split(/[.[]/)[0] ?? ""));
    const { query, answer, messages, content, session_id } = record.layout.fields;
    // A lone word, such as "Conversations", is likelier a title than a header.
    const holdsMessages = has(messages) && (names.length > 1 || messages === "messages");
    return (
      (has(query) && has(answer)) ||
      holdsMessages ||
      (has(content) && has(session_id)) ||
      formatOf(record) !== undefined
    );
  };
}

/** The records that a list or an API's page wraps. Undefined if it wraps none. */
export function recordsIn(
  value: Json,
  isRecord: (cells: JsonObject) => boolean,
  depth = 0,
): Json[] | undefined {
  if (Array.isArray(value)) return messagesIn(value) ? [{ messages: value }] : value;
  if (!isObject(value) || depth > 2) return undefined;
  const trace = downloadedTrace(value);
  const unwrapped = trace ? [trace] : exportedSpans(value);
  if (unwrapped) return unwrapped;
  const lists = Object.entries(value).filter((entry): entry is [string, Json[]] => Array.isArray(entry[1]));
  const known = lists.find(([, list]) => list.slice(0, 10).filter(isObject).some(isRecord));
  if (known) return known[1];
  for (const inner of Object.values(value).filter(isObject)) {
    const found = recordsIn(inner, isRecord, depth + 1);
    if (found) return found;
  }
  // A page of unknown records is still unwrapped, so that the error lists their columns and not the page's.
  const isRow = depth > 1 || Object.keys(value).some((key) => usualHeaders("query").includes(plainName(key)));
  return isRow ? undefined : lists.find(([key, list]) => PAGE_KEYS.test(key) && list.every(isObject))?.[1];
}
