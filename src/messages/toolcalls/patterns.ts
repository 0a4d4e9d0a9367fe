import { topic } from "../topic.ts";

interface Part {
  /** The part of the pattern that is at fault. */
  part: string;
}

/** Why a pattern does not compile. Each is a clause with no full stop. */
export const patternErrors = topic(
  "patternErrors",
  {
    openRound: "a `(` is never closed",
    openSquare: "a `[` is never closed",
    strayRound: "a `)` closes nothing",
    range: ({ part }: Part) => `\`${part}\` is not a range or class of characters`,
    escape: ({ part }: Part) => `\`${part}\` has no meaning`,
    lastBackslash: "it ends in a `\\`",
    nothingToRepeat: ({ part }: Part) => `there is nothing before \`${part}\` to repeat`,
    doubleRepeat: ({ part }: Part) => `\`${part}\` repeats a repetition`,
    repeatCount: ({ part }: Part) => `\`${part}\` is not a count from low to high, of at most 1,000`,
    groupName: ({ part }: Part) => `the group name \`${part}\` is malformed or used twice`,
    tooLarge: "it is too large or nested too deeply",
    unsupported: ({ part }: Part) => `\`${part}\` is not supported`,
  },
  {
    openRound: "有一个 `(` 没有闭合",
    openSquare: "有一个 `[` 没有闭合",
    strayRound: "有一个多余的 `)`",
    range: ({ part }) => `\`${part}\` 不是有效的字符范围或字符类`,
    escape: ({ part }) => `\`${part}\` 没有含义`,
    lastBackslash: "它以 `\\` 结尾",
    nothingToRepeat: ({ part }) => `\`${part}\` 前面没有可以重复的内容`,
    doubleRepeat: ({ part }) => `\`${part}\` 连用了两个重复符号`,
    repeatCount: ({ part }) => `\`${part}\` 的次数要从小到大，且不超过 1,000`,
    groupName: ({ part }) => `分组名 \`${part}\` 写法不对或重复了`,
    tooLarge: "它太大，或嵌套太深",
    unsupported: ({ part }) => `不支持 \`${part}\` 这种写法`,
  },
);
