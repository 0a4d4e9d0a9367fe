import { toJsonLines } from "./cli.ts";

export const RULES = `rule NO_PROMISE "No promises"
  severity redline
  forbid answer mentions "guarantee"

conversation rule ONE_SORRY "Apologises once at most"
  severity redline
  forbid count of answers where (answer mentions "sorry") > 1

conversation rule CLOSES "Ends with a goodbye"
  severity minor
  require last answer mentions "goodbye"
`;

const ANSWERS = {
  calm: ["Hello.", "It ships today.", "Goodbye."],
  meek: ["Sorry for the wait.", "Sorry again.", "Goodbye."],
  bold: ["Hello.", "We guarantee it.", "Goodbye."],
  short: ["Goodbye."],
};

/** Four conversations, of which `calm` and `short` are clean. */
export const ROWS = Object.entries(ANSWERS).flatMap(([session_id, answers]) =>
  answers.map((answer, at) => ({
    id: `${session_id}-${at + 1}`,
    session_id,
    request_time: `2026-03-02 10:0${at}`,
    query: `Question ${at + 1}`,
    answer,
  })),
);

/** The conversations are interleaved, and each is newest first. */
export const FILES = {
  "rules.rubric": RULES,
  "log.jsonl": toJsonLines(ROWS.toSorted((a, b) => b.request_time.localeCompare(a.request_time))),
};
