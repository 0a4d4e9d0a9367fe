import type { Selection } from "../../model/condition.ts";
import { NOUNS, type Noun } from "../nouns.ts";
import type { Context } from "./context.ts";

/** Where in a condition the checker is. */
export interface Scope extends Context {
  /** What the enclosing `where`s range over, the innermost first. */
  bound: Selection[];
  /** The subject of the test whose terms are being checked. */
  tested?: Selection;
  /** Whether the rule wants this part true or false. A `when` wants neither. */
  stance: "require" | "forbid" | "when";
  /** The named conditions that are being taken in, to catch one that names itself. */
  through: string[];
  /** How many more parts the whole condition may have. */
  room: { left: number };
}

export function opposed(scope: Scope): Scope {
  const stance = ({ require: "forbid", forbid: "require", when: "when" } as const)[scope.stance];
  return { ...scope, stance };
}

const PARTNERS: Partial<Record<Noun, Noun>> = { call: "result", result: "call" };

/** The selection whose current item a bare noun stands for. A call and its result stand for each other. */
export function binderOf(noun: Noun, selections: Selection[]): Selection | undefined {
  if (noun === "item") return selections[0];
  const binders = selections
    .flatMap((selection) => (selection.within ? [selection, selection.within] : [selection]))
    .filter((selection) => NOUNS[selection.noun].kind !== "text" || selection.from === "earlier");
  return binders.find((each) => each.noun === noun) ?? binders.find((each) => each.noun === PARTNERS[noun]);
}

/** It ranges over any number of cards, calls, earlier turns or pieces, and not over one that is bound. */
export function isPlural({ noun, from }: Selection): boolean {
  if (from === "bound" || from === "tested") return false;
  return from === "earlier" || NOUNS[noun].kind === "item" || NOUNS[noun].kind === "piece";
}
