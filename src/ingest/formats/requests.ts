import { createHash } from "node:crypto";
import { canonicalJson } from "../../model/json.ts";
import { cellAsText } from "../cells.ts";
import type { LogRecord } from "../columns.ts";
import { idOf } from "../ids.ts";
import { lenientEventsOf, messagesIn } from "../messages/events.ts";
import { isTitleTask } from "../messages/request.ts";
import { textsOf } from "../messages/turns.ts";
import { UnreadableRecord } from "../report.ts";
import { timeOf } from "../times.ts";
import type { Exchange, Format, Reading } from "./format.ts";
import { isFromGateway, loggedIn, messageLog, readingOf, requestOf } from "./message-log.ts";

/** A record for each request to a model. Each repeats its conversation so far, and a turn may take several. */
export const requests: Format = {
  ...messageLog,
  recognises: (record) =>
    (sessionOf(record) !== undefined || isRequest(record)) && messageLog.recognises(record),
  // A gateway makes up a session for each request that names none, so its requests meet by how they open.
  groupBy: (record) => (isFromGateway(record) ? undefined : sessionOf(record)) ?? openingOf(record),
  read(_, group) {
    const turns = new TurnsSoFar();
    const readings = inTimeOrder(group).map((record) => attempt(record, () => turns.add(record)));
    return readings.filter((reading) => reading.turns.length > 0 || reading.unanswered || reading.problem);
  },
};

/** OpenAI's Responses, where a request has only what is new and names the response before it. */
export const chainedResponses: Format = {
  ...messageLog,
  recognises: (record) =>
    record.cells.object === "response" &&
    (sessionOf(record) === undefined || !!record.cells.previous_response_id) &&
    messageLog.recognises(record),
  // Nothing but the chain itself tells which conversation a response belongs to.
  groupBy: () => "",
  read(_, group) {
    const chains: LogRecord[][] = [];
    const next = new Map<string | undefined, LogRecord[]>();
    for (const record of group) {
      const previous = idOf(record.cells.previous_response_id);
      if (!next.get(previous)?.push(record)) next.set(previous, [record]);
    }
    const ids = new Set(group.map((record) => idOf(record.cells.id)).filter(Boolean));
    for (const record of group) if (!ids.has(idOf(record.cells.previous_response_id))) chains.push([record]);
    for (const chain of chains) {
      for (const record of chain) {
        const id = idOf(record.cells.id);
        const [follower, ...branches] = ids.delete(id) ? (next.get(id) ?? []) : [];
        if (follower) chain.push(follower);
        for (const branch of branches) chains.push([branch]);
      }
    }
    return chains.map((chain) => attempt(chain[0] as LogRecord, (first) => readChain(first, chain)));
  },
};

function readChain(first: LogRecord, chain: LogRecord[]): Reading {
  const asked = chain.map(loggedIn).flatMap(({ asked, replied }) => [...asked, ...replied]);
  return readingOf(first, { asked, replied: [] });
}

/** One unreadable record leaves the rest of its group to be read. */
function attempt(record: LogRecord, read: (record: LogRecord) => Reading): Reading {
  try {
    return read(record);
  } catch (error) {
    if (!(error instanceof UnreadableRecord)) throw error;
    return { record, turns: [], problem: error.wording };
  }
}

/** Remembers a conversation's turns by all that led up to them, so that each is given once. */
class TurnsSoFar {
  readonly #given = new Set<string>();
  /** Readings whose last turn waits for its calls' results. */
  readonly #open = new Map<string, Reading[]>();

  add(record: LogRecord): Reading {
    const logged = loggedIn(record);
    const whole = readingOf(record, logged);
    const { turns } = whole;
    if (turns.length === 1 && isRequest(record) && turns.some(makesTitle)) return { record, turns: [] };
    const session = sessionOf(record);
    let [history, repeated, waitsAs] = ["", 0, ""];
    for (const [at, turn] of turns.entries()) {
      waitsAs = digest(history, turn.query, turn.calls?.[0]?.name, turn.calls?.[0]?.arguments);
      history = digest(history, turn.query, turn.answer);
      const isHistory = at < turns.length - 1 || whole.unanswered;
      const isResumed = turn.calls?.some(({ result }) => result !== null);
      const replaces = isResumed && this.#open.get(waitsAs)?.pop()?.turns.pop();
      if (!replaces && isHistory && repeated === at && this.#given.has(history)) repeated++;
      this.#given.add(history);
    }
    // With its reply apart, a request of a session is one turn, whether or not the log has the earlier ones.
    const isOneTurn =
      logged.replied.length > 0 && (session !== undefined || (repeated > 0 && repeated === turns.length - 1));
    const reading: Reading = isOneTurn
      ? { record, turns: turns.slice(-1), before: turns.slice(0, -1), tools: whole.tools, session }
      : { ...whole, turns: turns.slice(repeated), skipped: repeated, session };
    const isOpen = turns.at(-1)?.steps?.at(-1)?.calls.length && !whole.unanswered;
    if (isOpen && !this.#open.get(waitsAs)?.push(reading)) this.#open.set(waitsAs, [reading]);
    return reading;
  }
}

function makesTitle({ query, system = "", calls }: Exchange): boolean {
  return !calls?.length && (isTitleTask(system) || (query.startsWith("### Task:") && isTitleTask(query)));
}

function digest(...parts: unknown[]): string {
  return createHash("sha1").update(canonicalJson(parts)).digest("base64");
}

function isRequest(record: LogRecord): boolean {
  return isFromGateway(record) || record.has("request_id");
}

function sessionOf(record: LogRecord): string | undefined {
  const helicone = isFromGateway(record) ? record.column("properties.Helicone-Session-Id") : undefined;
  return idOf(record.field("session_id") ?? helicone);
}

function openingOf(record: LogRecord): string {
  const opening = lenientEventsOf(messagesIn(requestOf(record))?.slice(0, 4) ?? [], []);
  return digest(textsOf(opening, "user")[0], cellAsText(record.column("user")));
}

function inTimeOrder(group: LogRecord[]): LogRecord[] {
  const timeIn = (record: LogRecord): number =>
    timeOf(record.field("request_time") ?? record.column("request_created_at")) ?? Number.NaN;
  const timed = group.map((record) => ({ record, time: timeIn(record) }));
  if (!timed.some(({ time }) => Number.isNaN(time))) timed.sort((a, b) => a.time - b.time);
  return timed.map(({ record }) => record);
}
