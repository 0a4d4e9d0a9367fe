import { sameWording } from "../messages/say.ts";
import type { Json, JsonObject } from "../model/json.ts";
import type { Message, Wording } from "../model/message.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import type { Evidence } from "../model/verdict.ts";
import { type Path, pathText } from "../toolcalls/problem.ts";
import type { Item } from "./item.ts";
import { openingOf } from "./quotes.ts";
import { indexAmong, type Scope } from "./scope.ts";

/** One part of a condition as it was evaluated. Findings, `explain` and `test` are all read from these. */
export interface Step {
  source: string;
  /** Null for unknown. */
  truth: boolean | null;
  /** What decided it, in sentences. */
  notes: Wording[];
  evidence: Evidence[];
  steps: Step[];
  /** Its notes tell of occurrences that were set aside. */
  hasSetAside?: true;
}

export const MOST_EVIDENCE = 5;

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
      (other) =>
        other.in === each.in &&
        other.quote === each.quote &&
        other.match === each.match &&
        other.start === each.start,
    );
    if (step.evidence.length < MOST_EVIDENCE && !isKnown) step.evidence.push(each);
  }
}

/** Such as `cards[0].items[1].url` or `earlier[-2].query`. */
export function labelOf(item: Item, turn: SplitTurn, further: Path = []): string {
  const path = [...item.path, ...further];
  if (item.parent) return labelOf(item.parent, turn, path);
  const back = turnsBack(item, turn);
  return pathText(back === 0 ? path : ["earlier", -back, ...path]);
}

/** How many turns before this one the item lies. */
export function turnsBack({ row }: Item, { earlier }: Pick<SplitTurn, "earlier">): number {
  const at = indexAmong(earlier, row.output);
  return at === -1 ? 0 : earlier.length - at;
}

/** The evidence of a conversation rule names its turn. */
export function turnNamed(item: Item, turn: SplitTurn): Pick<Evidence, "turn"> | undefined {
  return turn.asWhole && { turn: turn.position - turnsBack(item, turn) };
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
    ...turnNamed(item, turn),
    quote: openingOf(text),
    ...(item.stretch && { start: item.stretch.start, end: item.stretch.end }),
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
