import { topic } from "../topic.ts";

type Word = { word: string };

/** Mistakes in phrases and their exceptions. */
export const phraseMistakes = topic(
  "phraseMistakes",
  {
    mixed: "`then` and `near` are mixed here, so it is unclear which terms belong together.",
    addBrackets: ({ bracketed }: { bracketed: string }) => `Add brackets, as in \`${bracketed}\`.`,
    strayWithin: "`within` says how far apart two terms may be, and there is only one here.",
    joinTwo: 'Join two terms first, as in `"we will" then "refund" within 6 words`.',
    twoWithins: "This `then` or `near` already has a `within`.",
    keepOneWithin: "Keep one of the two.",
    badDistance: ({ least }: { least: number }) => `The distance must be a whole number, ${least} or more.`,
    writeDistance: "Write `within 0 words` for side by side, or `within 1 sentence` for the same sentence.",
    valueInPhrase: "A phrase is made of quoted words and lists. It cannot hold a value of the row.",
    testApart: "Test the value on its own, and join the two tests with `and`.",
    onlyWords: ({ word }: Word) => `\`${word}\` takes only quoted words, or a list of them.`,
    writeUnits: 'Write the units alone, as in `amount of ("mg", "ml")`.',
    writeWord: 'Write the word alone, as in `forms of "refund"`.',
    numberInUnit: ({ word }: Word) =>
      `The unit ${word} starts with a number, but \`amount of\` finds the number itself.`,
    noForms: "Only English words have forms, so `forms of` adds nothing here.",
    removeForms: "Remove `forms of`.",
    notForTest: ({ word }: Word) =>
      `\`${word}\` does not look for words in a text, so it takes no phrase and no \`except\`.`,
    useMentions: "To look for words, write `mentions`.",
    notAValue: "A phrase is looked for in a text. It has no value to compare or compute with.",
    takeAmount:
      'For the value of an amount, write `first amount of "$"`, or test them all with `any amount of "$" > 500`.',
    phraseAsName: ({ list }: { list: string }) =>
      `The list \`${list}\` holds a phrase, and a card type or a tool has a plain name.`,
    tooLarge: ({ limit }: { limit: number }) =>
      `With its lists spelt out, this phrase has more than ${limit} parts.`,
    simplify: "Split it into several shorter phrases.",
    idleException: "This exception holds none of the terms before it, so it sets nothing aside.",
  },
  {
    mixed: "这里混用了 `然后` 和 `靠近`，看不出哪些词是一组。",
    addBrackets: ({ bracketed }) => `请加上括号，如 \`${bracketed}\`。`,
    strayWithin: "`限` 说的是两个词最多隔多远，而这里只有一个词。",
    joinTwo: '请先把两个词连起来，如 `"马上" 然后 "退款" 限 6 字`。',
    twoWithins: "这个 `然后` 或 `靠近` 已经有一个 `限` 了。",
    keepOneWithin: "请只保留其中一个。",
    badDistance: ({ least }) => `距离必须是不小于 ${least} 的整数。`,
    writeDistance: "紧挨着写 `限 0 字`，同一句话写 `限 1 句`。",
    valueInPhrase: "短语由带引号的词和词表组成，不能包含日志里的值。",
    testApart: "请单独检验这个值，再用 `且` 把两个检验连起来。",
    onlyWords: ({ word }) => `\`${word}\` 后面只能是带引号的词，或由这样的词组成的词表。`,
    writeUnits: '请只写单位，如 `若干 ("毫克"、"毫升")`。',
    writeWord: "请只写这个单词本身。",
    numberInUnit: ({ word }) => `单位 ${word} 以数字开头，而 \`若干\` 自己会找前面的数。`,
    noForms: "只有英文单词才有词形变化，`各种形式的` 在这里不起作用。",
    removeForms: "请删掉 `各种形式的`。",
    notForTest: ({ word }) => `\`${word}\` 不是在文字里找词，所以后面不能写短语或 \`除了\`。`,
    useMentions: "要找词，请写 `提到`。",
    notAValue: "短语是用来在文字里查找的，没有可以比较或计算的值。",
    takeAmount: '要取数额的值，请写 `第一个 若干 "元"`；要逐个比较，请写 `任一 若干 "元" 大于 500`。',
    phraseAsName: ({ list }) => `词表 \`${list}\` 里有短语，而卡片类型和工具只有普通的名字。`,
    tooLarge: ({ limit }) => `把词表展开后，这个短语有 ${limit} 个以上的部分。`,
    simplify: "请把它拆成几个较短的短语。",
    idleException: "这个例外不含它前面的任何词，所以不起作用。",
  },
);
