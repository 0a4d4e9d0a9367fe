import { OPERATORS } from "../../operators/index.ts";

interface TestSpelling {
  words: string[];
  name: string;
  negated: boolean;
}

/** Every way to spell a test, the longest first, so that `is not empty` is tried before `is not`. */
export const TEST_SPELLINGS: TestSpelling[] = OPERATORS.flatMap(({ name, negative }) => {
  const positive = { words: name.split(" "), name, negated: false };
  return negative ? [positive, { words: negative.split(" "), name, negated: true }] : [positive];
}).sort((a, b) => b.words.length - a.words.length);
