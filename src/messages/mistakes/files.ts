import { topic } from "../topic.ts";

/** Files that a ruleset names. A `problem` completes "The file …". */
export const fileMistakes = topic(
  "fileMistakes",
  {
    checkPath: "Check the path.",
    standardFiles: ({ names }: { names: string[] }) => `The standard files are ${names.join(", ")}.`,
    relativePath: "A path is relative to the file that names it.",
    tooManyFiles: ({ limit }: { limit: number }) => `is past the limit of ${limit} files a ruleset`,
    tooLong: "is longer than the limit of 5 million characters",
    split: "Split it into several.",
    empty: "This file holds no rules.",
    writeRule: 'Write a rule, or take in ready-made ones with `use "std/output"`.',
    circle: ({ names }: { names: string[] }) =>
      `These files use each other in a circle: ${names.join(" → ")}.`,
    moveShared: "Move what they share to a file of its own.",
    notTools: ({ problem }: { problem: string }) => `This file does not hold tool definitions. ${problem}`,
    mend: ({ file }: { file: string }) => `Mend ${file}.`,
  },
  {
    checkPath: "请检查路径。",
    standardFiles: ({ names }) => `标准文件有：${names.join("、")}。`,
    relativePath: "路径要从写下它的那个文件所在的文件夹算起。",
    tooManyFiles: ({ limit }) => `超出了每个规则集 ${limit} 个文件的上限`,
    tooLong: "超出了 500 万个字符的上限",
    split: "请把它拆成几个文件。",
    empty: "这个文件里没有规则。",
    writeRule: '请写一条规则，或用 `引入 "标准输出"` 引入现成的规则。',
    circle: ({ names }) => `这些文件循环引入：${names.join(" → ")}。`,
    moveShared: "请把它们共用的内容移到单独的文件里。",
    notTools: ({ problem }) => `这个文件的内容不是工具定义。${problem}`,
    mend: ({ file }) => `请修正 ${file}。`,
  },
);
