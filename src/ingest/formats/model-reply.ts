import { isObject } from "../../model/json.ts";
import { type Cell, listOf, unpacked } from "../cells.ts";
import { eventsOfReply, messagesIn } from "../messages/events.ts";
import { joinedStream } from "../messages/stream.ts";
import { turnsOf } from "../messages/turns.ts";
import type { Format } from "./format.ts";
import { exchangeOf, plainRows } from "./rows.ts";

/** A plain row whose answer is the model's reply as it came over the wire: a stream, or an API's response. */
export const modelReply: Format = {
  name: "messages",
  recognises: (record) => isModelReply(record.field("answer")) && plainRows.recognises(record),
  read(record) {
    const own = exchangeOf(record);
    const { turns } = turnsOf([{ kind: "user", text: own.query }, ...eventsOfReply(record.field("answer"))]);
    const read = turns.map((turn) => ({
      ...turn,
      query: own.query,
      thinking: turn.thinking ?? own.thinking,
      questions: own.questions,
      ...(!!own.calls?.length && { calls: own.calls, steps: undefined }),
    }));
    return [{ record, turns: read }];
  },
};

function isModelReply(cell: Cell): boolean {
  if (typeof cell === "string" && !/^\s*(?:data:|event:|[{[][\s\S]*"(?:delta|role)")/.test(cell))
    return false;
  if (joinedStream(cell)) return true;
  const value = unpacked(cell);
  const isWrapped =
    isObject(value) && ["choices", "candidates", "stop_reason", "stopReason"].some((key) => key in value);
  const items = listOf(isObject(value) ? value.output : value);
  const hasItems = items.some((item) => isObject(item) && (item.role === "assistant" || "call_id" in item));
  return (isWrapped || hasItems) && messagesIn(value) !== undefined;
}
