import type { ChatRequest } from "./request.ts";

export interface Tokens {
  input: number;
  output: number;
}

export function estimateRequest({ messages, expectedTokens = 500 }: ChatRequest): Tokens {
  const texts = messages.map(({ content }) =>
    typeof content === "string" ? content : JSON.stringify(content ?? ""),
  );
  return { input: estimateTokens(texts.join("")), output: expectedTokens };
}

/** About 3.5 characters of ASCII to a token, and 0.8 tokens to a Chinese character, whose UTF-8 is two bytes longer. */
export function estimateTokens(text: string): number {
  // Tokenizers take a long run of blanks or dashes as a token or two.
  const compact = text.replace(/([ -/:-@_])\1{8,}/g, "$1$1$1$1");
  const wide = (Buffer.byteLength(compact) - compact.length) / 2;
  return Math.ceil((compact.length - wide) / 3.5 + wide * 0.8);
}

/**
 * Whether the server dropped a part of the prompt to fit its context, and answered anyway. Its count of the
 * prompt's tokens is the only sign. Ollama cuts a prompt to its context or, lately, to half of that plus 2.
 */
export function promptWasCut(counted: number, estimated: number, isOllama: boolean): boolean {
  if (isOllama && counted >= 2048 && Number.isInteger(Math.log2(counted))) return true;
  const isRound = counted >= 512 && (counted % 512 <= 3 || counted % 1000 <= 3);
  if (isRound && counted % 512 === 2) return counted < estimated * 0.85;
  // The estimate may be a third too high. Other servers may leave cached tokens out of their count.
  if (isOllama) return counted < estimated * (isRound ? 0.75 : 0.6);
  return isRound && counted >= 2000 && counted < estimated * 0.6;
}
