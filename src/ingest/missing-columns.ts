import { isObject, type Json } from "../model/json.ts";
import { nearest } from "../text/nearest.ts";
import { excerpt } from "../text/printable.ts";
import { unpacked } from "./cells.ts";
import type { LogRecord } from "./columns.ts";
import { plainName, usualHeaders } from "./fields.ts";
import { MissingColumnsError, quoted } from "./report.ts";
import { type ColumnSettings, columnSetFor } from "./settings.ts";

const NEEDED = ["query", "answer"] as const;
const SHOWN = 40;

/** Why one record cannot be read when others in its file can. */
export function whatIsMissing(record: LogRecord): string {
  const messages = record.layout.fields.messages;
  if (messages !== undefined && record.field("query") === undefined) {
    return `Its ${quoted(messages)} is not a JSON list of messages, each with a role and content.`;
  }
  const missing = NEEDED.filter((field) => record.field(field) === undefined);
  return `It has no ${missing.join(" and no ")}. It has ${listed(record.layout.headers)}.`;
}

export function missingColumns(
  file: string,
  sample: LogRecord[],
  settings: ColumnSettings,
): MissingColumnsError {
  const headers = [...new Set(sample.slice(0, 20).flatMap((record) => pathsIn(record.cells, "", 0)))].slice(
    0,
    500,
  );
  const absent = NEEDED.filter((field) => sample.every((record) => record.field(field) === undefined));
  const missing = absent.length > 0 ? absent : NEEDED;
  const lines = missing.map((field) => {
    const set = columnSetFor(field, settings);
    const likely = set ? nearest(set, headers) : likelyHeader(field, headers);
    return `    ${field}: ${likely ? JSON.stringify(excerpt(likely, 200)) : `NAME OF THE ${field.toUpperCase()} COLUMN`}`;
  });
  const names = missing.map((field) => {
    const set = columnSetFor(field, settings);
    return set ? `column ${quoted(set)}, which the settings name for the ${field}` : `${field} column`;
  });
  const message = [
    `${file} has no ${names.join(" and no ")}. It has ${listed(headers)}.`,
    "Say which to read in rubric.yaml:\n",
    "  columns:",
    ...lines,
  ];
  return new MissingColumnsError(message.join("\n"), headers);
}

function likelyHeader(field: "query" | "answer", headers: string[]): string | undefined {
  const usual = usualHeaders(field).filter((name) => !/^(?:.|ai|user|bot|用户|机器人|request)$/.test(name));
  const holdsUsual = (header: string): boolean => usual.some((name) => plainName(header).includes(name));
  return headers.find(holdsUsual) ?? nearest(field, headers);
}

/** Headers, with dotted paths in place of those that hold objects. */
function pathsIn(value: Json | undefined, path: string, depth: number): string[] {
  const inner = depth < 3 ? unpacked(value) : undefined;
  if (!isObject(inner) || Object.keys(inner).length === 0) return path === "" ? [] : [path];
  return Object.keys(inner).flatMap((key) =>
    pathsIn(inner[key], path === "" ? key : `${path}.${key}`, depth + 1),
  );
}

function listed(headers: string[]): string {
  if (headers.length === 0) return "no columns";
  const more = headers.length > SHOWN ? ` and ${headers.length - SHOWN} more` : "";
  return `the column${headers.length > 1 ? "s" : ""} ${headers.slice(0, SHOWN).map(quoted).join(", ")}${more}`;
}
