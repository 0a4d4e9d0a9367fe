import { LRUCache } from "lru-cache";
import { isObject, type JsonObject } from "../model/json.ts";
import { type Cell, unpacked } from "./cells.ts";
import { FIELDS, type Field, namesUserNotQuery, plainName, usualHeaders } from "./fields.ts";
import { type ColumnSettings, columnSetFor } from "./settings.ts";

/** What one list of headers means. Most logs have one or a few, so it is worked out once for each. */
interface Layout {
  headers: string[];
  byPlainName: Map<string, string>;
  /** The header or path that holds each field. */
  fields: Partial<Record<Field, string>>;
}

/** One record of a file, whose cells can be found by field or by a loosely spelt name. */
export class LogRecord {
  readonly cells: JsonObject;
  readonly line: number;
  readonly layout: Layout;
  /** Its place among the records of all the logs, from 1. */
  number = 0;

  constructor(cells: JsonObject, line: number, layout: Layout) {
    this.cells = cells;
    this.line = line;
    this.layout = layout;
  }

  /** False for a record that a program handed over. */
  get isFromFile(): boolean {
    return this.line > 0;
  }

  field(field: Field): Cell {
    const name = this.layout.fields[field];
    return name === undefined ? undefined : this.column(name);
  }

  has(name: string): boolean {
    return this.layout.byPlainName.has(cachedPlainName(name));
  }

  /** By header or by dotted path. A header that has dots in it is tried first. */
  column(name: string): Cell {
    if (Object.hasOwn(this.cells, name)) return this.cells[name];
    const header = this.layout.byPlainName.get(cachedPlainName(name));
    if (header !== undefined) return this.cells[header];
    return /[.[]/.test(name) ? valueAt(this.cells, name) : undefined;
  }
}

/** The same few names are asked for on every row. */
const plainNames = new LRUCache<string, string>({ max: 2000 });

function cachedPlainName(name: string): string {
  let plain = plainNames.peek(name);
  if (plain === undefined) {
    plain = plainName(name);
    plainNames.set(name, plain);
  }
  return plain;
}

/** Follows `a.b`, `a.0.b` or `a[0].b`, also into JSON held as text. A name goes through a list's items. */
export function valueAt(start: Cell, path: string): Cell {
  return follow(start, path.replace(/\[(-?\d+)\]/g, ".$1").split("."));
}

function follow(cell: Cell, steps: string[]): Cell {
  const [step, ...rest] = steps;
  if (step === undefined) return cell;
  const value = unpacked(cell);
  if (Array.isArray(value)) {
    if (/^-?\d+$/.test(step)) return follow(value.at(Number(step)), rest);
    const found = value.map((item) => follow(item, steps)).filter((each) => each !== undefined);
    return found.length > 0 ? found : undefined;
  }
  if (!isObject(value)) return undefined;
  if (Object.hasOwn(value, step)) return follow(value[step], rest);
  const names = [cachedPlainName(step), cachedPlainName(steps.join("."))];
  const key = Object.keys(value).find((each) => names.includes(cachedPlainName(each)));
  return key === undefined ? undefined : follow(value[key], cachedPlainName(key) === names[0] ? rest : []);
}

/** Makes the records of one file. `onHeaders` is called for each new list of headers. */
export function createRecords(
  settings: ColumnSettings,
  onHeaders: (headers: string[]) => void = () => {},
): (cells: JsonObject, line: number) => LogRecord {
  const layouts = new LRUCache<string, Layout>({ max: 500 });
  const named = FIELDS.map((field) => columnSetFor(field, settings)).filter(
    (name) => typeof name === "string",
  );
  // If a record has both "query" and "input", "input" is not the query in any later record of the file.
  const ruledOut = new Set(named.map(plainName));
  let last: Layout | undefined;

  function layoutOf(headers: string[]): Layout {
    const layout: Layout = { headers, byPlainName: new Map(), fields: {} };
    for (const header of headers.toReversed()) layout.byPlainName.set(cachedPlainName(header), header);
    for (const field of FIELDS) {
      const set = columnSetFor(field, settings);
      if (set) layout.fields[field] = layout.byPlainName.get(cachedPlainName(set)) ?? set;
      if (set !== undefined) continue;
      const [best, ...others] = usualHeaders(field).filter(
        (name) => layout.byPlainName.has(name) && !ruledOut.has(name),
      );
      if (best) layout.fields[field] = layout.byPlainName.get(best);
      if (field === "query" || field === "answer") for (const other of others) ruledOut.add(other);
    }
    const { query = "", answer = "" } = layout.fields;
    if (settings.query === undefined && namesUserNotQuery(query, answer)) layout.fields.query = undefined;
    onHeaders(headers);
    return layout;
  }

  return (cells, line) => {
    const headers = Object.keys(cells);
    if (
      headers.length !== last?.headers.length ||
      last.headers.some((header, at) => header !== headers[at])
    ) {
      const key = JSON.stringify(headers);
      last = layouts.get(key) ?? layoutOf(headers);
      layouts.set(key, last);
    }
    return new LogRecord(cells, line, last);
  };
}
