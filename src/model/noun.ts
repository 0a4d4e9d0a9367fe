/** The things that a condition can speak of. */
export type Noun =
  | "query"
  | "answer"
  | "output"
  | "thinking"
  | "raw"
  | "reference"
  | "system"
  | "time"
  | "step"
  | "column"
  | "card"
  | "card types"
  | "question"
  | "call"
  | "result"
  | "fault"
  | "character"
  | "word"
  | "sentence"
  | "line"
  | "number"
  | "link"
  | "verb"
  | "item"
  | "turn";

const ITEMS: ReadonlySet<Noun> = new Set([
  "card",
  "card types",
  "question",
  "call",
  "result",
  "step",
  "fault",
]);

/** A row has any number of these, where it has just one of each text. */
export function isItemNoun(noun: Noun): boolean {
  return ITEMS.has(noun);
}
