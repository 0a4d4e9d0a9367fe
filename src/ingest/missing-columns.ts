import { general } from "../messages/general.ts";
import { columnAdvice } from "../messages/logs/columns.ts";
import { unreadable } from "../messages/logs/records.ts";
import { isObject, type Json } from "../model/json.ts";
import type { Message } from "../model/message.ts";
import { nearest } from "../text/nearest.ts";
import { excerpt } from "../text/printable.ts";
import { type Cell, cellAsText, isEmpty, unpacked } from "./cells.ts";
import { createRecords, type LogRecord } from "./columns.ts";
import { type Field, plainName, usualHeaders } from "./fields.ts";
import { formatOf } from "./formats/recognise.ts";
import { speakerOf } from "./formats/speakers.ts";
import { MissingColumnsError, quoted } from "./report.ts";
import { type ColumnSettings, columnSetFor } from "./settings.ts";
import { timeOf } from "./times.ts";

const NEEDED = ["query", "answer"] as const;
type Needed = (typeof NEEDED)[number];
const SHOWN = 40;
const RECORDS_TRIED = 20;
const ID_HEADER = /(?:^|[\W_])(?:[iI][dD]|uuid)$|[a-z]I[dD]$|编号$/;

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

/** The error for a file in which no record can be read. It suggests settings only if they would help. */
export function missingColumns(
  file: string,
  records: LogRecord[],
  settings: ColumnSettings,
): MissingColumnsError {
  const sample = records.slice(0, RECORDS_TRIED);
  const headers = [...new Set(sample.flatMap((record) => pathsIn(record.cells, "", 0)))].slice(0, 500);
  const absent = NEEDED.filter((field) => records.every((record) => record.field(field) === undefined));
  const missing = absent.length > 0 ? absent : [...NEEDED];
  const wanted = missing.map((key) => {
    const [field, set] = [columnAdvice[key](), columnSetFor(key, settings)];
    return set
      ? columnAdvice.namedColumn({ field, column: quoted(set) })
      : columnAdvice.fieldColumn({ field });
  });
  const forOtherShape = forConversationColumn(sample, headers, settings) ?? forMessageRows(sample, headers);
  const lines = forOtherShape ?? forQueryAndAnswer(missing, sample, headers, settings);
  const parts = [
    columnAdvice.missing({ file, wanted, columns: listed(headers) }),
    lines ? columnAdvice.nameThem({ lines }) : columnAdvice.noneWouldDo(),
  ];
  return new MissingColumnsError(general.lines({ parts }), headers, lines !== undefined && !forOtherShape);
}

function setting(key: Field, header: string): Message {
  return columnAdvice.setting({ key, column: JSON.stringify(excerpt(header, 200)) });
}

function valuesOf(header: string, sample: LogRecord[]): Cell[] {
  return sample.map((record) => record.column(header)).filter((cell) => !isEmpty(cell));
}

/** Tries each column as the one that holds a whole conversation. */
function forConversationColumn(
  sample: LogRecord[],
  headers: string[],
  settings: ColumnSettings,
): Message[] | undefined {
  const header = headers.find((messages) => {
    const recordOf = createRecords({ ...settings, messages });
    return sample.some(({ cells }) => formatOf(recordOf(cells, 0)));
  });
  return header ? [setting("messages", header)] : undefined;
}

/** A column of speakers means a row for each message, which no query and answer columns could read. */
function forMessageRows(sample: LogRecord[], headers: string[]): Message[] | undefined {
  const role = headers.find((header) => {
    const speakers = valuesOf(header, sample).map((cell) => speakerOf(cellAsText(cell)));
    return speakers.includes("user") && speakers.includes("assistant");
  });
  if (!role) return undefined;
  const texts = textColumns(sample, headers).filter((header) => header !== role);
  if (texts.length === 0) return undefined;
  const length = (header: string): number => valuesOf(header, sample).map(cellAsText).join("").length;
  const content = texts.reduce((a, b) => (length(b) > length(a) ? b : a));
  return [setting("role", role), setting("content", content)];
}

function forQueryAndAnswer(
  missing: Needed[],
  sample: LogRecord[],
  headers: string[],
  settings: ColumnSettings,
): Message[] | undefined {
  const taken = NEEDED.filter((field) => !missing.includes(field)).map(
    (field) => sample[0]?.layout.fields[field],
  );
  let free = textColumns(sample, headers).filter((header) => !taken.includes(header));
  if (free.length < missing.length) return undefined;
  return missing.map((field) => {
    const set = columnSetFor(field, settings);
    const likely = set ? nearest(set, free) : likelyHeader(field, free);
    free = free.filter((header) => header !== likely);
    if (likely) return setting(field, likely);
    return columnAdvice.setting({
      key: field,
      column: columnAdvice.placeholder({ field: columnAdvice[field]() }),
    });
  });
}

/** The columns that could hold something said: not ids, times or lists. A blank one might. */
function textColumns(sample: LogRecord[], headers: string[]): string[] {
  const isWords = (cell: Cell): boolean =>
    typeof unpacked(cell) !== "object" &&
    (/^[\d.]{1,8}$/.test(cellAsText(cell)) || timeOf(cell) === undefined);
  return headers.filter((header) => {
    const values = valuesOf(header, sample);
    return !ID_HEADER.test(header) && (values.length === 0 ? !header.includes(".") : values.some(isWords));
  });
}

function likelyHeader(field: Needed, headers: string[]): string | undefined {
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
