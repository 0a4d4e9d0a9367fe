import type { JsonObject } from "../model/json.ts";
import { cellAsText, isEmpty } from "./cells.ts";
import type { LogRecord } from "./columns.ts";
import type { Field } from "./fields.ts";

/** A row holds these in a form of its own. A status or an intent is also worth keeping as it was written. */
const HELD_BY_THE_ROW: Field[] = [
  ...(["query", "answer", "id", "session_id", "request_time", "reference", "system", "thinking"] as const),
  ...(["tool_calls", "expected_calls", "tools", "questions", "messages"] as const),
];
/** Longer cells are mostly the traces and prompts that the row was made from. */
const LONGEST = 4000;

/** The filled cells of a record that its rows do not hold, for the export to give back. */
export function otherColumnsOf({ cells, layout }: LogRecord, isMessage: boolean): JsonObject {
  const fields: Field[] = isMessage ? [...HELD_BY_THE_ROW, "role", "content"] : HELD_BY_THE_ROW;
  const taken = fields.map((field) => layout.fields[field]?.split(/[.[]/)[0]);
  const isOther = ([header, cell]: [string, JsonObject[string]]): boolean =>
    !taken.includes(header) && !isEmpty(cell) && cellAsText(cell).length <= LONGEST;
  return Object.fromEntries(Object.entries(cells).filter(isOther));
}
