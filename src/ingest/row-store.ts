import type { Json } from "../model/json.ts";
import type { Row } from "../model/row.ts";
import { Spool } from "./spool.ts";

/** In bytes as stored. A row takes two or three times that as an object. */
const CACHED = 4 * 2 ** 20;
const SHARED = 8 * 2 ** 20;

/** The numbers stand for values that are kept once for all the rows that have them. */
type Stored = [row: Row, system: number | null, tools: number | null];

/** The rows of a log by number, in bounded memory. A row that was asked for lately is the same object. */
export class RowStore {
  readonly #spool: Spool;
  readonly #shared: Json[] = [];
  readonly #sharedAt = new Map<string, number>();
  #sharedSize = 0;
  #last: { value?: Json; at: number | null }[] = [];
  /** When the recent cache is full it replaces the older one, so no order of use has to be tracked. */
  #recent = new Map<number, Row>();
  #older = new Map<number, Row>();
  #recentSize = 0;

  constructor(memory: number) {
    this.#spool = new Spool(memory);
  }

  add(row: Row): void {
    const [system, tools] = [this.#share(row.system, 0), this.#share(row.tools, 1)];
    const rest = { ...row };
    if (system !== null) rest.system = undefined;
    if (tools !== null) rest.tools = undefined;
    this.#spool.add(JSON.stringify([rest, system, tools] satisfies Stored));
  }

  sizeOf(number: number): number {
    return this.#spool.sizeOf(number);
  }

  /** `keep` caches the row. Caching one that is not needed again only gives the garbage collector more work. */
  get(number: number, keep: boolean): Row {
    const cached = this.#recent.get(number);
    if (cached) return cached;
    const row = this.#older.get(number) ?? this.#load(number);
    if (!keep) return row;
    if (this.#recentSize > CACHED)
      [this.#older, this.#recent, this.#recentSize] = [this.#recent, new Map(), 0];
    this.#recent.set(number, row);
    this.#recentSize += this.sizeOf(number);
    return row;
  }

  close(): void {
    this.#spool.close();
  }

  #load(number: number): Row {
    const [row, system, tools]: Stored = JSON.parse(this.#spool.get(number));
    if (typeof system === "number") row.system = String(this.#shared[system]);
    if (typeof tools === "number") row.tools = this.#shared[tools];
    return row;
  }

  /** Null once the room for shared values is used up: the value then stays in its row. */
  #share(value: Json | undefined, slot: number): number | null {
    if (value === undefined) return null;
    const last = this.#last[slot];
    if (last?.value === value) return last.at;
    const key = JSON.stringify(value);
    let at = this.#sharedAt.get(key) ?? null;
    if (at === null && this.#sharedSize + key.length <= SHARED) {
      at = this.#shared.push(value) - 1;
      this.#sharedAt.set(key, at);
      this.#sharedSize += key.length + 100;
    }
    this.#last[slot] = { value, at };
    return at;
  }
}
