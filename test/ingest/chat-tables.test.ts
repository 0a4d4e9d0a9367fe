import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRecords } from "../../src/ingest/columns.ts";
import { messageRows } from "../../src/ingest/formats/message-rows.ts";
import { RecordGroups } from "../../src/ingest/record-groups.ts";
import { read, toCsv } from "./support.ts";

const TWO_TURNS = [
  ["Open today?", "Until six."],
  ["And Sunday?", "Closed."],
];
const at = (second: number) => `2026-03-02T10:00:0${second}Z`;
const interleaved = (header: string, a: string, b: string) =>
  toCsv([
    [header, "role", "content", "created_at"],
    [a, "user", "Open today?", at(0)],
    [b, "user", "And Sunday?", at(1)],
    [a, "assistant", "Until six.", at(2)],
    [b, "assistant", "Closed.", at(3)],
  ]);

describe("a row for each message", () => {
  test.each(["session_id", "Ticket ID", "工单号", "chatId"])("is joined by %s", async (header) => {
    const { said, rows } = await read(interleaved(header, "A", "B"));
    expect(said).toEqual(TWO_TURNS);
    expect(rows.map((row) => row.sessionId)).toEqual(["A", "B"]);
  });

  test.each([
    ["session_id", "", "NULL"],
    ["desk", "A", "B"],
  ])("never merges strangers (%s)", async (header, a, b) => {
    const { said, report } = await read(interleaved(header, a, b));
    expect(said).toEqual([]);
    expect(report.problems).toMatchObject([{ line: 2, message: expect.stringContaining("session_id") }]);
  });

  test("warns where it has no conversation column, unless it has nothing but messages", async () => {
    const warningsOn = async (table: string) => (await read(table)).report.warnings;
    expect(await warningsOn("线程,角色,内容\nA,用户,在吗\nA,助手,在")).toEqual([
      expect.stringContaining("No conversation column"),
    ]);
    expect(await warningsOn("角色,内容\n用户,在吗\n助手,在")).toEqual([]);
  });

  test("gives turns that stand alone where the id is blank", async () => {
    const table =
      "session_id,role,content\n,user,Open today?\n,bot,Until six.\n,user,And Sunday?\n,bot,Closed.";
    const { said, rows } = await read(table);
    expect(said).toEqual(TWO_TURNS);
    expect(rows.map((row) => row.sessionId)).toEqual([null, null]);
  });

  test("is not Coze for having chat_id and type, and each turn has its own time", async () => {
    const messages = TWO_TURNS.flat().map((text, n) => [
      "c",
      n % 2 ? "assistant" : "user",
      "text",
      text,
      at(n),
    ]);
    const { said, rows } = await read(toCsv([["chat_id", "role", "type", "content", "time"], ...messages]));
    expect(said).toEqual(TWO_TURNS);
    expect(rows.map((row) => row.time)).toEqual([Date.parse(at(0)), Date.parse(at(2))]);
  });

  test("follows its ids where it runs newest first without times", async () => {
    const messages = TWO_TURNS.flat().map((text, n) => [n + 1, "c", n % 2 ? "ai" : "human", text]);
    const { said } = await read(toCsv([["id", "session", "role", "text"], ...messages.reverse()]));
    expect(said).toEqual(TWO_TURNS);
  });

  test("leaves out what human agents wrote", async () => {
    const { said, report } = await read(
      toCsv([
        ["conversation_id", "sender", "text"],
        ["A", "lead", "Open today?"],
        ["A", "bot", "Until six."],
        ["A", "admin", "Ana here."],
        ["A", "lead", "Thanks, Ana."],
        ["A", "admin", "Any time."],
        ["A", "lead", "And Sunday?"],
        ["A", "bot", "Closed."],
        ["B", "user", "Hello?"],
        ["B", "agent", "Bo here."],
      ]),
    );
    expect(said).toEqual(TWO_TURNS);
    expect(report).toMatchObject({ unreadable: 0, warnings: [expect.stringContaining("human agents")] });
  });

  test.each([
    ["content", (text) => JSON.stringify(text)],
    ["content", (text) => JSON.stringify({ text })],
    ["parts", (text) => JSON.stringify([{ type: "text", text }])],
  ])("reads JSON under %s", async (header, write) => {
    const rows = [
      ["c", "user", write("Open today?")],
      ["c", "assistant", write("Until six.")],
    ];
    expect((await read(toCsv([["chatId", "role", header], ...rows]))).said).toEqual([TWO_TURNS[0]]);
  });

  test("keeps a card as it was written", async () => {
    const card = '[{"card": "shop", "type": "text"}]';
    const { said } = await read(
      toCsv([
        ["role", "content"],
        ["user", "Where?"],
        ["bot", card],
      ]),
    );
    expect(said).toEqual([["Where?", card]]);
  });

  test.each([
    (type, content) => ({ type, content }),
    (type, content) => ({ type, data: { content, additional_kwargs: {} } }),
  ])("reads LangChain's history table", async (message) => {
    const rows = TWO_TURNS.flat().map((text, n) => [
      n,
      "s",
      JSON.stringify(message(n % 2 ? "ai" : "human", text)),
    ]);
    expect((await read(toCsv([["id", "session_id", "message"], ...rows]))).said).toEqual(TWO_TURNS);
  });
});

