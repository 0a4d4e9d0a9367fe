import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { isObject } from "../model/json.ts";
import type { Replayed } from "../services/agent/replay-turn.ts";
import { parseJson } from "../text/parse-json.ts";

const JOURNAL_FORMAT = 1;

/**
 * The answers of a replay that is not finished, a line each. A finished replay leaves none, because the agent
 * behind the same address may be another one tomorrow.
 */
export class ReplayJournal {
  readonly path: string;
  readonly #turns = new Map<string, Replayed>();

  constructor(out: string) {
    this.path = `${out}.unfinished`;
    for (const line of existsSync(this.path) ? readFileSync(this.path, "utf8").split("\n") : []) {
      const entry = parseJson(line);
      if (isObject(entry) && entry.format === JOURNAL_FORMAT)
        this.#turns.set(String(entry.key), entry.turn as unknown as Replayed);
    }
  }

  get(key: string): Replayed | undefined {
    return this.#turns.get(key);
  }

  add(key: string, turn: Replayed): void {
    // The line break comes first, to end a line that a crash cut short.
    appendFileSync(this.path, `\n${JSON.stringify({ format: JOURNAL_FORMAT, key, turn })}`);
  }

  remove(): void {
    rmSync(this.path, { force: true });
  }
}
