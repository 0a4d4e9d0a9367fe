import { isObject, type JsonObject } from "../../model/json.ts";
import type { Call } from "../../model/output.ts";
import { type Cell, isEmpty, listOf, textOf, unpacked } from "../cells.ts";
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
    steps.sort((a, b) => Number(textOf(a.position)) - Number(textOf(b.position)));
    // A step's thought is often just a piece of the answer.
    const thoughts = steps
      .map((step) => textOf(step.thought).trim())
      .filter((text) => !exchange.answer.includes(text));
    const thinking = exchange.thinking ?? (thoughts.join("\n\n") || undefined);
    return [{ record, turns: [{ ...exchange, thinking, calls: steps.flatMap(callsOf) }] }];
  },
};

function callsOf(step: JsonObject): Call[] {
  const names = textOf(step.tool)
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
