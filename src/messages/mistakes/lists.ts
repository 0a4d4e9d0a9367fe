import { topic } from "../topic.ts";

/** Mistakes in word lists. */
export const listMistakes = topic(
  "listMistakes",
  {
    unquoted: "A term goes between double quotes.",
    cycle: ({ one, other }: { one: string; other: string }) =>
      `The lists \`${one}\` and \`${other}\` hold each other.`,
    breakCycle: "Take one out of the other.",
    tooDeep: ({ limit }: { limit: number }) => `Lists lie inside lists more than ${limit} deep here.`,
    flatten: "Name them all in one list.",
    emptyFile: "This file holds no terms, so a rule that uses the list would find nothing.",
    fillFile: "Write one term a line in it.",
    lineIsOneTerm: ({ term }: { term: string }) =>
      `Each line of this file is read as one term, such as ${term}.`,
    oneTermALine: "Write one term a line, with no commas or quotes around it.",
    idleException: "This exception holds none of the list's terms, so it sets nothing aside.",
    writeWholePhrase: 'Write the whole innocent phrase, as in `"guarantee" except "cannot guarantee"`.',
  },
  {
    unquoted: "词要放在双引号里。",
    cycle: ({ one, other }) => `词表 \`${one}\` 和 \`${other}\` 互相包含。`,
    breakCycle: "请把其中一个从另一个里去掉。",
    tooDeep: ({ limit }) => `这里的词表嵌套超过了 ${limit} 层。`,
    flatten: "请把它们都列在同一个词表里。",
    emptyFile: "这个文件里没有词，用到这个词表的规则什么也找不到。",
    fillFile: "请在文件里每行写一个词。",
    lineIsOneTerm: ({ term }) => `这个文件的每一行都会被当作一个词，比如 ${term}。`,
    oneTermALine: "请每行只写一个词，不加逗号、顿号或引号。",
    idleException: "这个例外不含词表中的任何词，所以不起作用。",
    writeWholePhrase: '请写出完整的正常说法，如 `"保证" 除了 "不能保证"`。',
  },
);
