import { reasons } from "../messages/findings/reasons.ts";
import { sameWording } from "../messages/say.ts";
import type { Json, JsonObject } from "../model/json.ts";
import type { Message, Wording } from "../model/message.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import type { Evidence } from "../model/verdict.ts";
import type { Stretch } from "../text/pattern.ts";
import { type Path, pathText } from "../toolcalls/problem.ts";
import type { Item } from "./item.ts";
import type { Scope } from "./scope.ts";

/** One part of a condition as it was evaluated. Findings, `explain` and `test` are all read from these. */
export interface Step {
  source: string;
  /** Null for unknown. */
  truth: boolean | null;
  /** What decided it, in sentences. */
  notes: Wording[];
  evidence: Evidence[];
  steps: Step[];
}

export const MOST_EVIDENCE = 5;
const CONTEXT = 40;
const LONGEST_QUOTE = 200;

export function newStep(source: string): Step {
  return { source, truth: null, notes: [], evidence: [], steps: [] };
}

/** Takes over what another step found, without repeats. */
export function absorb(step: Step, { notes, evidence }: Pick<Step, "notes" | "evidence">): void {
  for (const note of notes) {
    if (step.notes.length < MOST_EVIDENCE && !step.notes.some((other) => sameWording(other, note)))
      step.notes.push(note);
  }
  for (const each of evidence) {
    const isKnown = step.evidence.some(
      (other) => other.in === each.in && other.quote === each.quote && other.match === each.match,
    );
    if (step.evidence.length < MOST_EVIDENCE && !isKnown) step.evidence.push(each);
  }
}

/** Such as `cards[0].items[1].url` or `earlier[-2].query`. */
export function labelOf(item: Item, turn: SplitTurn, further: Path = []): string {
  const path = [...item.path, ...further];
  if (item.parent) return labelOf(item.parent, turn, path);
  const at = turn.earlier.findLastIndex(({ output }) => output === item.row.output);
  return pathText(at === -1 ? path : ["earlier", at - turn.earlier.length, ...path]);
}

/** The same, for a sentence. */
export function placeOf(item: Item, turn: SplitTurn): Message {
  return reasons.place({ path: labelOf(item, turn) });
}

/** An item's own text, or the start of it. */
export function evidenceOf(item: Item, { turn }: Scope): Evidence {
  const fault = item.noun === "fault" ? (item.value as JsonObject) : undefined;
  const value = fault ? (fault.value ?? fault.tool) : item.value;
  const isBareAnswer = item.noun === "answer" && value === "" && item.path[0] === "answer";
  const text = isBareAnswer ? item.row.row.answer : asText(value);
  const trigger = fault ? String(fault.tool) : item.root.type;
  return {
    in: isBareAnswer && text !== "" ? labelOf(item, turn).replace(/answer$/, "raw") : labelOf(item, turn),
    quote: whole(text, 0, LONGEST_QUOTE),
    ...(trigger && { trigger }),
  };
}

/** Gives the field that a problem is about as evidence, or the whole item where that field is absent. */
export function recordProblem(
  { path, value, message }: { path: Path; value?: Json; message: Message },
  item: Item,
  scope: Scope,
): void {
  if (!scope.step) return;
  const shown = item.child("field", value === undefined ? item.value : value, path);
  const field = [item.root.type, path.findLast((step) => typeof step === "string")]
    .filter(Boolean)
    .join(": ");
  const evidence = { ...evidenceOf(shown, scope), ...(field && { trigger: field }) };
  absorb(scope.step, { notes: [message], evidence: [evidence] });
}

export function asText(value: Json | undefined): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

/** A stretch of a text with some of what is around it. */
export function quoteOf(text: string, { start, end }: Stretch): { quote: string; match: string } {
  const shownEnd = Math.min(end, start + LONGEST_QUOTE);
  const before = whole(text, start - CONTEXT, start);
  const after = whole(text, shownEnd, shownEnd + CONTEXT);
  const match = whole(text, start, shownEnd);
  const lead = before.replace(/^.*(?:[。！？\n]|[.!?] )/s, "");
  const tail = /^.*?(?:[。！？]|[.!?](?= )|(?=\n))/.exec(after)?.[0] ?? after;
  // Where no sentence ends near it, the quote at least starts and ends with a whole word.
  const quote = [
    lead.length === CONTEXT ? lead.replace(/^\w+/, "") : lead,
    match,
    tail.length === CONTEXT ? tail.replace(/\w+$/, "") : tail,
  ];
  return { quote: quote.join("").trim() || match, match };
}

/** A slice that cuts no character in half. */
function whole(text: string, start: number, end: number): string {
  return text.slice(Math.max(0, start), end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
}