test("groups are the same from memory and from disk", () => {
  const recordOf = createRecords({});
  const records = fc.array(
    fc.record({ key: fc.constantFrom("", "a", "中"), text: fc.string({ unit: "binary" }) }),
  );
  fc.assert(
    fc.property(records, fc.constantFrom(64, 1e6), (all, memory) => {
      const groups = new RecordGroups(memory);
      for (const cells of all) groups.add(messageRows, cells.key, recordOf(cells, 1));
      const found = [...groups.groups("log", recordOf)].map(({ group }) => group.map(({ cells }) => cells));
      groups.close();
      const keys = [...new Set(all.map(({ key }) => key))];
      expect(found).toEqual(keys.map((key) => all.filter((cells) => cells.key === key)));
    }),
    { seed: 15, numRuns: 60 },
  );
});

describe("a transcript", () => {
  test.each([
    "客户：Open today?\n客服：Until six.\n客户：And Sunday?\n客服：Closed.",
    "3月2日 用户：Open today?\n客服：Until six.\n用户：And Sunday?\n客服：Closed.",
    "用户：Open today? 客服：Until six. 用户：And Sunday? 客服：Closed.",
    "**User:** Open today?\r\n\r\n**Bot**: Until six.\r\n\r\nUSER: And Sunday?\r\nBot: Closed.",
    "[10:03] Customer: Open today?\n[10:03] Agent: Until six.\n[10:04] Customer: And Sunday?\n[10:04] Agent: Closed.",
    "访客(小李) 2026-03-02 10:03:00\nOpen today?\n机器人 2026-03-02 10:03:01\nUntil six.\n客服：我是人工\n访客：And Sunday?\n机器人：Closed.",
  ])("is read from a cell: %j", async (text) => {
    const { said, rows } = await read(
      toCsv([
        ["会话ID", "对话内容"],
        ["s", text],
      ]),
    );
    expect(said).toEqual(TWO_TURNS);
    expect(rows.map(({ rowId, calls }) => [rowId, calls])).toEqual([
      ["s#1", undefined],
      ["s#2", undefined],
    ]);
  });

  test.each(["\n", "---\n", "\n## Conversation 2\n"])(
    "is read from a file divided by %j",
    async (divider) => {
      const first =
        "Chats of March\n\nUser: Hi\nBot: Hello.\n\n---\nNote: we close early.\nUser: Bye\nBot: Bye.\n";
      const { said, rows } = await read(`${first}${divider}User: Open today?\nBot: Until six.`);
      expect(said).toEqual([["Hi", "Hello.\n\n---\nNote: we close early."], ["Bye", "Bye."], TWO_TURNS[0]]);
      expect(rows.map((row) => row.rowId)).toEqual(["1#1", "1#2", "2#1"]);
    },
  );
});

describe("advice on columns", () => {
  test.each([
    ["thread,who,said\nA,user,Open today?\nA,bot,Until six.", { role: "who", content: "said" }],
    [
      toCsv([
        ["n", "notes"],
        [1, "User: Open today?\nBot: Until six."],
      ]),
      { messages: "notes" },
    ],
    [
      "question_text,reply_id,reply_text\nOpen today?,r1,Until six.",
      { query: "question_text", answer: "reply_text" },
    ],
  ])("works when it is followed: %j", async (log, columns) => {
    const lines = Object.entries(columns).map(([key, header]) => `    ${key}: "${header}"`);
    await expect(read(log)).rejects.toThrow(lines.join("\n"));
    expect((await read(log, { columns })).said).toEqual([TWO_TURNS[0]]);
  });

  test("is not given where no column could be named", async () => {
    await expect(read('{"batch_id": "b", "size": 3, "entries": [{"k": 1}]}')).rejects.toThrow(
      "would not help",
    );
  });
});
