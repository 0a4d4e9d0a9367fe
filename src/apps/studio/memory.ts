import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { columnSettings } from "../../ingest/settings.ts";
import { parseJson } from "../../text/parse-json.ts";

/** Unsaved text by file name, and when it was last changed. */
export const unsavedText = z.object({
  time: z.number(),
  drafts: z.array(z.tuple([z.string(), z.object({ text: z.string(), base: z.string().nullable() })])),
});

const picks = z.object({ sheet: z.string().optional(), columns: columnSettings.optional() });

const remembered = z.object({
  format: z.literal(1),
  unsaved: unsavedText.optional(),
  /** The last log that gave rows. One without a path was dropped on the page, and is kept as a copy. */
  log: z.object({ name: z.string(), path: z.string().optional() }).optional(),
  /** The sheet and the columns that were picked for each log, by its name. The latest come last. */
  picks: z.array(z.tuple([z.string(), picks])),
});

export type UnsavedText = z.infer<typeof unsavedText>;
export type Picks = z.infer<typeof picks>;
type Remembered = z.infer<typeof remembered>;

const [STATE_FILE, DROPPED_LOG] = ["studio.json", "dropped-log"];
const MOST_PICKS = 50;

/** What outlasts a restart of one ruleset's studio. It lies outside the ruleset's folder, so it is never shared. */
export class StudioMemory {
  readonly #folder: string | undefined;
  #state: Remembered;

  /** Without `home`, nothing outlasts this studio. */
  constructor(home: string | undefined, mainPath: string) {
    this.#folder = home && join(home, hash("sha1", mainPath));
    const stored = parseJson(String(this.#read(STATE_FILE)));
    this.#state = remembered.safeParse(stored).data ?? { format: 1, picks: [] };
  }

  get unsaved(): UnsavedText | undefined {
    return this.#state.unsaved;
  }

  /** False if the text could not be written. Text older than what is kept is ignored. */
  keepUnsaved(unsaved: UnsavedText): boolean {
    return unsaved.time < (this.unsaved?.time ?? 0) || this.#change({ unsaved });
  }

  lastLog(): string | { name: string; bytes: Uint8Array } | undefined {
    const { name, path } = this.#state.log ?? {};
    if (path !== undefined) return existsSync(path) ? path : undefined;
    const bytes = this.#read(DROPPED_LOG);
    return name !== undefined && bytes ? { name, bytes } : undefined;
  }

  keepLog(name: string, source: string | Uint8Array): void {
    if (this.#folder) rmSync(join(this.#folder, DROPPED_LOG), { force: true });
    if (typeof source !== "string") this.#write(DROPPED_LOG, source);
    this.#change({ log: { name, path: typeof source === "string" ? source : undefined } });
  }

  picksFor(name: string): Picks {
    return new Map(this.#state.picks).get(name) ?? {};
  }

  keepPicks(name: string, picked: Picks): void {
    const others = this.#state.picks.filter(([other]) => other !== name).slice(1 - MOST_PICKS);
    this.#change({ picks: [...others, [name, picked]] });
  }

  #change(change: Partial<Remembered>): boolean {
    this.#state = { ...this.#state, ...change };
    return this.#write(STATE_FILE, JSON.stringify(this.#state));
  }

  #read(name: string): Buffer | undefined {
    const path = this.#folder && join(this.#folder, name);
    return path && existsSync(path) ? readFileSync(path) : undefined;
  }

  /** A full disk or a read-only home must not stop the editing. */
  #write(name: string, content: string | Uint8Array): boolean {
    if (!this.#folder) return false;
    const path = join(this.#folder, name);
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      writeFileSync(`${path}.unfinished`, content, { mode: 0o600 });
      renameSync(`${path}.unfinished`, path);
      return true;
    } catch {
      return false;
    }
  }
}
