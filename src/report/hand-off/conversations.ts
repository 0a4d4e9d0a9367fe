// Also runs in the report page and the studio, so it works on what a page holds.

import type { Cluster } from "../../model/figures/clusters.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { PageData, ShownRow } from "../page-data.ts";
import type { ShownTurn } from "../shown-turn.ts";

/** A failing row within its conversation. */
export interface Conversation {
  verdict: Verdict;
  /** The failing row's, from 1. */
  position: number;
  /** Oldest first. Those at the start may be missing, in a sample or a page. */
  turns: { position: number; turn: ShownTurn; alsoFails: Verdict | undefined }[];
}

export const HAND_OFF_CONVERSATIONS = 3;

/** Rows of the cluster, each from another conversation. Its own examples come first, as they differ the most. */
export function pickFailures<Item extends { verdict: Verdict }>(
  rows: Item[],
  cluster: Cluster,
  count: number,
): Item[] {
  const failing = rows.filter(({ verdict }) => verdict.clusters.includes(cluster.key));
  const examples = cluster.examples.flatMap(
    ({ rowId }) => failing.find(({ verdict }) => verdict.rowId === rowId) ?? [],
  );
  const picked = new Map<string | Item, Item>();
  for (const row of [...examples, ...failing]) {
    const conversation = row.verdict.sessionId ?? row;
    if (picked.size < count && !picked.has(conversation)) picked.set(conversation, row);
  }
  return [...picked.values()];
}

/** The row's earlier turns, and the later ones as far as the data has them and they do not branch. */
export function conversationOf(
  data: Pick<PageData, "rows" | "turns">,
  row: ShownRow,
  cluster: Cluster,
): Conversation {
  const { sessionId } = row.verdict;
  const siblings =
    sessionId === null ? [] : data.rows.filter(({ verdict }) => verdict.sessionId === sessionId);
  function turnAt(position: number): Conversation["turns"][number] | undefined {
    const found = position === row.position ? [row] : siblings.filter((each) => each.position === position);
    const own = found.length === 1 ? found[0] : undefined;
    const place = own?.turn ?? row.earlier[row.earlier.length - (row.position - position)];
    const turn = place === undefined ? undefined : data.turns[place];
    const alsoFails = own !== row && own?.verdict.clusters.includes(cluster.key) ? own.verdict : undefined;
    return turn && { position, turn, alsoFails };
  }
  const turns: Conversation["turns"] = [];
  for (let turn = turnAt(row.position); turn; turn = turnAt(turn.position - 1)) turns.unshift(turn);
  for (let turn = turnAt(row.position + 1); turn; turn = turnAt(turn.position + 1)) turns.push(turn);
  return { verdict: row.verdict, position: row.position, turns };
}
