import { isChinese, isContentWord, isPunctuation, joinWords, NUMBER, wordsOf } from "./whole-words.ts";

const LONGEST_PHRASE = 3;

const VAGUE_WORDS = new Set(
  `what why how when where which who not no yes don't didn't doesn't can't isn't hasn't haven't won't wasn't i'll it's
  that's let's what's get got need want like know tell help make go let see use sure hi hello ok okay about up out now
  still yet all one too soon back right much many more kind really actually alright great good well anything something
  everything other way able possible look looks think hoping sorry thanks thank moment pm since because only here into through
  谢谢 感谢 不知道 如何 知道 了解 告诉 问题 你好 您好 如果 现在 最近 已经 一直 情况 其他 比较 觉得 感觉 感到 时候 进行 明白 非常 一般 一定
  方面 除了 另外 对于 关于 自己 应该 可能 需要 是否 能否 具体 特别 真的 确实 地方 之外 按照 听说 完全 发现 然后 或者 大概`.split(
    /\s+/,
  ),
);

/** A Chinese word made only of these characters, such as 有没有 or 怎么办, names no subject. */
const VAGUE_CHARACTERS =
  /^[我你您他她它们这那哪谁啥什么怎样办为是不没有无也都还只就才再又该会要能可以想做说问看去来到给让用一两几些点种个下上里后前时岁元型家帮找查别多少好的了吗呢吧啊]+$/;

/** Whether a word could name a topic. */
function isTelling(word: string): boolean {
  return isContentWord(word) && !VAGUE_WORDS.has(word) && !VAGUE_CHARACTERS.test(word) && !/\d/.test(word);
}

/** A text's phrases of up to three whole words that could name a topic. */
export function phrasesIn(text: string): Set<string> {
  const words = wordsOf(text);
  const phrases = new Set<string>();
  for (const [start, first] of words.entries()) {
    // What follows a number is its unit.
    if (!isTelling(first) || (words[start - 1] === NUMBER && isChinese(first))) continue;
    for (const [at, last] of words.slice(start, start + LONGEST_PHRASE).entries()) {
      if (isPunctuation(last) || last === NUMBER) break;
      const phrase = joinWords(words.slice(start, start + at + 1));
      if (phrase.length > 1 && (isTelling(last) || /^(?:up|out)$/.test(last))) phrases.add(phrase);
    }
  }
  return phrases;
}
