import type { PageData, ShownRow } from "../page-data.ts";

const known = new WeakMap<ShownRow[], Map<ShownRow, string>>();

/** Names a row in a link by its words and its ID, so that after a new run the link opens the same row or none. */
export function rowKey({ rows }: PageData, row: ShownRow): string {
  return keysOf(rows).get(row) ?? "";
}

export function rowWithKey({ rows }: PageData, key: string): ShownRow | undefined {
  // Rubric 0.1 wrote a row's place in the run.
  if (/^\d+$/.test(key)) return rows.find(({ index }) => index === Number(key));
  const keys = keysOf(rows);
  // In a log without IDs, a row's ID is its line, which moves when rows are added.
  const sameWords = rows.filter(({ fingerprint }) => key.startsWith(`${fingerprint}.`));
  return sameWords.length === 1 ? sameWords[0] : sameWords.find((row) => keys.get(row) === key);
}

/** Rows that are alike in words and ID are numbered. */
function keysOf(rows: ShownRow[]): Map<ShownRow, string> {
  const keys = known.get(rows) ?? new Map<ShownRow, string>();
  const copies = new Map<string, number>();
  for (const row of keys.size === 0 ? rows : []) {
    const key = `${row.fingerprint}.${row.verdict.rowId}`;
    const copy = (copies.get(key) ?? 0) + 1;
    copies.set(key, copy);
    keys.set(row, copy === 1 ? key : `${key}~${copy}`);
  }
  known.set(rows, keys);
  return keys;
}
