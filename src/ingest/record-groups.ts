import { RubricError } from "../messages/error.ts";
import { fileErrors } from "../messages/logs/files.ts";
import type { JsonObject } from "../model/json.ts";
import type { LogRecord } from "./columns.ts";
import type { Format } from "./formats/format.ts";
import { Grouping } from "./grouping.ts";
import { Spool } from "./spool.ts";

/** In bytes. Past it, records go to a temporary file. */
const MEMORY = 16 * 2 ** 20;
/** One group is held in memory while it is read. */
const LARGEST_GROUP = 500_000;

type Stored = [format: number, line: number, number: number, cells: JsonObject];

/** Holds the records of formats that spread a turn over several, until the whole file has been read. */
export class RecordGroups {
  readonly #formats: Format[] = [];
  readonly #grouping = new Grouping();
  readonly #spool: Spool;

  constructor(memory = MEMORY) {
    this.#spool = new Spool(memory);
  }

  add(format: Format, key: string, { line, number, cells }: LogRecord): void {
    if (!this.#formats.includes(format)) this.#formats.push(format);
    const index = this.#formats.indexOf(format);
    this.#grouping.add(`${index} ${key}`);
    this.#spool.add(JSON.stringify([index, line, number, cells] satisfies Stored));
  }

  /** One group at a time, in the order that they first appeared. */
  *groups(
    file: string,
    recordOf: (cells: JsonObject, line: number) => LogRecord,
  ): Generator<{ format: Format; first: LogRecord; group: LogRecord[] }> {
    for (const items of this.#grouping.groups()) {
      if (items.length > LARGEST_GROUP)
        throw new RubricError(fileErrors.groupTooLarge({ name: file, limit: LARGEST_GROUP }));
      let format: Format | undefined;
      const group = Array.from(items, (item) => {
        const [index, line, number, cells]: Stored = JSON.parse(this.#spool.get(item));
        format = this.#formats[index];
        return Object.assign(recordOf(cells, line), { number });
      });
      if (format && group[0]) yield { format, first: group[0], group };
    }
  }

  close(): void {
    this.#spool.close();
  }
}
