import { hash } from "node:crypto";
import { type Row, type Turn, turnAlone } from "../model/row.ts";
import { Grouping } from "./grouping.ts";
import { NumberList } from "./number-list.ts";
import { RowStore } from "./row-store.ts";
import { linkTurns, NO_TURN } from "./turn-order.ts";

const MEMORY = 16 * 2 ** 20;
const BATCH_TURNS = 256;
const BATCH_BYTES = 2 ** 20;
/** In rows: about as many as the store's cache holds. */
const SOON = 4096;

export interface ConversationOptions {
  /** A conversation's last row comes with all the turns before it, whatever the depth. */
  whole?: boolean;
  /** How many bytes of rows stay off the disk. */
  memory?: number;
}

/**
 * Each row with up to `depth` turns before it, in the log's order. As rows may come in any order,
 * all are read before the first is given.
 */
export async function* inConversations(
  batches: AsyncIterable<Row[]>,
  depth: number,
  { whole = false, memory = MEMORY }: ConversationOptions = {},
): AsyncGenerator<Turn[]> {
  if (depth === 0 && !whole) {
    for await (const rows of batches) yield rows.map(turnAlone);
    return;
  }
  const store = new RowStore(memory);
  try {
    const order = await storeAndOrder(batches, store);
    let turns: Turn[] = [];
    let size = 0;
    for (let number = 0; number < order.previous.length; number++) {
      const [position, last] = [order.positions[number] ?? 1, order.followed[number] === 0];
      const keep = order.resumedSoon[number] === 1;
      const row = store.get(number, keep);
      if (whole && order.superseded.has(number)) row.superseded = true;
      const reach = whole && (row.excerpt?.last ?? last) && !row.superseded ? Infinity : depth;
      const earlier: Row[] = [];
      for (const each of turnsBefore(number, order, reach)) {
        earlier.push(store.get(each, keep));
        // Rows that are kept are shared by the turns of a batch.
        size += keep ? store.sizeOf(each) / 8 : store.sizeOf(each);
      }
      const turn = withOwnHistory({ row, earlier, position, last }, reach);
      if (reach === Infinity) row.conversationHash = hashOfRest(turn);
      turns.push(turn);
      size += store.sizeOf(number);
      if (turns.length < BATCH_TURNS && size < BATCH_BYTES) continue;
      yield turns;
      [turns, size] = [[], 0];
    }
    if (turns.length > 0) yield turns;
  } finally {
    store.close();
  }
}

function hashOfRest({ row, earlier }: Turn): string {
  const said = earlier.map(({ query, answer, calls = [] }) => [
    query,
    answer,
    calls.map((call) => [call.name, call.arguments]),
  ]);
  return hash("sha1", JSON.stringify([said, row.closingQuery]), "base64url");
}

/** Where each row stands in its conversation, by the row's number in the log. */
interface Order {
  previous: Int32Array;
  positions: Uint32Array;
  /** 1 if a later turn follows it. */
  followed: Uint8Array;
  /** 1 if another row of its conversation comes soon after it in the log, so that caching it pays. */
  resumedSoon: Uint8Array;
  /** The rows that end a branch other than their conversation's latest. */
  superseded: Set<number>;
}

async function storeAndOrder(batches: AsyncIterable<Row[]>, store: RowStore): Promise<Order> {
  const conversations = new Grouping();
  const times = new NumberList();
  let hasParents = false;
  for await (const rows of batches) {
    for (const row of rows) {
      store.add(row);
      conversations.add(row.sessionId);
      times.push(row.time ?? Number.NaN);
      hasParents ||= row.parentId !== undefined;
    }
  }
  const count = conversations.items;
  const order: Order = {
    previous: new Int32Array(count).fill(NO_TURN),
    positions: new Uint32Array(count).fill(1),
    followed: new Uint8Array(count),
    resumedSoon: new Uint8Array(count),
    superseded: new Set(),
  };
  for (const rows of conversations.groups()) {
    const numberAt = (index: number): number => rows[index] ?? 0;
    const rowAt = (index: number): Row => store.get(numberAt(index), false);
    const links = linkTurns({ times: Array.from(rows, (row) => times.at(row)), hasParents, rowAt });
    for (const [turn, previous] of links) {
      const row = numberAt(turn);
      if (turn + 1 < rows.length && numberAt(turn + 1) - row < SOON) order.resumedSoon[row] = 1;
      if (previous === NO_TURN) continue;
      const before = numberAt(previous);
      order.previous[row] = before;
      order.positions[row] = (order.positions[before] ?? 1) + 1;
      order.followed[before] = 1;
    }
    for (const [turn] of hasParents ? links.slice(0, -1) : [])
      if (order.followed[numberAt(turn)] === 0) order.superseded.add(numberAt(turn));
  }
  return order;
}

/** Oldest first. */
function turnsBefore(row: number, { previous }: Order, depth: number): number[] {
  const turns: number[] = [];
  for (
    let turn = previous[row] ?? NO_TURN;
    turn !== NO_TURN && turns.length < depth;
    turn = previous[turn] ?? NO_TURN
  )
    turns.push(turn);
  return turns.reverse();
}

/** A trace may repeat turns that have no rows of their own in the log, and a case always brings its history. */
export function withOwnHistory(turn: Turn, depth: number): Turn {
  const { before = [], excerpt } = turn.row;
  if (!excerpt && before.length < turn.position) return turn;
  const earlier = before.slice(Math.max(0, before.length - depth));
  return { ...turn, earlier, position: before.length + 1, ...excerpt };
}
