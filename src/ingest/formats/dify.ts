import { isObject, type JsonObject } from "../../model/json.ts";
import type { Call } from "../../model/output.ts";
import { type Cell, cellAsText, isEmpty, listOf, unpacked } from "../cells.ts";
import { valueAt } from "../columns.ts";
import { callOf, resultOf } from "../split/call.ts";
import type { Format } from "./format.ts";
import { exchangeOf, plainRows } from "./rows.ts";

/** Plain rows, with an agent's steps in `agent_thoughts`. Without those, plain rows are all there is to it. */
export const dify: Format = {
  name: "Dify",
  recognises: (record) => record.has("agent_thoughts") && plainRows.recognises(record),
  read(record) {
    const exchange = exchangeOf(record);
    const steps = listOf(record.column("agent_thoughts")).filter(isObject);
    steps.sort((a, b) => Number(cellAsText(a.position)) - Number(cellAsText(b.position)));
    // A step's thought is often just a piece of the answer.
    const thoughts = steps
      .map((step) => cellAsText(step.thought).trim())
      .filter((text) => !exchange.answer.includes(text));
    const thinking = exchange.thinking ?? (thoughts.join("\n\n") || undefined);
    // An agent always has a step. A chatflow has none, and the log does not show what its tool nodes called.
    const calls = steps.length > 0 ? steps.flatMap(callsOf) : exchange.calls;
    return [{ record, turns: [{ ...exchange, thinking, calls }] }];
  },
};

/** A chatflow's runs, from the `workflow_runs` table or the API. The user's message is among the inputs. */
export const difyRuns: Format = {
  name: "Dify",
  recognises: (record) =>
    record.has("inputs") &&
    record.has("outputs") &&
    !record.has("run_type") &&
    valueAt(record.column("inputs"), "sys.query") !== undefined,
  read(record) {
    const inputs = record.column("inputs");
    const answer = record.field("answer") ?? record.column("outputs.answer");
    const turn = {
      query: cellAsText(record.field("query") ?? valueAt(inputs, "sys.query")),
      answer: cellAsText(answer),
    };
    return [
      {
        record,
        turns: [turn],
        session: record.field("session_id") ?? valueAt(inputs, "sys.conversation_id"),
      },
    ];
  },
};

function callsOf(step: JsonObject): Call[] {
  const names = cellAsText(step.tool)
    .split(";")
    .map((name) => name.trim())
    .filter(Boolean);
  return names.map((name) => {
    const result = partFor(name, step.observation);
    return {
      ...callOf(name, partFor(name, step.tool_input)),
      result: isEmpty(result) ? null : resultOf(result),
    };
  });
}

/** Inputs and observations are keyed by tool, except in older versions. */
function partFor(tool: string, cell: Cell): Cell {
  const value = unpacked(cell);
  return isObject(value) && Object.hasOwn(value, tool) ? value[tool] : cell;
}
