import { type Row, type Turn, turnAlone } from "../model/row.ts";
import { NumberList } from "./number-list.ts";
import { Numbering } from "./numbering.ts";
import { RowStore } from "./row-store.ts";

const MEMORY = 16 * 2 ** 20;
const BATCH_TURNS = 256;
const BATCH_BYTES = 2 ** 20;
/** In rows: about as many as the store's cache holds. */
const SOON = 4096;
const ALONE = -1;

/**
 * Each row with up to `depth` turns before it, in the log's order. As rows may come in any order,
 * all are read before the first is given. `memory` is how many bytes of them stay off the disk.
 */
export async function* inConversations(
  batches: AsyncIterable<Row[]>,
  depth: number,
  memory = MEMORY,
): AsyncGenerator<Turn[]> {
  if (depth === 0) {
    for await (const rows of batches) yield rows.map(turnAlone);
    return;
  }
  const store = new RowStore(memory);
  try {
    const order = await storeAndOrder(batches, store);
    const resumed = resumedSoon(order);
    let turns: Turn[] = [];
    let size = 0;
    for (let number = 0; number < order.places.length; number++) {
      const { before, position, last } = placeOf(number, order, depth);
      const keep = resumed[number] === 1;
      const earlier: Row[] = [];
      for (const each of before) {
        earlier.push(store.get(each, keep));
        // Rows that are kept are shared by the turns of a batch.
        size += keep ? store.sizeOf(each) / 8 : store.sizeOf(each);
      }
      turns.push(withOwnHistory({ row: store.get(number, keep), earlier, position, last }, depth));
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

interface Order {
  /** By row: its conversation, and its place in `rows`. */
  conversations: NumberList;
  places: Uint32Array;
  /** Row numbers, conversation by conversation, each in its turns' order. */
  rows: Uint32Array;
  /** By conversation: where it begins in `rows`. */
  starts: Uint32Array;
}

async function storeAndOrder(batches: AsyncIterable<Row[]>, store: RowStore): Promise<Order> {
  const sessions = new Numbering();
  const conversations = new NumberList();
  const times = new NumberList();
  for await (const rows of batches) {
    for (const row of rows) {
      store.add(row);
      conversations.push(row.sessionId === null ? ALONE : sessions.numberOf(row.sessionId));
      times.push(row.time ?? Number.NaN);
    }
  }
  const { rows, starts } = byConversation(conversations, sessions.size);

  for (let conversation = 0; conversation < sessions.size; conversation++) {
    const turns = rows.subarray(starts[conversation], starts[conversation + 1]);
    if (!turns.some((row) => Number.isNaN(times.at(row))))
      turns.sort((a, b) => times.at(a) - times.at(b) || a - b);
  }
  const places = new Uint32Array(conversations.length);
  rows.forEach((row, place) => {
    places[row] = place;
  });
  return { conversations, places, rows, starts };
}

/** A counting sort, which needs no list for each conversation. */
function byConversation(conversations: NumberList, count: number): Pick<Order, "rows" | "starts"> {
  const starts = new Uint32Array(count + 1);
  for (let row = 0; row < conversations.length; row++) {
    const each = conversations.at(row);
    if (each !== ALONE) starts[each + 1] = (starts[each + 1] ?? 0) + 1;
  }
  for (let each = 1; each <= count; each++) starts[each] = (starts[each] ?? 0) + (starts[each - 1] ?? 0);
  const rows = new Uint32Array(starts[count] ?? 0);
  const next = starts.slice();
  for (let row = 0; row < conversations.length; row++) {
    const each = conversations.at(row);
    if (each === ALONE) continue;
    const place = next[each] ?? 0;
    rows[place] = row;
    next[each] = place + 1;
  }
  return { rows, starts };
}

/** By row: 1 if another row of its conversation comes soon after it in the log. */
function resumedSoon({ conversations, starts }: Order): Uint8Array {
  const resumed = new Uint8Array(conversations.length);
  const latest = new Int32Array(starts.length).fill(-SOON);
  for (let row = 0; row < conversations.length; row++) {
    const conversation = conversations.at(row);
    if (conversation === ALONE) continue;
    const previous = latest[conversation] ?? -SOON;
    if (row - previous < SOON) resumed[previous] = 1;
    latest[conversation] = row;
  }
  return resumed;
}

function placeOf(
  row: number,
  order: Order,
  depth: number,
): { before: Iterable<number>; position: number; last: boolean } {
  const conversation = order.conversations.at(row);
  if (conversation === ALONE) return { before: [], position: 1, last: true };
  const [start, place] = [order.starts[conversation] ?? 0, order.places[row] ?? 0];
  return {
    before: order.rows.subarray(Math.max(start, place - depth), place),
    position: place - start + 1,
    last: place + 1 === order.starts[conversation + 1],
  };
}

/** A trace may repeat turns that have no rows of their own in the log. */
export function withOwnHistory(turn: Turn, depth: number): Turn {
  const { before } = turn.row;
  if (!before || before.length < turn.position) return turn;
  return { ...turn, earlier: before.slice(Math.max(0, before.length - depth)), position: before.length + 1 };
}
