import { general } from "../messages/general.ts";
import { columnAdvice } from "../messages/logs/columns.ts";
import { unreadable } from "../messages/logs/records.ts";
import { isObject, type Json } from "../model/json.ts";
import type { Message } from "../model/message.ts";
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
export function whatIsMissing(record: LogRecord): Message {
  const messages = record.layout.fields.messages;
  if (messages !== undefined && record.field("query") === undefined) {
    return unreadable.notMessages({ column: quoted(messages) });
  }
  const missing = NEEDED.filter((field) => record.field(field) === undefined);
  return unreadable.missingFields({
    fields: missing.map((field) => columnAdvice[field]()),
    columns: listed(record.layout.headers),
  });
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
    const column = likely
      ? JSON.stringify(excerpt(likely, 200))
      : columnAdvice.placeholder({ field: columnAdvice[field]() });
    return columnAdvice.setting({ key: field, column });
  });
  const names = missing.map((field) => {
    const set = columnSetFor(field, settings);
    const name = columnAdvice[field]();
    return set
      ? columnAdvice.namedColumn({ field: name, column: quoted(set) })
      : columnAdvice.fieldColumn({ field: name });
  });
  const parts = [
    columnAdvice.missing({ file, wanted: names, columns: listed(headers) }),
    columnAdvice.nameThem({ lines }),
  ];
  return new MissingColumnsError(general.lines({ parts }), headers);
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

function listed(headers: string[]): Message {
  return columnAdvice.headers({
    shown: headers.slice(0, SHOWN).map(quoted),
    more: Math.max(0, headers.length - SHOWN),
  });
}
