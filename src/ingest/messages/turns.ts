import type { Call } from "../../model/output.ts";
import type { RowSide, Step } from "../../model/row.ts";
import { isBlank } from "../../text/fold.ts";
import { isEmpty } from "../cells.ts";
import type { Exchange } from "../formats/format.ts";
import type { Marks } from "../marks.ts";
import { resultOf } from "../split/call.ts";
import type { Event, EventOf } from "./event.ts";

const BETWEEN = "\n\n";

/** One exchange for each user turn that something follows. What comes before the first is no turn. */
export function turnsOf(events: Event[]): { turns: Exchange[]; unanswered: boolean } {
  const groups: { asked: Event[]; replied: Event[]; system: string }[] = [];
  let [opening, system] = ["", ""];
  for (const event of events) {
    const group = groups.at(-1);
    if (event.kind === "system") {
      // A turn has the opening prompt and the latest reminder. Earlier reminders stay with their own turns.
      system = opening === "" || opening === event.text ? event.text : opening + BETWEEN + event.text;
      if (!group) opening = system;
    } else if (event.kind === "unread" && event.sides.includes("query")) group?.asked.push(event);
    else if (event.kind !== "user") {
      group?.replied.push(event);
      if (group) group.system = system;
    } else if (group?.replied.length === 0) group.asked.push(event);
    else groups.push({ asked: [event], replied: [], system });
  }
  const unanswered = groups.at(-1)?.replied.length === 0;
  const closingQuery = unanswered && textsOf(groups.pop()?.asked ?? [], "user").join(BETWEEN);
  const waiting: EventOf<"call">[] = [];
  const turns = groups.map(({ asked, replied, system }): Exchange => {
    const answers = textsOf(replied, "answer");
    const questions = textsOf(replied, "question");
    return {
      query: textsOf(asked, "user").join(BETWEEN),
      ...joinedAnswer(answers),
      system: system || undefined,
      thinking: textsOf(replied, "thinking").join(BETWEEN) || undefined,
      questions: questions.length > 0 ? questions : undefined,
      calls: callsOf(replied, waiting),
      steps: stepsOf(replied),
      unread: unreadSides([...asked, ...replied]),
      ...lastMarks(replied),
    };
  });
  const last = turns.at(-1);
  if (last && closingQuery) last.closingQuery = closingQuery;
  return { turns, unanswered };
}

export function textsOf(events: Event[], kind: Event["kind"]): string[] {
  return events.flatMap((event) =>
    event.kind === kind && "text" in event && !isBlank(event.text) ? [event.text] : [],
  );
}

/** A step ends where the next message begins or a result comes back. */
function stepsOf(events: Event[]): Step[] {
  const steps: Step[] = [];
  let open: Step | undefined;
  let calls = 0;
  for (const event of events) {
    if (event.kind === "step" || (event.kind === "result" && !event.inline)) open = undefined;
    if (event.kind !== "call" && (event.kind !== "answer" || isBlank(event.text))) continue;
    if (!open) {
      open = { text: "", calls: [] };
      steps.push(open);
    }
    if (event.kind === "call") open.calls.push(calls++);
    else open.text += open.text === "" ? event.text : BETWEEN + event.text;
  }
  return steps;
}

export function unreadSides(events: Event[]): RowSide[] | undefined {
  const sides = new Set(events.flatMap((event) => (event.kind === "unread" ? event.sides : [])));
  return sides.size > 0 ? [...sides] : undefined;
}

/** The agent's messages of one turn as its answer. */
export function joinedAnswer(texts: string[]): Pick<Exchange, "answer" | "messageStarts"> {
  return { answer: texts.join(BETWEEN), messageStarts: texts.length > 1 ? startsOf(texts) : undefined };
}

function startsOf(texts: string[]): number[] {
  let next = 0;
  return texts.map((text) => {
    const start = next;
    next += text.length + BETWEEN.length;
    return start;
  });
}

/** A message that was cut or failed and then followed by a good one did not end the turn. */
function lastMarks(events: Event[]): Marks {
  return events.findLast((event) => event.kind === "marks")?.marks ?? {};
}

/** Results are looked for among so many calls, which keeps a log without results linear. */
const MAX_WAITING = 1000;

/** Logs reuse call ids, so a result goes to a call that has none yet: this turn's first, else an earlier one. */
export function callsOf(events: Event[], earlier: EventOf<"call">[] = []): Call[] {
  const calls: Call[] = [];
  const waiting: EventOf<"call">[] = [];
  for (const event of events) {
    if (event.kind === "call") {
      calls.push(event.call);
      if (waiting.push(event) > MAX_WAITING) waiting.shift();
    } else if (event.kind === "result") {
      const call = takeCall(waiting, event) ?? (isEmpty(event.id) ? undefined : takeCall(earlier, event));
      if (call) call.result = resultOf(event.result);
      if (call && event.failed) call.failed = true;
    }
  }
  earlier.unshift(...waiting);
  earlier.splice(MAX_WAITING);
  return calls;
}

function takeCall(waiting: EventOf<"call">[], { id, name }: EventOf<"result">): Call | undefined {
  const at = waiting.findIndex((each) =>
    isEmpty(id) || isEmpty(each.id) ? isEmpty(name) || each.call.name === name : each.id === id,
  );
  return at === -1 ? undefined : waiting.splice(at, 1)[0]?.call;
}
