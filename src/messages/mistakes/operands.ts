import { topic } from "../topic.ts";

/** Mistakes in naming what a condition looks at. Each is followed by its remedy. */
export const operandMistakes = topic(
  "operandMistakes",
  {
    cannotFollow: ({ noun, word }: { noun: string; word: string }) =>
      `\`${noun}\` cannot follow \`${word}\`.`,
    writePieceIn: ({ piece, word }: { piece: string; word: string }) =>
      `Write \`${piece} in ${word} answer\`.`,
    removeThisWord: "Remove this word.",
    cannotPick: ({ noun }: { noun: string }) => `Nothing can choose among \`${noun}\` in this way.`,
    writeTestAfter: ({ noun }: { noun: string }) =>
      `To look for words, write a test after it, as in \`${noun} mentions "…"\`.`,
    noFields: ({ noun }: { noun: string }) => `\`${noun}\` is plain text and has no fields.`,
    removePath: "Remove the dot and what follows it.",
    notPiece: ({ noun }: { noun: string }) => `\`${noun}\` is not a piece of a text.`,
    removeIn: "Remove `in` and what follows it.",
    itemOutsideWhere: "`item` means something only inside `where`.",
    writeItemInWhere: "Write it like `any card.items where (item.price > 500)`.",
    unnamedColumn: "This column has no name.",
    writeHeader: "Write its header between the quotes.",
    notUnderstood: ({ word }: { word: string }) => `\`${word}\` is not understood here.`,
    removeIt: "Remove it.",
    unknownClass: ({ name }: { name: string }) => `There is no class of fault called \`${name}\`.`,
    questionsAreNoCard: "The suggested questions are not a card.",
    writeQuestions: "Write `any question` or `count of questions`.",
    patternAsName: ({ list }: { list: string }) =>
      `The list \`${list}\` holds a pattern, which cannot name a card type or a tool.`,
    listNames: "List the names in full.",
    unknownFaultField: ({ name }: { name: string }) => `A fault has no field \`${name}\`.`,
    quoteWord: ({ text }: { text: string }) => `To mean the word itself, put it in quotes: \`${text}\`.`,
    keywordWins: ({ word }: { word: string }) =>
      `\`${word}\` is read as the keyword here, not as your list of that name.`,
    renameList: "Give the list another name.",
    onlyOneToCount: ({ noun }: { noun: string }) => `There is only one \`${noun}\` to count.`,
    sayWhatToCount: ({ noun }: { noun: string }) =>
      `Say what to count in it, as in \`count of characters in ${noun}\`.`,
  },
  {
    cannotFollow: ({ noun, word }) => `\`${noun}\` 不能跟在 \`${word}\` 后面。`,
    writePieceIn: ({ piece, word }) => `请写 \`${word} 回答 中的 ${piece}\`。`,
    removeThisWord: "请删掉这个词。",
    cannotPick: ({ noun }) => `\`${noun}\` 不能这样挑选。`,
    writeTestAfter: ({ noun }) => `要查找词语，请在它后面写判断，例如 \`${noun} 提到 "…"\`。`,
    noFields: ({ noun }) => `\`${noun}\` 是纯文本，没有字段。`,
    removePath: "请删掉点号和它后面的内容。",
    notPiece: ({ noun }) => `\`${noun}\` 不是从文本里切出来的片段。`,
    removeIn: "请删掉 `中的` 和它后面的内容。",
    itemOutsideWhere: "`该项` 只有写在 `满足` 里才有意义。",
    writeItemInWhere: "请仿照 `任一 卡片.商品 满足 (该项.价格 大于 500)` 来写。",
    unnamedColumn: "这一列没有名字。",
    writeHeader: "请在引号里写上它的表头。",
    notUnderstood: ({ word }) => `这里无法理解 \`${word}\`。`,
    removeIt: "请删掉它。",
    unknownClass: ({ name }) => `没有名为 \`${name}\` 的调用错误类别。`,
    questionsAreNoCard: "推荐问题不是卡片。",
    writeQuestions: "请写 `任一 推荐问题` 或 `推荐问题 数量`。",
    patternAsName: ({ list }) => `词表 \`${list}\` 里有正则表达式，不能用来指定卡片类型或工具。`,
    listNames: "请列出完整的名称。",
    unknownFaultField: ({ name }) => `调用错误没有 \`${name}\` 这个字段。`,
    quoteWord: ({ text }) => `如果指的是这个词本身，请加上引号：\`${text}\`。`,
    keywordWins: ({ word }) => `这里的 \`${word}\` 会被当作关键字，而不是同名的词表。`,
    renameList: "请给词表换个名字。",
    onlyOneToCount: ({ noun }) => `\`${noun}\` 只有一个，没有什么可数的。`,
    sayWhatToCount: ({ noun }) => `请写明要数其中的什么，例如 \`${noun} 中的 字符 数量\`。`,
  },
);
