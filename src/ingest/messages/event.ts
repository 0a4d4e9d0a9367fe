import type { JsonObject } from "../../model/json.ts";
import type { Call } from "../../model/output.ts";
import type { RowSide } from "../../model/row.ts";
import type { Cell } from "../cells.ts";
import type { Marks } from "../marks.ts";

/** One thing that happened in a conversation, whichever way the log wrote it. */
export type Event =
  | { kind: "system" | "user" | "answer" | "thinking" | "question"; text: string }
  | { kind: "call"; call: Call; id?: Cell }
  /** An `inline` result is written into the message that made the call. */
  | { kind: "result"; result: Cell; id?: Cell; name?: Cell; failed?: boolean; inline?: true }
  /** Something that is not understood, and the sides of the turn that it may belong to. */
  | { kind: "unread"; sides: RowSide[] }
  /** A message of the agent begins. */
  | { kind: "step" }
  | { kind: "marks"; marks: Marks };

export type EventOf<Kind> = Event & { kind: Kind };

/** One way of writing messages. It returns undefined for a message that is not written its way. */
export type Dialect = (message: JsonObject) => Event[] | undefined;
