import { basename } from "node:path";
import { nameOf } from "../../ingest/files/bytes.ts";
import { RubricError } from "../../messages/error.ts";
import type { Settings } from "../../project/settings/schema.ts";
import type { Picks, StudioMemory } from "./memory.ts";
import { type LogChoice, readSample, type Sample, sheetsOf, type Unread } from "./sample.ts";

interface Choice extends LogChoice {
  source: string | { name: string; bytes: Uint8Array };
}

/** The log that the studio grades, and the way in which it is read. */
export class OpenLog {
  readonly #memory: StudioMemory;
  #choice: Choice | undefined;
  /** The last choice that gave rows. */
  #lastGood: Choice | undefined;
  #reading: { key: string; log: Sample | Unread } | undefined;

  /** What the command line does not name is as it was the last time. */
  constructor(memory: StudioMemory, named: { log?: string; sheet?: string; encoding?: string }) {
    this.#memory = memory;
    const source = named.log ?? memory.lastLog();
    if (source === undefined) return;
    const picks = memory.picksFor(fileName(source));
    const { sheet = picks.sheet, encoding } = named;
    this.#choice = { source, ...(sheet === picks.sheet && picks), sheet, encoding };
  }

  get sample(): Sample | undefined {
    const log = this.#reading?.log;
    return log && "turns" in log ? log : undefined;
  }

  get picks(): Picks {
    return { sheet: this.#choice?.sheet, columns: this.#choice?.columns };
  }

  /** The log to go back to while this one gives no rows. */
  get previous(): string | undefined {
    return this.#lastGood && !this.sample ? fileName(this.#lastGood.source) : undefined;
  }

  /** A file that no choice of columns could read is refused, and the log that is open stays. */
  async use(source: Choice["source"], settings: Settings, fixed?: Picks): Promise<void> {
    let choice: Choice = { source, ...(fixed ?? this.#memory.picksFor(fileName(source))) };
    let log = await readSample(choice, settings);
    if ("problem" in log && choice.sheet !== undefined) {
      // Another workbook of the same name may lack the sheet.
      choice = { source };
      log = await readSample(choice, settings);
    }
    if (this.sample && "problem" in log && log.headers.length === 0) throw new RubricError(log.problem);
    this.#take(choice, log, settings);
  }

  pick(picks: Picks): void {
    this.#choice &&= { ...this.#choice, ...picks };
    this.#reading = undefined;
  }

  goBack(): void {
    this.#choice = this.#lastGood;
    this.#reading = undefined;
  }

  async sheets(): Promise<string[]> {
    return this.#choice ? sheetsOf(this.#choice.source) : [];
  }

  /** The log is read again only when the way to read it has changed. */
  async read(settings: Settings): Promise<Sample | Unread | undefined> {
    if (this.#choice && this.#reading?.key !== keyOf(settings))
      this.#take(this.#choice, await readSample(this.#choice, settings), settings);
    return this.#reading?.log;
  }

  #take(choice: Choice, log: Sample | Unread, settings: Settings): void {
    this.#choice = choice;
    this.#reading = { key: keyOf(settings), log };
    if ("problem" in log) return;
    const { source } = choice;
    if (source !== this.#lastGood?.source)
      this.#memory.keepLog(log.name, typeof source === "string" ? source : source.bytes);
    this.#memory.keepPicks(log.name, this.picks);
    this.#lastGood = choice;
  }
}

function fileName(source: Choice["source"]): string {
  return basename(nameOf(source));
}

function keyOf({ columns, output, timezone }: Settings): string {
  return JSON.stringify([columns, output, timezone]);
}
