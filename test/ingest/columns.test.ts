import { expect, test } from "vitest";
import { MissingColumnsError } from "../../src/ingest/read.ts";
import { toJsonLines } from "../support/cli.ts";
import { read, toCsv } from "./support.ts";

const readRecords = (records: object[], options = {}) =>
  read(toJsonLines(records.map((record) => ({ query: "q", answer: "a", ...record }))), options);

test.each([
  "id,session_id,request_time,query,answer,referenceOutput",
  " Row ID ,Conversation-Id,TIMESTAMP,User Question,Bot Response,Reference",
  "序号,会话ID,时间,问题,回答,参考答案",
])("knows the headers %s", async (header) => {
  const { rows, report } = await read(`${header}\n9,s,2026/1/5 9:03,q,a,r`);
  const time = Date.UTC(2026, 0, 5, 9, 3);
  expect(rows).toEqual([
    { rowId: "9", sessionId: "s", time, query: "q", answer: "a", referenceOutput: "r", columns: {} },
  ]);
  expect(Object.values(report.logs[0].columns).sort()).toEqual(
    header
      .split(",")
      .map((each) => each.trim())
      .sort(),
  );
});

test("the settings name columns by header or path, or switch one off", async () => {
  const columns = { query: "Req.Text", answer: "res.choices[0].text", conversation: "who", status: false };
  const record = { req: { text: "q" }, res: { choices: [{ text: "a" }] }, who: 7, status: "failed" };
  const csv = toCsv([
    ["Log"],
    Object.keys(record),
    Object.values(record).map((each) => JSON.stringify(each)),
  ]);
  for (const file of [toJsonLines([record]), csv]) {
    const { rows } = await read(file, { columns });
    expect(rows).toEqual([
      { rowId: "1", sessionId: "7", query: "q", answer: "a", referenceOutput: null, columns: {} },
    ]);
  }
});

test("a column that the settings name and the log lacks is reported", async () => {
  const { report } = await readRecords([{ thread: 1 }], { columns: { session_id: "thraed" } });
  expect(report.warnings).toEqual([expect.stringContaining('Did you mean "thread"?')]);
});

test("kept columns come under the names asked for", async () => {
  const keep = ["order total", "meta.User.tier", "a.b", "docs.title", "absent", "constructor", "__proto__"];
  const { rows } = await readRecords(
    [{ Order_Total: 5, meta: '{"user":{"tier":"gold"}}', "a.b": 1, docs: [{ title: "x" }, { title: "y" }] }],
    { keep },
  );
  expect(rows[0].columns).toEqual({
    "order total": 5,
    "meta.User.tier": "gold",
    "a.b": 1,
    "docs.title": ["x", "y"],
  });
});

test("a missing column lists those found and shows the setting", async () => {
  const error = await read("Week 2\n\nquery,最终回答文本,备注\nq,a,n").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(MissingColumnsError);
  expect(error.headers).toEqual(["query", "最终回答文本", "备注"]);
  expect(error.message).toMatchInlineSnapshot(`
    "log has no answer column. It has the columns "query", "最终回答文本", "备注".
    Say which to read in rubric.yaml:

      columns:
        answer: "最终回答文本""
  `);
});

test("a header that lost to a likelier one never stands in for it", async () => {
  const { said, report } = await read(
    toJsonLines([
      { query: "q", answer: "a", output: "debug" },
      { query: "q", output: "debug" },
    ]),
  );
  expect(said).toEqual([["q", "a"]]);
  expect(report.unreadable).toBe(1);
});

test("an answer that is an object is its JSON, and null is empty", async () => {
  const { rows } = await readRecords([{ answer: { card: "product" } }, { answer: null }, { answer: 0 }]);
  expect(rows.map((row) => row.answer)).toEqual(['{"card":"product"}', "", "0"]);
});

test("long ids keep their digits, and rounded ones join no conversation", async () => {
  const line = (id: string) => `{"id":${id},"session_id":${id},"query":"q","answer":"a"}\n`;
  const { rows, report } = await read(
    ["7350000000000000001", '"7.35E+18"', "7.35e18", '"NULL"'].map(line).join(""),
  );
  expect(rows.map((row) => row.sessionId)).toEqual(["7350000000000000001", null, null, null]);
  expect(rows[0].rowId).toBe("7350000000000000001");
  expect(report.warnings).toEqual([expect.stringContaining("rounded"), expect.stringContaining("rounded")]);
});

