import { topic } from "../topic.ts";

type Name = { name: string };

/** What kind of value something is, as part of a sentence. */
export const valueTypes = topic(
  "valueTypes",
  {
    number: "a number",
    time: "a date",
    duration: "a length of time",
    text: "a text",
    items: "a whole card, call or step",
    logged: "a value from the log",
  },
  {
    number: "数字",
    time: "日期",
    duration: "时长",
    text: "文字",
    items: "整个卡片、调用或步骤",
    logged: "日志里的值",
  },
);

/** Mistakes in naming values, in arithmetic and in tables. Each is followed by its remedy. */
export const valueMistakes = topic(
  "valueMistakes",
  {
    unknownValue: ({ name }: Name) => `This rule has no value called \`${name}\`.`,
    declareValue: ({ name }: Name) => `Name it in this rule, with \`let ${name} be …\`.`,
    listIsNoValue: ({ name }: Name) =>
      `\`${name}\` is a list of terms. Write it after a test, as in \`answer mentions ${name}\`.`,
    nameTaken: ({ name }: Name) => `The name \`${name}\` already means something else here.`,
    chooseAnother: "Choose another name.",
    cycle: ({ name }: Name) => `The value \`${name}\` is defined by itself.`,
    writeItOut: "Work it out from other values.",
    unused: ({ name }: Name) => `Nothing uses the value \`${name}\`.`,
    useOrRemove: "Use it in a check, or remove this line.",
    severalItems: "A row can have several of these, and a name stands for one.",
    chooseOne: "Put `first` or `last` before it, or try them one by one with `each`.",
    onlyOne: ({ text }: { text: string }) => `There is only one \`${text}\`.`,
    writeSeveral: "Write something that a row can have several of, such as `call` or `card.items`.",
    oneValue: "This is one value, so it takes no `any`, `every` or `no`.",
    useEach:
      "Remove that word. To work it out for every call or card, start the rule with a line such as `each call`.",
    severalInBrackets: "These brackets hold several values where one is needed.",
    summarize: "Put `sum of`, `smallest of` or `largest of` before them, or keep one.",
    patternAsValue: "A pattern is no value to work with.",
    writeValue: "Write a number, a date or a value of the row.",
    cannotCompute: ({ left, sign, right }: { left: string; sign: string; right: string }) =>
      `\`${sign}\` cannot join ${left} and ${right}.`,
    cannotSummarize: ({ word, types }: { word: string; types: string[] }) =>
      `\`${word}\` cannot be taken of ${types.join(" and ")}.`,
    cannotCompare: ({ left, right }: { left: string; right: string }) =>
      `This compares ${left} with ${right}.`,
    addUnit: "Give the number a unit, as in `7 days`. For a number from the log, write `* 1 day` after it.",
    takeNumber: "Take the number or date out of it first, as in `first number in answer` or `call.amount`.",
    useDuration: "Add a length of time to a date, as in `+ 7 days`, or subtract one date from another.",
    useAlike:
      'Use values of one kind: numbers, dates such as `"2026-01-31"`, or lengths of time such as `7 days`.',
    dividesByZero: "This divides by zero.",
    mendDivisor: "Divide by another number.",
    badTime: "This is not a date or a time.",
    writeTime: 'Write it like `"2026-01-31 09:30"`.',
    declareTable: ({ name }: Name) => `Declare it with \`table ${name} from "FILE"\`.`,
    wrongKeyCount: ({ name, count }: Name & { count: number }) =>
      `The table \`${name}\` takes ${count} ${count === 1 ? "key" : "keys"}.`,
    giveKeys: ({ columns }: { columns: string[] }) =>
      `Give a value for each of its columns but the last, in this order: ${columns.join(", ")}.`,
    notTable: "This file is not a table with a header, at least two columns and at least one row.",
    writeTable:
      "Give it a header row. Put the keys in the first columns, and the value to look up in the last.",
    badRow: ({ line }: { line: number }) =>
      `Line ${line} of this table does not fit its header, or has an empty cell.`,
    mendRow: "Fill in one cell for each column.",
    repeatedKeys: ({ first, line }: { first: number; line: number }) =>
      `Lines ${first} and ${line} of this table have the same keys.`,
    keepOneRow: "Keep one of the two, or add a column that tells them apart.",
  },
  {
    unknownValue: ({ name }) => `这条规则里没有名为 \`${name}\` 的值。`,
    declareValue: ({ name }) => `请在这条规则里用 \`设 ${name} 为 …\` 给它起名。`,
    listIsNoValue: ({ name }) => `\`${name}\` 是词表，请写在检验后面，例如 \`回答 提到 ${name}\`。`,
    nameTaken: ({ name }) => `\`${name}\` 这个名字在这里已经有别的意思了。`,
    chooseAnother: "请换一个名字。",
    cycle: ({ name }) => `\`${name}\` 的定义里用到了它自己。`,
    writeItOut: "请用别的值算出它。",
    unused: ({ name }) => `没有任何地方用到 \`${name}\`。`,
    useOrRemove: "请在检查里用上它，或删掉这一行。",
    severalItems: "一行里可能有好几个，而一个名字只能代表一个。",
    chooseOne: "请在前面加上 `第一个` 或 `最后一个`，或用 `逐个` 一个个检查。",
    onlyOne: ({ text }) => `\`${text}\` 只有一个。`,
    writeSeveral: "请写一行里可能有好几个的东西，例如 `调用` 或 `卡片.商品`。",
    oneValue: "这只是一个值，前面不能用 `任一`、`每个` 或 `没有`。",
    useEach: "请删掉这个词。要对每次调用或每张卡片分别计算，请在规则里加一行，例如 `逐个 调用`。",
    severalInBrackets: "这里只需要一个值，括号里却有好几个。",
    summarize: "请在括号前加上 `合计`、`最小值` 或 `最大值`，或只留一个。",
    patternAsValue: "正则表达式不能参与计算。",
    writeValue: "请写数字、日期或这一行里的某个值。",
    cannotCompute: ({ left, sign, right }) => `${left}和${right}不能用 \`${sign}\` 计算。`,
    cannotSummarize: ({ word, types }) => `\`${word}\` 不能用于${types.join("和")}。`,
    cannotCompare: ({ left, right }) => `这是在拿${left}和${right}比较。`,
    addUnit: "请给数字加上单位，例如 `7 天`。日志里的数字，请在后面写 `* 1 天`。",
    takeNumber: "请先从中取出数字或日期，例如 `第一个 回答 中的 数字` 或 `调用.金额`。",
    useDuration: "日期可以加减时长，例如 `+ 7 天`；两个日期可以相减。",
    useAlike: '请使用同一类的值：数字、`"2026-01-31"` 这样的日期，或 `7 天` 这样的时长。',
    dividesByZero: "这里除以了零。",
    mendDivisor: "请换一个除数。",
    badTime: "这不是日期或时间。",
    writeTime: '请仿照 `"2026-01-31 09:30"` 来写。',
    declareTable: ({ name }) => `请用 \`表格 ${name} 来自 "文件"\` 声明它。`,
    wrongKeyCount: ({ name, count }) => `表格 \`${name}\` 需要 ${count} 个键。`,
    giveKeys: ({ columns }) => `除最后一列外，请按这个顺序给每一列一个值：${columns.join("、")}。`,
    notTable: "这个文件不是表格：它需要有表头、至少两列、至少一行数据。",
    writeTable: "请加上表头，把键放在前几列，要查的值放在最后一列。",
    badRow: ({ line }) => `表格第 ${line} 行和表头对不上，或有空的单元格。`,
    mendRow: "请给每一列都填上一个单元格。",
    repeatedKeys: ({ first, line }) => `表格第 ${first} 行和第 ${line} 行的键相同。`,
    keepOneRow: "请只留其中一行，或加一列把它们区分开。",
  },
);
