// Groups records by key and reads each group back: node groupers.mjs WAY COUNT GROUP_SIZE
import { Grouping } from "../../../src/ingest/grouping.ts";
import { Spool } from "../../../src/ingest/spool.ts";

const [way = "spool", count = "8", size = "8"] = process.argv.slice(2);
const MEMORY = 16 * 2 ** 20;

function* records() {
  for (let at = 0; at < Number(count); at++) {
    const key = `conversation-${at % (Number(count) / Number(size))}`;
    yield [key, JSON.stringify({ key, content: `Message ${at}: `.padEnd(150, "the order is on its way ") })];
  }
}

async function stored(grouping?: Grouping) {
  const { default: Database } = await import("libsql");
  const database = new Database(`${way}.db`);
  database.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA temp_store = FILE");
  database.exec("CREATE TABLE records (key TEXT, text TEXT); BEGIN");
  const insert = database.prepare("INSERT INTO records VALUES (?, ?)");
  for (const record of records()) {
    insert.run(record);
    grouping?.add(record[0]);
  }
  database.exec("COMMIT");
  return database;
}

const WAYS = {
  *spool() {
    const [spool, grouping] = [new Spool(MEMORY), new Grouping()];
    for (const [key, text] of records()) {
      grouping.add(key);
      spool.add(text);
    }
    for (const group of grouping.groups()) for (const item of group) yield spool.get(item);
  },
  *"spool and Map"() {
    const [spool, groups] = [new Spool(MEMORY), new Map()];
    let number = 0;
    for (const [key, text] of records()) {
      if (!groups.get(key)?.push(number)) groups.set(key, [number]);
      spool.add(text);
      number++;
    }
    for (const group of groups.values()) for (const item of group) yield spool.get(item);
  },
  *Map() {
    const groups = new Map();
    for (const [key, text] of records()) if (!groups.get(key)?.push(text)) groups.set(key, [text]);
    for (const group of groups.values()) yield* group;
  },
  async SQLite() {
    const sorted = (await stored()).prepare("SELECT text FROM records ORDER BY key, rowid");
    return (function* () {
      for (const { text } of sorted.iterate()) yield text;
    })();
  },
  // Earlier turns are fetched one by one, since rows are graded in the log's order.
  async "SQLite, by number"() {
    const grouping = new Grouping();
    const one = (await stored(grouping)).prepare("SELECT text FROM records WHERE rowid = ?");
    return (function* () {
      for (const group of grouping.groups()) for (const item of group) yield one.get(item + 1).text;
    })();
  },
};

let read = 0;
for (const text of await WAYS[way]()) if (JSON.parse(text).key) read++;
if (read !== Number(count)) throw new Error(`${way} gave back ${read} of ${count} records.`);
