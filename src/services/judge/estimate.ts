import type { Asks } from "../../model/answers.ts";
import type { Effort } from "../../model/figures/judge.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import { intoCalls, itemsOf, type Prompt, promptFor } from "./prompt.ts";

export const DEFAULT_CLAUSES_PER_CALL = 4;

/** A sentence, a quote and a verdict, with their keys. A model that thinks first takes far more. */
const TOKENS_PER_ANSWER = 60;

export interface Tokens {
  input: number;
  output: number;
}

/** What asking would take with the default settings, for a run that has no judge. */
export function estimate(turn: SplitTurn, asks: Asks, history: number): Effort {
  const calls = intoCalls(itemsOf(turn, asks, { history }), DEFAULT_CLAUSES_PER_CALL);
  let tokens = 0;
  for (const items of calls) {
    const { input, output } = estimateCall(promptFor(items[0].topic, items, "en"), items.length);
    tokens += input + output;
  }
  return { calls: calls.length, tokens };
}

export function estimateCall({ messages }: Prompt, answers: number): Tokens {
  const input = messages.reduce((total, message) => total + estimateTokens(message.content), 0);
  return { input, output: answers * TOKENS_PER_ANSWER };
}

/** About 3.5 characters of ASCII to a token, and 0.8 tokens to a Chinese character, whose UTF-8 is two bytes longer. */
export function estimateTokens(text: string): number {
  const wide = (Buffer.byteLength(text) - text.length) / 2;
  return Math.ceil((text.length - wide) / 3.5 + wide * 0.8);
}
