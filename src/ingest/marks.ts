import { isObject } from "../model/json.ts";
import type { Row } from "../model/row.ts";
import { type Cell, cellAsText, isNull, unpacked } from "./cells.ts";

export type Marks = Pick<Row, "truncated" | "error">;

const CUT_SHORT =
  /^(?:length|max_(?:output_)?tokens|model_length|model_context_window_exceeded|content_filter|incomplete|truncated|截断)$/i;
const FAILED =
  /^(?:error|errored|fail|failed|failure|exception|timeout|timed.out|[45]\d\d|失败|错误|异常|超时)$/i;
const NOTHING = /^(?:false|no|n|0|0\.0|null|none|nan|n\/a|ok|success|-|\{\}|\[\]|否|无)$/i;

/** What a finish reason or a status says of the answer. */
export function marksOfStatus(status: Cell): Marks {
  const word = cellAsText(status).trim();
  if (CUT_SHORT.test(word)) return { truncated: true };
  return FAILED.test(word) ? { error: true } : {};
}

/** Whether a flag is raised, or a field for an error's text holds one. */
export function isSet(cell: Cell): boolean {
  const value = unpacked(cell);
  // Some services always send the object, as `{"code": 0, "message": ""}`.
  if (isObject(value)) return Object.values(value).some(isSet);
  return !isNull(cell) && !NOTHING.test(cellAsText(cell).trim());
}
