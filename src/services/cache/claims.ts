import { randomUUID } from "node:crypto";
import type Database from "libsql";

/** A claim that is not renewed lapses, so a run that hangs holds up the others no longer than this. */
const LEASE_MILLISECONDS = 15_000;
export const RENEW_MILLISECONDS = 4000;

/** Which run is asking for which key, so that runs on one cache share the work. Older versions ignore this table. */
export class Claims {
  readonly #owner = randomUUID();
  readonly #statements;

  constructor(database: Database.Database) {
    database.exec(
      "CREATE TABLE IF NOT EXISTS claims (key TEXT PRIMARY KEY, owner TEXT NOT NULL, pid INTEGER NOT NULL, until INTEGER NOT NULL) WITHOUT ROWID",
    );
    this.#statements = {
      holder: database.prepare("SELECT pid FROM claims WHERE key = ? AND owner <> ? AND until > ?").raw(),
      take: database.prepare("INSERT OR REPLACE INTO claims VALUES (?, ?, ?, ?)"),
      renew: database.prepare("UPDATE claims SET until = ? WHERE owner = ?"),
      release: database.prepare(
        "DELETE FROM claims WHERE owner = ? AND key IN (SELECT value FROM json_each(?))",
      ),
    };
  }

  isHeldByAnother(key: string): boolean {
    const found = this.#statements.holder.get(key, this.#owner, Date.now()) as [number] | undefined;
    return found !== undefined && isRunning(found[0]);
  }

  take(key: string): void {
    this.#statements.take.run(key, this.#owner, process.pid, Date.now() + LEASE_MILLISECONDS);
  }

  renew(): void {
    this.#statements.renew.run(Date.now() + LEASE_MILLISECONDS, this.#owner);
  }

  release(keys: string[]): void {
    this.#statements.release.run(this.#owner, JSON.stringify(keys));
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
