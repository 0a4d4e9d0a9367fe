import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { RubricError } from "../../messages/error.ts";
import { modelCalls } from "../../messages/services/calls.ts";
import type { Message, Warn } from "../../model/message.ts";
import type { Ruling } from "./reply.ts";

const FORMAT = 1;
const FILE = "answers.sqlite";
const BUSY_MILLISECONDS = 10_000;

export interface Cache {
  get(key: string): Ruling | undefined;
  /** On return, the rulings outlive the process, however that ends. They are given by key. */
  set(rulings: Record<string, Ruling>): void;
  close(): void;
}

const NO_CACHE: Cache = { get: () => undefined, set: () => {}, close: () => {} };

/** Other runs may have the same cache open. If it fails later on, the run is warned once and goes on without. */
export async function openCache(folder: string, create: boolean, warn: Warn): Promise<Cache> {
  const path = join(folder, FILE);
  if (!create && !existsSync(path)) return NO_CACHE;
  for (let attempt = 1; ; attempt++) {
    try {
      if (!existsSync(path)) makeFolder(folder);
      return cacheOver(openDatabase(path), (error) => warn(problemWith(folder, error)));
    } catch (error) {
      if (error instanceof RubricError) throw error;
      // Two runs that create one cache at the same moment are not made to wait by the busy timeout.
      if (attempt === 20 || !/locked|busy/i.test(String(error)))
        throw new RubricError(problemWith(folder, error));
      await sleep(50 * Math.random() * attempt);
    }
  }
}

function makeFolder(folder: string): void {
  // The answers quote logs, which do not belong in a ruleset's repository.
  if (mkdirSync(folder, { recursive: true })) writeFileSync(join(folder, ".gitignore"), "*\n");
}

function openDatabase(path: string): Database.Database {
  const database = new Database(path);
  try {
    database.exec(`PRAGMA busy_timeout = ${BUSY_MILLISECONDS}`);
    const [format] = database.prepare("PRAGMA user_version").raw().get() as [number];
    if (format > FORMAT) {
      throw new RubricError(modelCalls.cacheTooNew({ path, format }));
    }
    database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    if (format < FORMAT) {
      database.exec(
        "CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, ruling TEXT NOT NULL) WITHOUT ROWID",
      );
      database.exec(`PRAGMA user_version = ${FORMAT}`);
    }
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function cacheOver(database: Database.Database, report: (error: unknown) => void): Cache {
  const select = database.prepare("SELECT ruling FROM answers WHERE key = ?").raw();
  const insert = database.prepare("INSERT OR IGNORE INTO answers SELECT key, value FROM json_each(?)");
  let reported = false;
  const guarded = <T>(use: () => T): T | undefined => {
    try {
      return use();
    } catch (error) {
      if (!reported) report(error);
      reported = true;
      return undefined;
    }
  };
  return {
    get: (key) =>
      guarded(() => {
        const found = select.get(key) as [string] | undefined;
        return found && JSON.parse(found[0]);
      }),
    set: (rulings) => guarded(() => insert.run(JSON.stringify(rulings))),
    close: () => database.close(),
  };
}

function problemWith(folder: string, error: unknown): Message {
  const cause = error instanceof Error ? error.message : String(error);
  return modelCalls.cacheUnusable({ folder, cause });
}
