import type { Noun } from "../model/vocabulary.ts";

interface NounEntry {
  /**
   * A text is there once a row. Items come in any number, so they need a quantifier. Pieces are items cut
   * from a text. `item` and `turn` stand apart.
   */
  kind: "text" | "item" | "piece" | "other";
  plural?: string;
  /** What the strings just before it choose. */
  picks?: "card type" | "tool" | "class";
  /** Earlier turns have it too. */
  looksBack?: true;
  /** It can be followed by a path. */
  hasFields?: true;
  help: string;
}

const TABLE = {
  query: {
    kind: "text",
    plural: "queries",
    looksBack: true,
    hasFields: true,
    help: "What the user said in this turn.",
  },
  answer: {
    kind: "text",
    plural: "answers",
    looksBack: true,
    hasFields: true,
    help: "The formal answer, without thinking, cards, suggested questions or calls.",
  },
  output: {
    kind: "text",
    looksBack: true,
    help: "All that the user saw: answer, card values, questions and leaked thinking.",
  },
  thinking: { kind: "text", looksBack: true, help: "The model's thinking, leaked or not." },
  raw: { kind: "text", looksBack: true, help: "The answer exactly as logged." },
  reference: { kind: "text", hasFields: true, help: "The reference answer. Unknown where the row has none." },
  column: {
    kind: "text",
    looksBack: true,
    hasFields: true,
    help: "Any column of the log. Unknown where it is blank.",
  },
  card: {
    kind: "item",
    plural: "cards",
    picks: "card type",
    looksBack: true,
    hasFields: true,
    help: "A card in the answer. Strings before it choose types; `.field` after it reads a field.",
  },
  "card types": { kind: "item", looksBack: true, help: "The different types among the cards." },
  question: { kind: "item", plural: "questions", looksBack: true, help: "A suggested question." },
  call: {
    kind: "item",
    plural: "calls",
    picks: "tool",
    looksBack: true,
    hasFields: true,
    help: "A tool call. Strings before it choose tools; a path such as `.amount` after it reads an argument.",
  },
  result: {
    kind: "item",
    plural: "results",
    picks: "tool",
    looksBack: true,
    hasFields: true,
    help: "What a tool returned.",
  },
  fault: {
    kind: "item",
    plural: "faults",
    picks: "class",
    hasFields: true,
    help: "A mistake in calling tools, of one of six classes.",
  },
  character: { kind: "piece", plural: "characters", help: "What a reader sees as one character." },
  word: { kind: "piece", plural: "words", help: "A word. Each Chinese character is one." },
  sentence: {
    kind: "piece",
    plural: "sentences",
    help: "A sentence, of the answer unless `in` names another text.",
  },
  line: { kind: "piece", plural: "lines", help: "A line that is not blank." },
  number: {
    kind: "piece",
    plural: "numbers",
    help: "A figure written in digits. The numbering of a list is left out.",
  },
  link: { kind: "piece", plural: "links", help: "A web address." },
  verb: { kind: "piece", plural: "verbs", help: "Each program that a shell command line would start." },
  item: { kind: "other", hasFields: true, help: "Inside `where`, the value that is being looked at." },
  turn: { kind: "other", help: "This turn's position in its conversation, from 1." },
} satisfies Record<string, NounEntry>;

export type { Noun };

export const NOUNS: Record<Noun, NounEntry> = TABLE;

/** Each noun by its singular and its plural. */
export const NOUN_OF_WORD = new Map(
  (Object.keys(NOUNS) as Noun[])
    .filter((noun) => noun !== "card types")
    .flatMap((noun) => [noun, NOUNS[noun].plural ?? noun].map((word): [string, Noun] => [word, noun])),
);
