import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type Database from "libsql";
import { RubricError } from "../../messages/error.ts";
import { modelCalls } from "../../messages/services/calls.ts";
import type { Message, Warn } from "../../model/message.ts";
import { Claims, RENEW_MILLISECONDS } from "./claims.ts";

const FORMAT = 1;
const FILE = "answers.sqlite";
const BUSY_MILLISECONDS = 10_000;

/** Paid answers by key, as JSON. Other runs may have the same cache open. */
export interface Cache<Value> {
  get(key: string): Value | undefined;
  /** On return, the values outlive the process, however that ends. */
  set(values: Record<string, Value>): void;
  /** Takes those of the keys that no other run is asking for, and returns them. */
  claim(keys: string[]): string[];
  /** Whether another run is asking for this key. */
  isClaimed(key: string): boolean;
  release(keys: string[]): void;
  close(): void;
}

const NO_CACHE: Cache<never> = {
  get: () => undefined,
  set: () => {},
  claim: (keys) => keys,
  isClaimed: () => false,
  release: () => {},
  close: () => {},
};

export function cacheKey(content: unknown): string {
  return createHash("sha256").update(JSON.stringify(content)).digest("base64url");
}

/** `create` is false for a run that only reads. If the cache fails later on, the run is warned once and goes on without. */
export async function openCache<Value extends object>(
  folder: string,
  create: boolean,
  warn: Warn,
): Promise<Cache<Value>> {
  const path = join(folder, FILE);
  if (!create && !existsSync(path)) return NO_CACHE;
  const { default: Sqlite } = await import("libsql").catch((cause) => {
    throw new RubricError(modelCalls.noSqlite({ platform: `${process.platform}-${process.arch}` }), {
      cause,
    });
  });
  for (let attempt = 1; ; attempt++) {
    try {
      if (!existsSync(path)) makeFolder(folder);
      return cacheOver(prepared(new Sqlite(path), path), create, (error) => warn(problemWith(folder, error)));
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

function prepared(database: Database.Database, path: string): Database.Database {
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

function cacheOver<Value>(
  database: Database.Database,
  willAsk: boolean,
  report: (error: unknown) => void,
): Cache<Value> {
  const select = database.prepare("SELECT ruling FROM answers WHERE key = ?").raw();
  const insert = database.prepare("INSERT OR IGNORE INTO answers SELECT key, value FROM json_each(?)");
  const claims = willAsk ? new Claims(database) : undefined;
  const claim = database.transaction((keys: string[]) => {
    const free = keys.filter((key) => !claims?.isHeldByAnother(key));
    for (const key of free) claims?.take(key);
    return free;
  });
  let [reported, closed] = [false, false];
  const guarded = <T>(use: () => T): T | undefined => {
    try {
      return closed ? undefined : use();
    } catch (error) {
      if (!reported) report(error);
      reported = true;
      return undefined;
    }
  };
  const renewal = setInterval(() => guarded(() => claims?.renew()), RENEW_MILLISECONDS).unref();
  return {
    get: (key) =>
      guarded(() => {
        const found = select.get(key) as [string] | undefined;
        return found && JSON.parse(found[0]);
      }),
    set: (values) => guarded(() => insert.run(JSON.stringify(values))),
    claim: (keys) => guarded(() => claim.immediate(keys)) ?? keys,
    isClaimed: (key) => guarded(() => claims?.isHeldByAnother(key)) ?? false,
    release: (keys) => guarded(() => keys.length > 0 && claims?.release(keys)),
    close() {
      clearInterval(renewal);
      if (!closed) database.close();
      closed = true;
    },
  };
}

function problemWith(folder: string, error: unknown): Message {
  const cause = error instanceof Error ? error.message : String(error);
  return modelCalls.cacheUnusable({ folder, cause });
}
