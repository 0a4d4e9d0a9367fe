import { logWarnings } from "../../messages/logs/warnings.ts";
import type { Cell } from "../cells.ts";
import type { LogRecord } from "../columns.ts";
import type { Event } from "../messages/event.ts";
import { turnsOf } from "../messages/turns.ts";
import type { Reading } from "./format.ts";

/** One message of a table or a transcript. */
export interface Utterance {
  record: LogRecord;
  events: Event[];
  /** A person wrote it in the agent's place, so it has no events. */
  byStaff?: true;
  /** Its time, if that is not its record's. */
  time?: Cell;
}

/** The user's messages in a row, with all that follows until the user's next. */
export interface Exchanged {
  asked: Utterance[];
  all: Utterance[];
  answeredBy?: "agent" | "staff";
}

export function exchangesOf(utterances: Utterance[]): Exchanged[] {
  const exchanges: Exchanged[] = [];
  for (const utterance of utterances) {
    const { events, byStaff } = utterance;
    const asks = events.some(({ kind }) => kind === "user");
    let exchange = exchanges.at(-1);
    if (!exchange || (asks && exchange.answeredBy)) {
      exchange = { asked: [], all: [] };
      exchanges.push(exchange);
    }
    exchange.all.push(utterance);
    if (asks) exchange.asked.push(utterance);
    else if (byStaff) exchange.answeredBy ??= "staff";
    else if (events.some(({ kind }) => kind !== "system")) exchange.answeredBy = "agent";
  }
  return exchanges;
}

/** A conversation's turns. One that only a person answered is left out: the agent said nothing to grade. */
export function readDialogue(utterances: Utterance[]): Omit<Reading, "record"> {
  const exchanges = exchangesOf(utterances).filter(({ answeredBy }) => answeredBy !== "staff");
  const events = exchanges.flatMap(({ all }) => all.flatMap((utterance) => utterance.events));
  return {
    ...turnsOf(events),
    numbered: true,
    times: exchanges.flatMap(({ asked: [first] }) =>
      first ? [first.time ?? first.record.field("request_time")] : [],
    ),
    warning: utterances.some(({ byStaff }) => byStaff) ? logWarnings.staffMessages() : undefined,
  };
}
