// Whether real traces give the query, the reply and the calls that a reading of each file shows.
// Usage: npx tsx test/conformance/traces.ts FOLDER, where FOLDER holds langfuse/ and spans/.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { read } from "../ingest/support.ts";

const folder = process.argv[2];
if (!folder) throw new Error("Name the folder that holds langfuse/ and spans/.");

const BOOKING = "search_flights search_hotels book_flight book_hotel";

/** Model-labelled. For each turn: how the query and the reply begin, and the tools called. */
const EXPECTED = {
  "langfuse/agno-2025-06-11": [["What is currently trending", "To find out", "duckduckgo_search"]],
  "langfuse/autogen-2025-06-06": [["Say 'Hello", "Hello World!", ""]],
  "langfuse/crewai-2025-07-11": [["Current Task: Define", "```html", ""]],
  "langfuse/google-adk-2025-08-28": [["hi", "Hello Langfuse", "say_hello"]],
  "langfuse/langgraph-js-2025-10-30": [["What's the weather", "It's always sunny", "get_weather"]],
  "langfuse/microsoft-agent-2025-12-17": [["What's the weather", "Current conditions", "get_weather"]],
  "langfuse/openai-agents-2025-09-30": [
    ["What's the weather", "The weather in Tokyo is currently", "get_weather"],
  ],
  "langfuse/pydantic-ai-tools-2025-12-04": [
    [
      "programming",
      "Why do programmers",
      "get_pun_suggestion get_dad_joke_suggestion get_one_liner_suggestion final_result",
    ],
  ],
  "langfuse/vercel-aisdk-2025-11-17": [["What is the weather", "", "getWeather"]],
  "langfuse/vertex-ai-2025-08-01": [["What is Langfuse?", "**Langfuse** is", ""]],
  "spans/custom_nested": [
    ["Hey, how", "I can assist", ""],
    ["Book the cheapest", "Your trip is all set", BOOKING],
  ],
  "spans/opentelemetry_langchain": [["Find flights", "I found several", "search_flights"]],
  "spans/strands_tool_call": [
    ["Hey, how", "Hello! I'm", ""],
    ["Book the cheapest", "Great! I've", BOOKING],
  ],
};

function agrees(row, [query, answer, tools]) {
  // The call that hands over a structured answer has no result.
  const hasResults = row.calls?.every(({ name, result }) => result !== null || name === "final_result");
  return (
    row.query.trim().startsWith(query) &&
    (answer === "" ? row.answer === "" : row.answer.startsWith(answer)) &&
    row.calls?.map(({ name }) => name).join(" ") === tools &&
    hasResults &&
    !row.unread
  );
}

let right = 0;
for (const [name, turns] of Object.entries(EXPECTED)) {
  const { rows } = await read(readFileSync(join(folder, `${name}.json`)));
  if (rows.length === turns.length && rows.every((row, at) => agrees(row, turns[at]))) right++;
  else console.log(`${name} differs.`);
}
console.log(`${right} of ${Object.keys(EXPECTED).length} files agree.`);
if (right < Object.keys(EXPECTED).length) process.exitCode = 1;
