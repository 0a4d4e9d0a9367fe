import { topic } from "../topic.ts";

/** Mistakes in how a condition is put together. Each is followed by its remedy. */
export const conditionMistakes = topic(
  "conditionMistakes",
  {
    tooLarge: ({ parts, depth }: { parts: number; depth: number }) =>
      `With its named conditions this has over ${parts} parts, or names ${depth} deep.`,
    splitRule: "Put terms in a list, or split the rule.",
    mixedAndOr: "`and` and `or` are mixed, so this can be read in two ways.",
    chooseBrackets: ({ first, second }: { first: string; second: string }) =>
      `Choose with brackets:\n  ${first}\n  ${second}`,
    aloneNoTest: ({ name }: { name: string }) => `\`${name}\` alone is neither true nor false.`,
    testWithList: ({ name }: { name: string }) => `Write a test, such as \`answer mentions ${name}\`.`,
    testOfNoun: ({ name }: { name: string }) => `Write a test, such as \`${name} mentions "…"\`.`,
    declareCondition: ({ name }: { name: string }) =>
      `Declare it with \`condition ${name}: …\`, or write a test such as \`answer mentions "${name}"\`.`,
    cycle: ({ name }: { name: string }) => `The condition \`${name}\` is defined by itself.`,
    writeItOut: "Write out what it means.",
    takesWholeList: "This test takes the calls as a whole.",
    writeWholeList: "Write `calls match expected`.",
    onlyOne: ({ text }: { text: string }) => `There is only one \`${text}\`.`,
    removeWord: ({ word }: { word: string }) => `Remove \`${word}\`.`,
    whereAfterEvery: "`where` cannot follow `every`.",
    writeNoWhere: "Write `no … where (…)` with what must not be so.",
    joinWithAnd: "Join the tests with `and`.",
    whichAreMeant: "A row can have several of these. Which are meant?",
    addQuantifier: ({ text }: { text: string }) =>
      `Put \`any\`, \`every\` or \`no\` before it: \`any ${text}\`.`,
    noTest: "This is neither true nor false.",
    addComparison: "Add a test, such as `<= 3`.",
    addTest: 'Add a test, such as `mentions "…"`.',
  },
  {
    tooLarge: ({ parts, depth }) =>
      `算上其中引用的条件，这里超过了 ${parts} 个部分，或引用超过 ${depth} 层。`,
    splitRule: "请把词放进词表，或把规则拆开。",
    mixedAndOr: "`且` 和 `或` 混在一起，可以有两种理解。",
    chooseBrackets: ({ first, second }) => `请用括号表明是哪一种：\n  ${first}\n  ${second}`,
    aloneNoTest: ({ name }) => `只写 \`${name}\` 无法判断真假。`,
    testWithList: ({ name }) => `请写一个判断，例如 \`回答 提到 ${name}\`。`,
    testOfNoun: ({ name }) => `请写一个判断，例如 \`${name} 提到 "…"\`。`,
    declareCondition: ({ name }) =>
      `请用 \`条件 ${name}：…\` 定义它，或写一个判断，例如 \`回答 提到 "${name}"\`。`,
    cycle: ({ name }) => `条件 \`${name}\` 的定义里用到了它自己。`,
    writeItOut: "请把它的意思直接写出来。",
    takesWholeList: "这个判断针对的是全部调用。",
    writeWholeList: "请写 `调用 符合预期`。",
    onlyOne: ({ text }) => `\`${text}\` 只有一个。`,
    removeWord: ({ word }) => `请删掉 \`${word}\`。`,
    whereAfterEvery: "`每个` 后面不能用 `满足`。",
    writeNoWhere: "请改写成 `没有 … 满足 (…)`，括号里写不该出现的情况。",
    joinWithAnd: "请用 `且` 连接这些判断。",
    whichAreMeant: "一行里可能有好几个，指的是哪些？",
    addQuantifier: ({ text }) => `请在前面加上 \`任一\`、\`每个\` 或 \`没有\`：\`任一 ${text}\`。`,
    noTest: "这样写无法判断真假。",
    addComparison: "请加上判断，例如 `不超过 3`。",
    addTest: '请加上判断，例如 `提到 "…"`。',
  },
);
