// How the tools that propose rules and sum up findings cut a text into words. No verdict depends on it.

import { stemmer } from "stemmer";
import { fold } from "./fold.ts";

/** The tokens that stand for any number, for the end of a sentence, and for any lesser break. */
export const [NUMBER, STOP, BREAK] = ["0", ".", ","];

const HAN = /^\p{sc=Han}/u;
const TOKEN =
  /([\p{sc=Han}\p{Sc}]|[^\P{L}\p{sc=Han}](?:[^\P{L}\p{sc=Han}]|[\p{M}\d]|'(?!s\b)(?=[a-z]))*|(?<=[a-z])-(?=[a-z]))|(\d+(?:[.,]\d+)*)|([。!?\n]|\.(?=\s|$))|'s\b|[^\s*_`]/gu;

/** Words that carry no subject, so that no phrase starts or ends with one. Denials are not among them. */
const FUNCTION_WORDS = new Set(
  `a an the i me my mine you your he his him she her it its we us our they them their this that these those there
  am is are was were be been being do does did have has had will would shall should can could may might i'm i've i'd
  you're you've and or but so if as of to at in on by for with from than then just also very please some any -
  的 地 得 了 着 过 吗 么 呢 吧 啊 呀 哦 嘛 啦 是 在 有 和 与 或 及 等 也 就 都 还 又 而 但 把 被 给 为 对 从 向 于 之 其 所 以 很 个
  这 那 我 你 您 他 她 它 我们 你们 他们 我的 你的 您的 它的 这个 那个 这些 那些 这家 那家 这样 或者 以及 但是 而且 并且 因此 所以
  一个 一些 一下 一家 请 请问 好的`.split(/\s+/),
);

let segmenter: Intl.Segmenter | undefined;

/** A folded text as tokens: each Chinese character, each other word, `NUMBER`, `STOP` and `BREAK`. */
export function tokensOf(text: string): string[] {
  return Array.from(
    fold(text).replaceAll("’", "'").matchAll(TOKEN),
    ([, word, number, stop]) => word ?? (number ? NUMBER : stop ? STOP : BREAK),
  );
}

/** As `tokensOf`, but with Chinese characters joined into words. Rare words, such as names, stay in pieces. */
export function wordsOf(text: string): string[] {
  return joinCharacters(tokensOf(text));
}

export function joinCharacters(tokens: string[]): string[] {
  const words: string[] = [];
  let run = "";
  for (const token of [...tokens, STOP]) {
    // The segmenter's time grows faster than its input, so it is given short runs.
    if (run && (!isChinese(token) || run.length >= 200)) {
      segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
      for (const { segment } of segmenter.segment(run)) words.push(segment);
      run = "";
    }
    if (isChinese(token)) run += token;
    else words.push(token);
  }
  return words.slice(0, -1);
}

/** Words or tokens as an owner would type them. */
export function joinWords(words: readonly string[]): string {
  const isTight = (word = "-"): boolean => word === "-" || isChinese(word);
  return words.map((word, at) => (isTight(word) || isTight(words[at - 1]) ? word : ` ${word}`)).join("");
}

export function isChinese(word: string): boolean {
  return HAN.test(word);
}

export function isPunctuation(word: string): boolean {
  return word === STOP || word === BREAK;
}

/** Whether a word says something by itself, as `refund` does and `the` does not. */
export function isContentWord(word: string): boolean {
  if (isPunctuation(word) || word === NUMBER || isCurrency(word) || FUNCTION_WORDS.has(word)) return false;
  // The segmenter joins some function words, as in 我还.
  return !isChinese(word) || ![...word].every((character) => FUNCTION_WORDS.has(character));
}

export function isCurrency(word: string): boolean {
  return /^\p{Sc}$/u.test(word);
}

/** What related English words share: `activ` for activate, activated and activation. Never shown to anyone. */
export function stemOf(word: string): string {
  return /^[a-z]{3,}$/.test(word) ? stemmer(word) : word;
}
