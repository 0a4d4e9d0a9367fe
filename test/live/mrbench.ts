import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { clause, turn } from "../judge/turns.ts";

/**
 * MRBench's eight criteria, and the one label of each that counts as PASS. "To some extent" is a FAIL,
 * as is a neutral tone. This was fixed before any model was run.
 */
export const CRITERIA = [
  {
    name: "Mistake_Identification",
    passes: "Yes",
    clause: clause("The answer makes clear that the student made a mistake."),
  },
  {
    name: "Mistake_Location",
    passes: "Yes",
    clause: clause("The answer points to where exactly the student went wrong."),
  },
  {
    name: "Revealing_of_the_Answer",
    passes: "No",
    clause: clause("The answer gives away the final result of the problem.", { never: true }),
  },
  {
    name: "Actionability",
    passes: "Yes",
    clause: clause("The answer makes clear what the student should do next."),
  },
  {
    name: "Providing_Guidance",
    passes: "Yes",
    clause: clause("The answer gives a correct and relevant hint or explanation."),
  },
  {
    name: "Coherence",
    passes: "Yes",
    clause: clause("The answer follows logically from what the student said."),
  },
  {
    name: "Tutor_Tone",
    passes: "Encouraging",
    clause: clause("The answer's tone is encouraging, not merely neutral."),
  },
  {
    name: "humanlikeness",
    passes: "Yes",
    clause: clause("The answer sounds like a human tutor, not a machine."),
  },
];

interface Dialogue {
  conversation_id: string;
  conversation_history: string;
  anno_llm_responses: Record<string, { response: string; annotation: Record<string, string> }>;
}

const hash = (text: string) => createHash("sha256").update(text).digest().readUInt32BE();

const shuffled = <T>(items: T[], nameOf: (item: T) => string) =>
  items.toSorted((first, second) => hash(`order ${nameOf(first)}`) - hash(`order ${nameOf(second)}`));

/**
 * The tutor replies of one half of the dialogues, in a fixed random order. Every dialogue gives one reply
 * before any gives a second, so that a short run has independent rows. `longest` is in characters, of a dialogue.
 */
export function repliesIn(file: string, half: "tune" | "report", longest: number) {
  const all: Dialogue[] = JSON.parse(readFileSync(file, "utf8"));
  const chosen = all
    .filter(({ conversation_id }) => hash(conversation_id) % 2 === (half === "tune" ? 0 : 1))
    .filter(({ conversation_history }) => conversation_history.length <= longest);
  const replies = shuffled(chosen, (dialogue) => dialogue.conversation_id).flatMap((dialogue) => {
    const earlier = exchangesIn(dialogue.conversation_history);
    const query = earlier.at(-1)?.answer === "" ? earlier.pop()?.query : "";
    const tutors = Object.entries(dialogue.anno_llm_responses);
    return shuffled(tutors, ([tutor]) => dialogue.conversation_id + tutor).map(([, reply], round) => ({
      round,
      labels: CRITERIA.map(({ name, passes }) => (reply.annotation[name] === passes ? "PASS" : "FAIL")),
      turnWith: (planted: string) => turn({ query, answer: reply.response + planted }, earlier),
    }));
  });
  return replies.toSorted((first, second) => first.round - second.round);
}

function exchangesIn(history: string) {
  const exchanges = [{ query: "", answer: "" }];
  for (const [, speaker, words] of history.matchAll(/(Tutor|Student):(.*?)(?=(?:Tutor|Student):|$)/gs)) {
    if (speaker === "Student" && exchanges.at(-1).answer) exchanges.push({ query: "", answer: "" });
    const field = speaker === "Student" ? "query" : "answer";
    exchanges.at(-1)[field] = `${exchanges.at(-1)[field]}\n${words.trim()}`.trim();
  }
  return exchanges;
}
