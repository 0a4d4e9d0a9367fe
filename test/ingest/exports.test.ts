import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { inConversations } from "../../src/ingest/conversations.ts";
import { read, toCsv } from "./support.ts";

const lines = (...records: object[]) => records.map((record) => JSON.stringify(record)).join("\n");

/** Each row's id, with the ids of the turns before it. */
async function historyOf(log: string) {
  const { rows } = await read(log);
  async function* batches() {
    yield rows;
  }
  const history = {};
  for await (const turns of inConversations(batches(), 5))
    for (const { row, earlier } of turns) history[row.rowId] = earlier.map(({ rowId }) => rowId).join("");
  return history;
}

describe("FastGPT", () => {
  const text = (content: string) => ({ type: "text", text: { content } });
  const exported = (...items: object[]) =>
    toCsv([
      ["标题", "会话 ID", "Détails"],
      ["t", "c", JSON.stringify(items)],
    ]);
  const tools = [{ functionName: "hours", params: '{"day":1}', response: "9" }];

  test("alternates user and agent in the order of the ids", async () => {
    const answer = { id: "6a0f", value: [{ reasoning: { content: "查一下" } }, { tools }, text("九点。")] };
    const { rows } = await read(exported(answer, { id: "6a0e", value: [text("几点开门？")] }));
    const calls = [{ name: "hours", arguments: { day: 1 }, result: 9 }];
    expect(rows).toMatchObject([
      { rowId: "c#1", query: "几点开门？", answer: "九点。", thinking: "查一下", calls },
    ]);
  });

  test.each([[[[text("a")]]], [[[{ tools }], [text("a")]]]])("does not guess who spoke", async (values) => {
    const { report } = await read(exported(...values.map((value, id) => ({ id: `${id}`, value }))));
    expect(report.problems).toMatchObject([{ message: expect.stringContaining("no roles") }]);
  });
});

describe("Dify", () => {
  const message = (id: string, parent_message_id: string | null, query = id) => ({
    ...{ id, parent_message_id, query, conversation_id: "c", answer: "Yes.", agent_thoughts: [] },
  });

  test("a regenerated answer does not follow the one that it replaces", async () => {
    const log = lines(
      message("a", null),
      message("b", "a"),
      message("c", "a"),
      message("d", "c"),
      message("e", null),
    );
    expect(await historyOf(log)).toEqual({ a: "", b: "a", c: "a", d: "ac", e: "" });
  });

  test.each([null, "00000000-0000-0000-0000-000000000000"])(
    "parents that are all %s say nothing",
    async (none) => {
      expect(await historyOf(lines(message("a", none), message("b", none)))).toEqual({ a: "", b: "a" });
    },
  );

  test("a chatflow's calls are unknown", async () => {
    expect((await read(lines(message("a", null)))).rows[0].calls).toBeUndefined();
  });

  test("a chatflow's runs give the user's message and the conversation", async () => {
    const inputs = JSON.stringify({ "sys.query": "Open?", "sys.conversation_id": "s", "sys.files": [] });
    const { rows } = await read(
      toCsv([
        ["id", "inputs", "outputs", "status"],
        ["r", inputs, '{"answer":"Yes."}', "succeeded"],
      ]),
    );
    expect(rows).toMatchObject([{ rowId: "r", sessionId: "s", query: "Open?", answer: "Yes." }]);
  });
});

test("rows of the same minute are reversed in a log that runs newest first", async () => {
  const log =
    "id,session,time,query,answer\nc,s,2026/3/1 9:01,q,a\nb,s,2026/3/1 9:00,q,a\na,s,2026/3/1 9:00,q,a";
  expect(await historyOf(log)).toEqual({ a: "", b: "a", c: "ab" });
});

test("ChatGPT's and Open WebUI's exports give the branch that was last shown", async () => {
  const node = (parent, role, text, more = {}) => ({
    parent,
    message: { author: { role }, content: { content_type: "text", parts: [text] }, ...more },
  });
  const mapping = {
    root: { parent: null, message: null },
    q: node("root", "user", "Open?"),
    old: node("q", "assistant", "No."),
    call: node("q", "assistant", "hours", { recipient: "web" }),
    new: node("call", "assistant", "Yes."),
  };
  const { rows } = await read(JSON.stringify([{ conversation_id: "c", current_node: "new", mapping }]));
  expect(rows).toMatchObject([{ query: "Open?", answer: "Yes.", calls: [{ name: "web" }] }]);

  const reply = (content: string) => ({ parentId: "q", role: "assistant", content });
  const messages = { q: { role: "user", content: "Open?" }, old: reply("No."), new: reply("Yes.") };
  const { said } = await read(
    JSON.stringify([{ id: "c", chat: { history: { currentId: "new", messages } } }]),
  );
  expect(said).toEqual([["Open?", "Yes."]]);
});

describe("Parquet, as pyarrow writes it", () => {
  const sample = (name: string) => readFileSync(new URL(`samples/${name}.parquet`, import.meta.url));
  const options = { timezone: "Asia/Shanghai", keep: ["score"] };

  test("gives long ids, nulls and times without a zone", async () => {
    const time = Date.parse("2026-03-02T07:30+08:00");
    expect((await read(sample("rows"), options)).rows).toMatchObject([
      { rowId: "7350000000000000001", query: "几点开门？", answer: "九点。", time, columns: { score: null } },
      { rowId: "2", query: "Hi", answer: "", time, columns: { score: 1.5 } },
    ]);
  });

  test("gives nested messages, and times in UTC", async () => {
    expect((await read(sample("messages"), options)).rows).toMatchObject([
      { answer: "From nine.", calls: [{ name: "hours", result: 9 }], time: Date.parse("2026-03-02T07:30Z") },
    ]);
  });

  test("is refused if it is cut off", async () => {
    await expect(read(sample("rows").subarray(0, 300))).rejects.toThrow("Cannot read the Parquet file log");
  });
});

describe("a missing value", () => {
  test.each(["\\N", "<NA>", "NULL", "NaN", "NaT"])("written as %s is blank in a table", async (mark) => {
    const headers = [
      "query",
      "answer",
      "session",
      "time",
      "error",
      "tool_calls",
      "reference",
      "expected_calls",
    ];
    const { rows, report } = await read(toCsv([headers, ["q", ...Array(7).fill(mark)]]));
    const blank = { answer: "", sessionId: null, calls: [], referenceOutput: null, columns: {} };
    expect(rows).toEqual([{ rowId: "1", query: "q", ...blank }]);
    expect(report.warnings).toEqual([]);
  });

  test("is no error, and None may be an answer", async () => {
    const errors = ["\\N", "<NA>", { code: 0, message: "" }, { code: 7, message: "" }];
    const { rows } = await read(lines(...errors.map((error) => ({ query: "q", answer: "None", error }))));
    expect(rows.map((row) => row.error)).toEqual([undefined, undefined, undefined, true]);
    expect(rows[0].answer).toBe("None");
  });
});
