import type { Status, Verdict } from "../model/verdict.ts";

const MOST_KEPT = 1000;

/** Gives a verdict's `rules`, from a status for each rule in order; undefined for one that is left out. */
export type TableOf = (statuses: (Status | undefined)[]) => Verdict["rules"];

/**
 * Most rows fare alike, so they share one table. With hundreds of rules, building a table for each row and
 * writing it out would cost more than the checks do.
 */
export function createStatusTables(ids: string[]): TableOf {
  const kept = new Map<string, Verdict["rules"]>();
  return (statuses) => {
    let key = "";
    for (let at = 0; at < statuses.length; at++)
      if (statuses[at] !== "PASS") key += `${at}${statuses[at] ?? "-"}`;
    let table = kept.get(key);
    if (!table) {
      if (kept.size === MOST_KEPT) kept.clear();
      const listed = ids.map((id, at) => [id, statuses[at]]).filter(([, status]) => status);
      table = Object.freeze(Object.fromEntries(listed)) as Verdict["rules"];
      kept.set(key, table);
    }
    return table;
  };
}

const written = new WeakMap<Verdict["rules"], string>();

/** What `JSON.stringify` gives for each verdict, with each table written out only once. */
export function toJsonLines(rows: { verdict: Verdict }[]): string {
  let lines = "";
  for (const { verdict } of rows) {
    let table = written.get(verdict.rules);
    if (table === undefined) {
      table = JSON.stringify(verdict.rules);
      written.set(verdict.rules, table);
    }
    const line = JSON.stringify({ ...verdict, rules: 0 });
    const at = line.indexOf(',"rules":0');
    lines += `${line.slice(0, at)},"rules":${table}${line.slice(at + ',"rules":0'.length)}\n`;
  }
  return lines;
}
