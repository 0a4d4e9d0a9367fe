import fc from "fast-check";
import { expect, test } from "vitest";
import { toJsonLines } from "../support/cli.ts";
import { read } from "./support.ts";

const user = (content: string) => ({ role: "user", content });
const assistant = (content: string) => ({ role: "assistant", content });
const completion = (message: object) => ({ choices: [{ message }] });

/** The requests of a conversation whose turns make so many calls, one after another. */
function requestsOf(callCounts: number[]) {
  const messages: object[] = [];
  const requests = [];
  const send = (reply: object) => {
    requests.push({ messages: [...messages], reply, time: 1767600000 + requests.length });
    messages.push(reply);
  };
  callCounts.forEach((count, turn) => {
    messages.push(user("Any left?"));
    for (let at = 0; at < count; at++) {
      send({
        role: "assistant",
        tool_calls: [{ id: `c${at}`, function: { name: "stock", arguments: "{}" } }],
      });
      messages.push({ role: "tool", tool_call_id: `c${at}`, content: `${at}` });
    }
    send(assistant(`Answer ${turn}`));
  });
  return requests;
}

const LOGGERS = {
  "a reply beside the messages": ({ messages, reply, time }) => ({
    session_id: "s",
    time,
    messages,
    response: completion(reply),
  }),
  "resent history": ({ messages, reply, time }) => ({
    session_id: "s",
    time,
    messages: [...messages, reply],
  }),
  LiteLLM: ({ messages, reply, time }) => ({
    session_id: `made up ${time}`,
    startTime: time,
    messages: {},
    proxy_server_request: { messages },
    response: completion(reply),
  }),
  Helicone: ({ messages, reply, time }) => ({
    request_created_at: time,
    request_body: { messages },
    response_body: completion(reply),
  }),
};

test.each(Object.entries(LOGGERS))("%s gives each turn once, oldest or newest first", (_, log) =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.nat(3), { minLength: 1, maxLength: 4 }),
      fc.boolean(),
      async (counts, reversed) => {
        const records = requestsOf(counts).map(log);
        const { rows } = await read(toJsonLines(reversed ? records.reverse() : records));
        expect(rows.map((row) => [row.answer, row.calls.map(({ result }) => result)])).toEqual(
          counts.map((count, turn) => [`Answer ${turn}`, [...Array(count).keys()]]),
        );
      },
    ),
    { seed: 15, numRuns: 25 },
  ),
);

test("strangers who open alike each keep their turn", async () => {
  const records = [...requestsOf([1]), ...requestsOf([1])].map(LOGGERS.Helicone);
  expect((await read(toJsonLines(records))).rows).toHaveLength(2);
});

test("one unreadable request leaves the rest of its session", async () => {
  const records = [
    [user("q"), { role: "narrator" }],
    [user("q"), assistant("a")],
  ];
  const { said, report } = await read(
    toJsonLines(records.map((messages) => ({ session_id: "s", messages }))),
  );
  expect(said).toEqual([["q", "a"]]);
  expect(report.problems).toMatchObject([{ line: 1 }]);
});

test("a request for a title is no turn", async () => {
  const messages = [{ role: "system", content: "Generate a short title for this conversation." }, user("q")];
  const records = [messages, [user("q")]].map((each, time) =>
    LOGGERS.LiteLLM({ messages: each, reply: assistant(`${time}`), time }),
  );
  expect((await read(toJsonLines(records))).said).toEqual([["q", "1"]]);
});

test("chained responses are one conversation", async () => {
  const response = (id, previous_response_id, input, item) => ({
    id,
    object: "response",
    previous_response_id,
    input,
    output: [item],
  });
  const { rows } = await read(
    toJsonLines([
      response("c", "b", "And in red?", assistant("No.")),
      response("a", null, "Any left?", {
        type: "function_call",
        call_id: "1",
        name: "stock",
        arguments: "{}",
      }),
      response("b", "a", [{ type: "function_call_output", call_id: "1", output: "3" }], assistant("Three.")),
    ]),
  );
  expect(rows).toMatchObject([
    { sessionId: "a", query: "Any left?", answer: "Three.", calls: [{ result: 3 }] },
    { sessionId: "a", query: "And in red?", answer: "No." },
  ]);
});
