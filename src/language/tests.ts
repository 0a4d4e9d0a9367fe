import type { Noun, TestName } from "../model/vocabulary.ts";

interface TestEntry {
  negative: string | null;
  /** `choice` is terms that may be led by `any of` or `all of`. */
  takes: "nothing" | "terms" | "choice" | "quantity" | "patterns" | "file" | "tools";
  /** The nouns that it makes sense of, where that is not all of them. */
  of?: Noun[];
  /** It reads the conversation's earlier turns. */
  looksBack?: true;
  help: string;
}

const TABLE = {
  is: { negative: "is not", takes: "terms", help: "The whole value equals the term." },
  "is one of": {
    negative: "is not one of",
    takes: "terms",
    help: "The whole value equals one of the terms.",
  },
  contains: {
    negative: "does not contain",
    takes: "choice",
    help: "The term occurs anywhere, even inside a longer word.",
  },
  mentions: {
    negative: "does not mention",
    takes: "choice",
    help: "The term occurs with no letter or digit joined to it. Chinese characters never join.",
  },
  "starts with": {
    negative: "does not start with",
    takes: "terms",
    help: "The term comes first, blanks aside.",
  },
  "ends with": { negative: "does not end with", takes: "terms", help: "The term comes last, blanks aside." },
  matches: {
    negative: "does not match",
    takes: "patterns",
    help: "The pattern is found in the text as written.",
  },
  "<": { negative: null, takes: "quantity", help: "A smaller number or an earlier date." },
  "<=": { negative: null, takes: "quantity", help: "At most this number, or no later than this date." },
  ">": { negative: null, takes: "quantity", help: "A greater number or a later date." },
  ">=": { negative: null, takes: "quantity", help: "At least this number, or no earlier than this date." },
  "conforms to": {
    negative: "does not conform to",
    takes: "file",
    help: "It is JSON that fits the JSON Schema in that file.",
  },
  "is within domain": {
    negative: "is not within domain",
    takes: "terms",
    help: "It is a web address whose real host is the domain or under it.",
  },
  "is within folder": {
    negative: "is not within folder",
    takes: "terms",
    help: "It is a path inside the folder, once `..` is resolved.",
  },
  "is empty": { negative: "is not empty", takes: "nothing", help: "It is absent, or nothing but blanks." },
  "is missing": {
    negative: "is not missing",
    takes: "nothing",
    of: ["answer"],
    help: "No formal answer, no whole card and no call.",
  },
  "is truncated": {
    negative: "is not truncated",
    takes: "nothing",
    of: ["answer"],
    help: "The answer was cut off.",
  },
  "is an error": {
    negative: "is not an error",
    takes: "nothing",
    of: ["answer", "result"],
    help: "An error came back in its place.",
  },
  "is leaked": {
    negative: "is not leaked",
    takes: "nothing",
    of: ["thinking"],
    help: "The answer's own text held thinking.",
  },
  "is broken": {
    negative: "is not broken",
    takes: "nothing",
    of: ["card", "call"],
    help: "It is cut off or beyond repair.",
  },
  "is repeated": {
    negative: "is not repeated",
    takes: "nothing",
    looksBack: true,
    help: "The same came before, in this row or an earlier turn.",
  },
  "is grounded": {
    negative: "is not grounded",
    takes: "nothing",
    looksBack: true,
    help: "The value came from the user, the system prompt or a tool result before it.",
  },
  "is valid": {
    negative: "is not valid",
    takes: "nothing",
    of: ["call"],
    help: "The tool exists and the arguments fit its schema.",
  },
  follows: {
    negative: "does not follow",
    takes: "tools",
    of: ["call"],
    looksBack: true,
    help: "One of those tools was called before it and gave no error. `with same NAME` compares an argument.",
  },
  "match expected": {
    negative: "do not match expected",
    takes: "nothing",
    of: ["call"],
    help: "The calls pair off, in any order, with the row's expected calls.",
  },
  "is first": {
    negative: "is not first",
    takes: "nothing",
    of: ["turn"],
    help: "The conversation starts with this turn.",
  },
  "is last": {
    negative: "is not last",
    takes: "nothing",
    of: ["turn"],
    help: "The conversation ends with this turn.",
  },
} satisfies Record<string, TestEntry>;

export type { TestName };

export const TESTS: Record<TestName, TestEntry> = TABLE;

/** The tests that fit a count or `turn`. */
export const ON_NUMBERS: TestName[] = ["is", "is one of", "<", "<=", ">", ">=", "is first", "is last"];

interface Phrase {
  words: string[];
  name: TestName;
  negated: boolean;
}

/** Every way to spell a test, the longest first, so that `is not empty` is tried before `is not`. */
export const PHRASES: Phrase[] = (Object.keys(TESTS) as TestName[])
  .flatMap((name) => {
    const { negative } = TESTS[name];
    const positive = { words: name.split(" "), name, negated: false };
    return negative ? [positive, { words: negative.split(" "), name, negated: true }] : [positive];
  })
  .sort((a, b) => b.words.length - a.words.length);
