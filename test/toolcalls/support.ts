import { readTools } from "../../src/toolcalls/definitions.ts";

export const call = (name, args = {}, result = null, marks = {}) => ({
  name,
  arguments: args,
  result,
  ...marks,
});

export const tool = (name, properties = {}, required = [], description = "") => ({
  name,
  description,
  parameters: { type: "object", properties, required },
});

export function tools(...definitions) {
  const read = readTools(definitions);
  if ("problem" in read) throw new Error(read.problem);
  return read;
}

/** The last of these turns, with the others as its history. Each is `{ query, calls, …other fields of a row }`. */
export function conversation(...turns) {
  const rows = turns.map(({ calls = [], ...row }) => ({
    row: { rowId: "1", sessionId: "s", query: "", answer: "", referenceOutput: null, columns: {}, ...row },
    output: { calls },
  }));
  return { ...rows.at(-1), earlier: rows.slice(0, -1), position: rows.length, last: true };
}

export const shop = tools(
  tool("get_order", { order_id: { type: "string" } }, ["order_id"]),
  tool("create_order", { sku: { type: "string" }, request_id: { type: "string" } }),
  tool(
    "refund",
    {
      order_id: { type: "string" },
      amount: { type: "number", minimum: 0 },
      reason: { type: "string", enum: ["damaged", "late"] },
      lines: { type: "array", items: { type: "object", properties: { count: { type: "integer" } } } },
    },
    ["order_id"],
  ),
);
