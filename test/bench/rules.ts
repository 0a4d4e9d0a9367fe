import { seeded } from "./log.ts";
import { MOST_QUESTIONS, PHONE, WORDS } from "./words.ts";

const list = (name: string, terms: string[]) =>
  `words ${name}: ${terms.map((term) => `"${term}"`).join(", ")}\n`;

/** The tenth check is the built-in EMPTY_ANSWER. */
export const TEN_CHECKS = `${Object.entries(WORDS)
  .map(([name, terms]) => list(name, terms))
  .join("")}
rule THINKING
  severity minor
  forbid thinking is leaked
rule COMPETITOR
  forbid answer contains competitors
rule PROMISE
  forbid answer contains promises
rule PHONE
  severity redline
  forbid answer matches ${PHONE}
rule SELLING
  when query contains symptoms
  forbid any "product" card
rule DOCTOR
  when query contains symptoms
  require answer contains doctors
rule CARD_TYPES
  require count of card types <= 1
question rule STEERING
  forbid any question contains steering
question rule QUESTIONS
  require count of questions <= ${MOST_QUESTIONS}
`;

export const WITH_HISTORY = `${TEN_CHECKS}
rule FOLLOW_UP
  when any earlier query contains symptoms
  forbid any "coupon" card
`;

export const WITH_CONVERSATIONS = `${TEN_CHECKS}
conversation rule SENDS_TO_DOCTOR
  when any query contains symptoms
  require any answer contains doctors
conversation rule ONE_COUPON
  each "coupon" card
  forbid any earlier "coupon" card
`;

/** The ten checks, and 190 more that each look for a list of their own: 5,000 terms in all. */
export function manyRules() {
  const random = seeded(-1);
  const letters = (first: number, range: number, length: number) =>
    String.fromCharCode(...Array.from({ length }, () => first + Math.floor(random() * range)));
  const terms = Array.from({ length: 5000 - Object.values(WORDS).flat().length }, (_, at) =>
    at % 2 === 0 ? letters(0x61, 26, 7) : letters(0x4e00, 0x5000, 3),
  );
  const tests = [
    "answer contains",
    "answer mentions",
    "query contains",
    "any question contains",
    "any card contains",
  ];
  const rules = Array.from({ length: 190 }, (_, rule) => {
    const own = terms.filter((_term, at) => at % 190 === rule);
    const test = tests[rule % tests.length];
    const kind = test.includes("question") ? "question rule" : "rule";
    return `${list(`list${rule}`, own)}${kind} LIST_${rule}\n  forbid ${test} list${rule}\n`;
  });
  return TEN_CHECKS + rules.join("");
}
