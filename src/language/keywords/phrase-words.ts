import type { Keyword } from "./keyword.ts";

/** The keywords that make phrases of terms. */
export const PHRASE_WORDS: Keyword[] = [
  {
    en: "then",
    zh: ["然后", "接着", "之后", "后跟", "随后", "后面是", "后面有", "后面跟着"],
    help: {
      en: "The second term comes after the first, with no comma, semicolon, line break or sentence end between.",
      zh: "后一个词跟在前一个之后，中间没有逗号、分号、换行或句号。",
    },
  },
  {
    en: "near",
    zh: ["靠近", "附近有", "同句有", "附近", "挨着", "邻近"],
    help: { en: "Both terms are in one sentence, in either order.", zh: "两个词在同一句话里，先后不限。" },
  },
  {
    en: "within",
    zh: ["限", "相隔", "间隔", "相距"],
    help: {
      en: "`within 6 words` allows at most six words between two terms. `within 2 sentences` lets them lie in two sentences in a row.",
      zh: "`限 6 字`：两个词之间最多隔六个字。`限 2 句`：两个词可以落在相连的两句话里。",
    },
  },
  {
    en: "a number",
    zh: ["某个数", "任意数字", "某个数字", "一个数"],
    help: { en: "Any number, in digits or in words.", zh: "任何一个数，阿拉伯数字或汉字都算。" },
  },
  {
    en: "forms of",
    zh: ["各种形式的", "各种词形的"],
    help: {
      en: "An English word with its inflections: refunds, refunded, refunding; paid for pay.",
      zh: "一个英文单词连同它的各种词形，如复数和过去式。",
    },
  },
  {
    en: "amount of",
    zh: ["若干", "数额", "多少"],
    help: {
      en: 'A number with one of these units, such as 600mg or $2k. It has a value too: `any amount of "$" > 500`.',
      zh: '带这些单位的数，如 600毫克、半片、3千元。也可以比较大小：`任一 若干 "元" 大于 500`。',
    },
  },
];
