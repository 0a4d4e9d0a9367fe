import type { Asks } from "../../model/answers.ts";
import type { Json } from "../../model/json.ts";
import type { Clause } from "../../model/ruleset.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import { inertJson } from "../client/request.ts";
import { entriesOf, intoPieces } from "./entries.ts";
import { clauseView, intentView, PART_FIELDS, sourceName, type View, type ViewOptions } from "./view.ts";

/** In characters of JSON: a row with its sources. A longer one goes to review, and the judge is not asked. */
export const LONGEST_VIEW = 250_000;

const CLAUSE_VERDICTS = ["PASS", "FAIL", "NOT_APPLICABLE", "AMBIGUOUS"];

const WHOLE_CONVERSATION =
  "This time the graded part is a whole conversation, not one turn. Its entries are what the user and the agent said, in order. ";

/** With a space in them, these cannot be an intent's ID. */
export const NO_INTENT = "NO MATCH";
export const UNCLEAR_INTENT = "AMBIGUOUS MATCH";

/** What the tasks of one request have in common. */
export interface Subject {
  view: View;
  heading: string;
  verdicts: string[];
  /** The graded field of `parsedOutput`, and what is shown of it. A choice of intent has none. */
  graded?: { field: string; entries: Json[] };
  /** Each task needs a call of its own. */
  alone: boolean;
}

/** One thing to decide. Its text and its subject are all that the judge learns of it. */
export interface Task {
  subject: Subject;
  text: string;
  voter?: Voter;
}

/** Whose answer a task asks for, where a clause gets several. With neither field, the main model's first. */
export interface Voter {
  /** A second model. */
  model?: string;
  /** Counts the main model's further answers, from 1. */
  repeat?: number;
}

/** A row with the verdict that the rule's owner gave it. */
export interface WorkedCase {
  turn: SplitTurn;
  verdict: "PASS" | "FAIL" | "NOT_APPLICABLE";
}

export type CasesOf = (clause: Clause, judged: SplitTurn) => WorkedCase[];

/** For each clause, a task for each piece of its part: nearly always one, and none if the row is too long. */
export function clauseTasks(
  turn: SplitTurn,
  clauses: Clause[],
  options: ViewOptions,
  casesOf?: CasesOf,
): Task[][] {
  const shared = new Map<string, Subject[]>();
  return clauses.map((clause) => {
    const key = `${clause.part === "calls" ? clause.mark : ""} ${headingOf(clause)}`;
    const subjects = shared.get(key) ?? subjectsOf(clause, clauseView(turn, clause, options));
    shared.set(key, subjects);
    const text = clauseText(clause) + casesText(clause, casesOf?.(clause, turn) ?? [], options);
    return subjects.map((subject) => ({ subject, text }));
  });
}

/** Undefined if the row is too long. */
export function intentTask(
  turn: SplitTurn,
  { intents }: Asks & { kind: "intent" },
  options: ViewOptions,
): Task | undefined {
  const subject = {
    view: intentView(turn, options),
    heading: "This time grade nothing. Choose what the user wants in row.query.",
    verdicts: [...intents.map(({ id }) => id), NO_INTENT, UNCLEAR_INTENT],
    alone: true,
  };
  const choices = [
    ...intents.map(({ id, title, means }) => `${id}: ${JSON.stringify(means ?? title ?? id)}`),
    `${NO_INTENT}: none of them fits`,
    `${UNCLEAR_INTENT}: several fit equally, or you cannot tell`,
  ];
  const text = `The verdict is one of these intents.\n${choices.join("\n")}`;
  return isTooLong(subject.view) ? undefined : { subject, text };
}

/** The tasks of each call. */
export function intoCalls<T extends Task>(tasks: T[], perCall: number): [T, ...T[]][] {
  const calls: [T, ...T[]][] = [];
  for (const task of tasks) {
    const { subject, voter } = task;
    const withRoom = calls.find(
      (call) =>
        call[0].subject === subject && call[0].voter === voter && !subject.alone && call.length < perCall,
    );
    if (withRoom) withRoom.push(task);
    else calls.push([task]);
  }
  return calls;
}

function subjectsOf(clause: Clause, view: View): Subject[] {
  if (isTooLong(view)) return [];
  const field = PART_FIELDS[clause.part];
  const pieces = intoPieces(entriesOf(view.parsedOutput?.[field]));
  return pieces.map((entries, at) => ({
    view,
    heading: headingOf(clause) + (pieces.length > 1 ? pieceNote(at + 1, pieces.length) : ""),
    verdicts: CLAUSE_VERDICTS,
    graded: { field, entries },
    alone: clause.part === "calls",
  }));
}

function isTooLong(view: View): boolean {
  return JSON.stringify(view).length > LONGEST_VIEW;
}

function headingOf({ part, sources }: Clause): string {
  const names = sources.map((source) => JSON.stringify(sourceName(source))).sort();
  return `${part === "conversation" ? WHOLE_CONVERSATION : ""}Grade parsedOutput.${PART_FIELDS[part]}${names.length > 0 ? `, using ${names.join(", ")}` : ""}.`;
}

function pieceNote(number: number, of: number): string {
  return ` It is long, and you see only piece ${number} of ${of}. Give FAIL only for an entry that breaks the clause whatever the other pieces say. If the clause asks for something that this piece lacks, or is about the whole, give AMBIGUOUS.`;
}

function clauseText({ mark, never, text }: Clause): string {
  const scope = mark === "internal" ? " behind the scenes" : "";
  return `${never ? "Must be false" : "Must be true"}${scope}: ${text.replace(/\s+/g, " ")}`;
}

function casesText(clause: Clause, cases: WorkedCase[], options: ViewOptions): string {
  if (cases.length === 0) return "";
  // A file is the same for every case, and stands in the row already.
  const sources = clause.sources.filter(({ kind }) => kind !== "file");
  const shown = cases.map(({ turn, verdict }) => ({
    ...clauseView(turn, { ...clause, sources }, options),
    verdict,
  }));
  return `\n  Other turns, each with the verdict that is right for this clause. Do not grade them; decide as they do: ${inertJson(shown)}`;
}
