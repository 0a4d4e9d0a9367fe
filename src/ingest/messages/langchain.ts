import { isObject, type JsonObject } from "../../model/json.ts";
import { type Cell, cellAsText, listOf } from "../cells.ts";
import { chat } from "./chat.ts";
import type { Dialect } from "./event.ts";

const objectOr = (cell: Cell): JsonObject => (isObject(cell) ? cell : {});

/** `{type: "human", content}`, bare, under `data`, or serialised as `{lc, id: […, "HumanMessage"], kwargs}`. */
export const langChain: Dialect = (message) => {
  const fields = [message.kwargs, message.data].find(isObject) ?? message;
  const type = message.lc ? listOf(message.id).at(-1) : message.type;
  if (fields.content === undefined) return undefined;
  const calls = listOf(fields.tool_calls).concat(listOf(fields.invalid_tool_calls));
  return chat({
    ...objectOr(fields.response_metadata),
    ...objectOr(fields.additional_kwargs),
    ...fields,
    ...(calls.length > 0 && { tool_calls: calls }),
    role: cellAsText(type).replace(/Message(?:Chunk)?$/, ""),
  });
};
