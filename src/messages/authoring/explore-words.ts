import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

/** The headings and notes of `explore`, in the terminal, on its page and in the studio. */
export const EXPLORE_WORDS = translations(
  {
    title: "What is in this log",
    size: (rows: number, topics: number) => `${counted(rows, "row")}, ${counted(topics, "topic")}`,
    noVerdicts: "Nothing here is a verdict. Add a rule for what you do not want, and Rubric will check it.",
    topics: "What users ask",
    sayings: "What the agent keeps saying",
    oddities: "What is odd",
    thanks: "Thanks and goodbyes",
    looking: "Looking through the log…",
    nothing: "Nothing was found.",
    withoutTopic: (rows: number) => `In no topic: ${counted(rows, "row")}.`,
    moreTopics: (topics: number, rows: number) =>
      `And ${counted(topics, "more topic")}, with ${counted(rows, "row")}.`,
    untouched: "not covered",
    untouchedNote: (topics: number, observations: number) =>
      `Your intents and rules leave ${counted(topics, "topic")} and ${counted(observations, "observation")} mostly untouched. These are marked “not covered”.`,
    touched: (rows: number) => `Your intents and rules deal with ${whole(rows)} of these rows.`,
    onlyUntouched: "Only what is not covered",
    intent: "An intent for this topic",
    intentFit: (recall: string, precision: string) =>
      `It finds about ${recall} of the topic’s questions, and ${precision} of what it finds is in the topic.`,
    rule: "If you do not want this",
    copy: "Copy",
    copied: "Copied",
    add: "Add to the rules",
    added: "Added",
    user: "User",
    agent: "Agent",
    shownRows: (shown: number, rows: number) => `${whole(shown)} of ${counted(rows, "row")}`,
    moreRows: "More rows",
    moreTopicsButton: (topics: number) => `Show all ${whole(topics)} topics`,
    seeMore: "For the rows, and for intents and rules ready to add, give --out FOLDER.",
    page: (path: string) => `The rows, with intents and rules ready to add: ${path}`,
    table: (path: string) => `Every row’s topic and observations: ${path}`,
    havePolicy: "Have a written policy? Choose it to draft rules from it",
    policyHint: "Word, Markdown or text. It is copied beside the rules, and sent nowhere.",
    drafted: (checks: number, clauses: number) =>
      `Added ${counted(checks, "check")} and ${counted(clauses, "judge clause")}. Delete those that you do not want, then save.`,
    separator: "; ",
  },
  {
    title: "这份日志里有什么",
    size: (rows, topics) => `${whole(rows)} 行，${whole(topics)} 个话题`,
    noVerdicts: "这些都不是判定结果。不希望出现的情况，把它加成规则，Rubric 就会检查。",
    topics: "用户在问什么",
    sayings: "智能体常说什么",
    oddities: "哪些地方不对劲",
    thanks: "道谢和告别",
    looking: "正在分析日志…",
    nothing: "没有发现。",
    withoutTopic: (rows) => `有 ${whole(rows)} 行不属于任何话题。`,
    moreTopics: (topics, rows) => `另有 ${whole(topics)} 个话题，共 ${whole(rows)} 行。`,
    untouched: "未覆盖",
    untouchedNote: (topics, observations) =>
      `有 ${whole(topics)} 个话题和 ${whole(observations)} 种现象，现有的意图和规则基本没有涉及，已标为“未覆盖”。`,
    touched: (rows) => `其中 ${whole(rows)} 行已有意图或规则涉及。`,
    onlyUntouched: "只看未覆盖的",
    intent: "这个话题的意图",
    intentFit: (recall, precision) =>
      `它能找出这个话题约 ${recall} 的提问；找出的提问中有 ${precision} 属于这个话题。`,
    rule: "如果不希望出现这种情况",
    copy: "复制",
    copied: "已复制",
    add: "加入规则文件",
    added: "已加入",
    user: "用户",
    agent: "智能体",
    shownRows: (shown, rows) => `共 ${whole(rows)} 行，显示 ${whole(shown)} 行`,
    moreRows: "更多行",
    moreTopicsButton: (topics) => `显示全部 ${whole(topics)} 个话题`,
    seeMore: "要查看具体的行，以及可以直接添加的意图和规则，请加上 --out 文件夹。",
    page: (path) => `具体的行，以及可以直接添加的意图和规则：${path}`,
    table: (path) => `每一行的话题和现象：${path}`,
    havePolicy: "有书面制度吗？选择文件，据此起草规则",
    policyHint: "Word、Markdown 或纯文本。文件会复制到规则旁边，不会发往别处。",
    drafted: (checks, clauses) =>
      `已加入 ${whole(checks)} 项检查和 ${whole(clauses)} 条裁判条款。删掉不需要的，再保存。`,
    separator: "；",
  },
);

export type ExploreWords = typeof EXPLORE_WORDS.en;