test("duplicate ids are reported and kept apart", async () => {
  const { rows, report } = await readRecords(["a", "a~2", "a", "a", "__proto__"].map((id) => ({ id })));
  expect(rows.map((row) => row.rowId)).toEqual(["a", "a~2", "a~3", "a~4", "__proto__"]);
  expect(report.warnings).toEqual([expect.stringMatching(/^log:3: Duplicate row id "a"/)]);
});

test("rows without ids are numbered on through several logs", async () => {
  const { rows, report } = await read(["query,answer\nq,a\n\nq,a", '{"query":"q","answer":"a"}']);
  expect(rows.map((row) => row.rowId)).toEqual(["1", "2", "3"]);
  expect(report.logs).toMatchObject([
    { format: "CSV", rows: 2 },
    { format: "JSONL", rows: 1 },
  ]);
});

test.each([1767603780, "1767603780000", 1767603780000000, "20260105090300", 46027.37708333333])(
  "reads the time %s",
  async (request_time) => {
    expect((await readRecords([{ request_time }])).rows[0].time).toBe(Date.UTC(2026, 0, 5, 9, 3));
  },
);

test("day and month are read only on proof or by the settings", async () => {
  const timeOf = async (times: string[], columns = {}) => {
    const { rows, report } = await readRecords(
      times.map((time) => ({ time })),
      { columns },
    );
    return rows[0].time ?? report.warnings[0];
  };
  expect(await timeOf(["5/1/2026"])).toContain("date_order");
  expect(await timeOf(["5/1/2026", "13/1/2026", "1/13/2026"])).toContain("date_order");
  expect(await timeOf(["5/1/2026", "13/1/2026"])).toBe(Date.UTC(2026, 0, 5));
  expect(await timeOf(["5/1/2026"], { date_order: "month first" })).toBe(Date.UTC(2026, 4, 1));
});

test("calls are unknown without a column, and none where it is blank", async () => {
  const openAi = [{ id: "1", type: "function", function: { name: "f", arguments: '{"a":1}' } }];
  const plain = '[{"name":"f","arguments":{"a":1},"result":"{\\"ok\\":true}"}]';
  const { rows } = await readRecords([
    {},
    { tool_calls: "" },
    { tool_calls: openAi },
    { tool_calls: plain, expected_calls: "[]" },
  ]);
  const call = { name: "f", arguments: { a: 1 }, result: null };
  expect(rows.map((row) => row.calls)).toEqual([undefined, [], [call], [{ ...call, result: { ok: true } }]]);
  expect(rows.map((row) => row.expectedCalls)).toEqual([undefined, undefined, undefined, []]);
});

test.each([
  [{ finish_reason: "length" }, true, undefined],
  [{ stop_reason: "max_tokens" }, true, undefined],
  [{ status: "incomplete" }, true, undefined],
  [{ status: "ERROR" }, undefined, true],
  [{ status_code: 504 }, undefined, true],
  [{ error: "timed out", answer: undefined }, undefined, true],
  [{ finish_reason: "stop", status: 200, error: "FALSE" }, undefined, undefined],
])("marks %j", async (record, truncated, error) => {
  const [row] = (await readRecords([record])).rows;
  expect([row.truncated, row.error]).toEqual([truncated, error]);
});

test("a user's name is not taken for the query", async () => {
  expect((await read("user,assistant\nq,a")).said).toEqual([["q", "a"]]);
  await expect(read("用户,消息,回复\n小王,q,a")).rejects.toThrow("no query column");
  const request = { user: "u1", messages: [{ role: "user", content: "q" }], response: "a" };
  expect((await read(toJsonLines([request]))).said).toEqual([["q", "a"]]);
});

test("skips a row that expects more calls than the limit", async () => {
  const expecting = (length) => ({ expected_calls: Array(length).fill({ name: "f", arguments: {} }) });
  const { rows, report } = await readRecords([expecting(100), expecting(101)]);
  expect(rows).toHaveLength(1);
  expect(report.problems).toMatchObject([
    { line: 2, message: expect.stringContaining("more than 100 calls") },
  ]);
});
