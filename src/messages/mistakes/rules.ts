import { oneOf, oneOfInChinese } from "../phrasing.ts";
import { topic } from "../topic.ts";

/** Mistakes in rules, their judge clauses and their examples. */
export const ruleMistakes = topic(
  "ruleMistakes",
  {
    checksNothing: ({ id }: { id: string }) => `The rule \`${id}\` checks nothing.`,
    addCheck: "Add a line that starts with `require`, `forbid` or `judge`.",
    changesNothing: "This `adjust` changes nothing.",
    addChange: "Under it, write `severity`, `cap`, `for`, `except` or `advice`.",
    useItsFile: "Take in the file that declares it with `use`.",
    stopCannotHave: ({ line }: { line: string }) =>
      `A stop rule is tried before intents and the judge, so it cannot have \`${line}\`.`,
    removeLineOrStop: "Remove this line, or `stop`.",
    declareIntent: ({ name }: { name: string }) => `Declare it with \`intent ${name}\`.`,
    chooseIntent: ({ name, known }: { name: string; known: string[] }) =>
      `Choose ${oneOf(known)}, or declare it with \`intent ${name}\`.`,
    noMark: "A judge clause must say whether it is `visible` or `internal`.",
    addMark: ({ part }: { part: string }) =>
      `Write \`judge visible ${part}\` if what the user saw settles it, or \`judge internal ${part}\` with \`using\` if it is about what happened behind the scenes.`,
    emptyClause: "The judge is given nothing to decide.",
    writeStatement: "Write the statement that must be true.",
    noSource: "An internal clause without `using` is always NOT_APPLICABLE.",
    addSource: 'Say where the log shows it: `using column "NAME"`, `using calls` or `using reference`.',
    unnamedColumn: "This column has no name.",
    nameColumn: "Write its header between the quotes.",
    exampleHas: ({ line, name }: { line: string; name: string }) =>
      `This example already has \`${[line, name].join(" ").trim()}\`.`,
    keepOneOrSplit: "Keep one of the two, or start another example.",
    notTools: ({ problem }: { problem: string }) => `This text does not hold tool definitions. ${problem}`,
    nameToolsFile: "To name a file of them, write `tools from`.",
    badArguments: "The arguments of an expected call must be a JSON object.",
    writeObject: 'Write them like `"""{"id": 7}"""`.',
  },
  {
    checksNothing: ({ id }) => `规则 \`${id}\` 什么也没有检查。`,
    addCheck: "请加上以 `必须`、`禁止` 或 `裁判` 开头的一行。",
    changesNothing: "这个 `调整` 什么也没有改。",
    addChange: "请在它下面写 `级别`、`封顶`、`适用于`、`不适用于` 或 `建议`。",
    useItsFile: "请用 `引入` 引入定义它的文件。",
    stopCannotHave: ({ line }) => `带 \`终止\` 的规则先于意图和裁判执行，所以不能有 \`${line}\`。`,
    removeLineOrStop: "请删掉这一行，或删掉 `终止`。",
    declareIntent: ({ name }) => `请用 \`意图 ${name}\` 定义它。`,
    chooseIntent: ({ name, known }) => `请改用 ${oneOfInChinese(known)}，或用 \`意图 ${name}\` 定义它。`,
    noMark: "`裁判` 后面要写明 `可见` 还是 `内部`。",
    addMark: ({ part }) =>
      `凭用户看到的内容就能判断，请写 \`裁判 可见 ${part}\`；涉及幕后发生的事，请写 \`裁判 内部 ${part}\`，并加上 \`依据\`。`,
    emptyClause: "没有写要裁判判断什么。",
    writeStatement: "请写一句必须成立的话。",
    noSource: "`裁判 内部` 如果没有 `依据`，结果永远是“不适用”。",
    addSource: '请说明日志的哪里能看到它：`依据 列 "列名"`、`依据 调用` 或 `依据 参考答案`。',
    unnamedColumn: "没有写列名。",
    nameColumn: "请在引号里写上这一列的表头。",
    exampleHas: ({ line, name }) => `这个示例已经有 \`${[line, name].join(" ").trim()}\` 了。`,
    keepOneOrSplit: "两处只保留一处，或另写一个示例。",
    notTools: ({ problem }) => `这段文字不是工具定义。${problem}`,
    nameToolsFile: "要指定工具定义文件，请写 `工具来自`。",
    badArguments: "预期调用的参数必须是一个 JSON 对象。",
    writeObject: '请写成 `"""{"id": 7}"""` 这样。',
  },
);
