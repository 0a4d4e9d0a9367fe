import { cellAsText } from "../../ingest/cells.ts";
import { stringValue } from "../../language/parse/literals.ts";
import type { SelectionNode } from "../../language/parse/syntax.ts";
import { roleOf } from "../../language/parse/tokens.ts";
import { mayEndConversation, turnsOf } from "../../model/conversation.ts";
import type { SplitRow, SplitTurn } from "../../model/split-turn.ts";

/** The text in which a test looks for its terms. */
export interface Searched {
  noun: keyof typeof TEXTS;
  turns: "this" | "previous" | "earlier" | "all";
  column?: string;
}

const TEXTS = {
  query: ({ row }) => row.query,
  answer: ({ output }) => output.formalAnswer,
  output: ({ output }) => [output.formalAnswer, ...output.questions].join("\n"),
  question: ({ output }) => output.questions.join("\n"),
  thinking: ({ output }) => output.thinking,
  raw: ({ row }) => row.answer,
  reference: ({ row }) => row.referenceOutput ?? "",
  column: ({ row }, column) => cellAsText(row.columns[column]),
} satisfies Record<string, (turn: SplitRow, column: string) => string>;

/** The learner reads no further back than this. The engine, which checks each edit, reads all. */
const EARLIER_TURNS = 3;
const LONGEST_TEXT = 20_000;

/** Undefined for what is not running text, such as a card or a field. */
export function searchedBy(subject: SelectionNode, around: SelectionNode[]): Searched | undefined {
  const { noun, from, column, path, within } = subject;
  if (path.length > 0) return undefined;
  const bound = from || within ? -1 : around.findIndex((outer) => noun === "item" || outer.noun === noun);
  if (bound !== -1) return searchedBy(around[bound] as SelectionNode, around.slice(bound + 1));
  if (within) return searchedBy(within, around);
  const text = noun === "sentence" || noun === "line" ? "answer" : noun;
  if (!Object.hasOwn(TEXTS, text)) return undefined;
  const turns = from ? (roleOf(from) as Searched["turns"]) : "this";
  return { noun: text as Searched["noun"], turns, column: column && stringValue(column) };
}

export function textIn(turn: SplitTurn, { noun, turns, column = "" }: Searched): string {
  return rowsOf(turn, turns)
    .map((each) => TEXTS[noun](each, column).slice(0, LONGEST_TEXT))
    .join("\n");
}

function rowsOf(turn: SplitTurn, turns: Searched["turns"]): SplitRow[] {
  if (turns === "all") return mayEndConversation(turn) ? turnsOf(turn) : [];
  return turns === "this" ? [turn] : turn.earlier.slice(turns === "previous" ? -1 : -EARLIER_TURNS);
}
