import type { Keyword } from "./keyword.ts";

/** The keywords inside a statement. Nouns and operators have their spellings in their own tables. */
export const INNER_WORDS: Keyword[] = [
  { en: "version", zh: ["版本"] },
  { en: "from", zh: ["来自", "取自"] },
  { en: "because", zh: ["因为", "原因"] },
  {
    en: "except",
    zh: ["除了", "排除"],
    help: {
      en: "The phrases in which a term is innocent.",
      zh: "不算违规的说法：词出现在这些说法里就不算。",
    },
  },
  { en: "turns", zh: ["轮"] },
  { en: "to", zh: ["到", "至"] },
  { en: "cap", zh: ["封顶"] },
  { en: "costs", zh: ["扣分", "扣"] },
  {
    en: "conversation",
    zh: ["会话", "对话"],
    help: {
      en: "In a conversation rule, shows the judge every turn. `using calls` adds the calls and their results.",
      zh: "用在会话规则里，把所有轮次都交给裁判。加上 `依据 调用`，裁判还能看到工具调用及其结果。",
    },
  },
  {
    en: "visible",
    zh: ["可见"],
    help: { en: "What the user saw is enough to decide it.", zh: "凭用户看到的内容就能判断。" },
  },
  {
    en: "internal",
    zh: ["内部"],
    help: {
      en: "It is about what happened behind the scenes, so it needs `using`.",
      zh: "涉及幕后发生的事，所以需要 `依据`。",
    },
  },
  {
    en: "never",
    zh: ["不得", "不能", "从不", "绝不"],
    help: { en: "The statement must be false.", zh: "这句话必须为假。" },
  },
  {
    en: "using",
    zh: ["依据", "根据", "参考"],
    help: {
      en: "What else the judge is shown. A row that lacks it is NOT_APPLICABLE.",
      zh: "还要给裁判模型看什么。缺少它的行记为不适用。",
    },
  },
  { en: "file", zh: ["文件"] },
  {
    en: "examples",
    zh: ["范例", "示例"],
    help: {
      en: "Shows the judge this rule's examples, as worked cases.",
      zh: "把这条规则的示例作为范例给裁判模型看。",
    },
  },
  {
    en: "redline",
    zh: ["红线"],
    help: { en: "A row that breaks it fails, whatever else it does.", zh: "只要触犯，该行就不通过。" },
  },
  {
    en: "major",
    zh: ["严重", "重要"],
    help: { en: "Costs 2 points by default, which fails the row.", zh: "默认扣 2 分，该行因此不通过。" },
  },
  { en: "minor", zh: ["轻微", "次要"], help: { en: "Costs 1 point by default.", zh: "默认扣 1 分。" } },
  {
    en: "note",
    zh: ["提示", "备注"],
    help: { en: "Is reported, and costs nothing.", zh: "写入报告，但不扣分。" },
  },
  {
    en: "fails",
    zh: ["不通过", "失败", "违规", "不合格"],
    help: { en: "The rule must fail on this example.", zh: "这个示例应当违反规则。" },
  },
  {
    en: "passes",
    zh: ["通过", "合格"],
    help: { en: "The rule must pass on this example.", zh: "这个示例应当遵守规则。" },
  },
  {
    en: "skips",
    zh: ["跳过", "不适用"],
    help: {
      en: "The rule must leave this example out, or be NOT_APPLICABLE.",
      zh: "规则应当不适用于这个示例。",
    },
  },
  { en: "returns", zh: ["返回"], help: { en: "What the tool gave back.", zh: "示例中这次调用返回的内容。" } },
  {
    en: "and",
    zh: ["且", "并且", "而且", "同时"],
    help: { en: "Both hold. To mix it with `or`, use brackets.", zh: "两边都成立。与 `或` 混用时要加括号。" },
  },
  {
    en: "or",
    zh: ["或", "或者"],
    help: {
      en: "At least one holds. To mix it with `and`, use brackets.",
      zh: "至少一边成立。与 `且` 混用时要加括号。",
    },
  },
  {
    en: "not",
    zh: ["并非", "非", "不是", "不"],
    help: { en: "The condition next to it does not hold.", zh: "后面的条件不成立。" },
  },
  {
    en: "any",
    zh: ["任一", "任何", "任意", "任意一个", "任何一个", "有", "出现"],
    help: { en: "At least one of them.", zh: "至少有一个。" },
  },
  {
    en: "every",
    zh: ["每个", "每一个", "所有", "全部", "每"],
    help: { en: "All of them. It holds when there are none.", zh: "每一个。一个都没有时也成立。" },
  },
  { en: "no", zh: ["没有", "无"], help: { en: "None of them.", zh: "一个都没有。" } },
  {
    en: "any of",
    zh: ["以下任一", "任一", "任何", "任意", "任意一个", "任何一个"],
    help: { en: "At least one of these terms.", zh: "这些词至少有一个。" },
  },
  {
    en: "all of",
    zh: ["以下全部", "全部", "所有"],
    help: { en: "Every one of these terms.", zh: "这些词每一个都要有。" },
  },
  {
    en: "earlier",
    zh: ["此前", "之前", "此前的", "之前的"],
    help: {
      en: "From the turns before this one, up to 200. Inside a `where` on calls, before that call.",
      zh: "此前各轮中的，最多 200 轮。在调用的 `满足` 里，指该调用之前的。",
    },
  },
  {
    en: "previous",
    zh: ["上一轮", "上一轮的", "上轮"],
    help: { en: "From the turn just before this one.", zh: "上一轮中的。" },
  },
  {
    en: "where",
    zh: ["满足", "其中"],
    help: {
      en: "Narrows the items to those for which the condition in brackets holds.",
      zh: "只留下满足括号中条件的那些。",
    },
  },
  {
    en: "count of",
    zh: ["数量", "的数量", "个数", "的个数", "次数", "的次数", "数", "计数"],
    help: {
      en: 'How many there are: `count of cards`, `count of words in answer`, `count of "!" in answer`.',
      zh: '有多少个：`卡片 数量`、`回答 中的 字 数量`、`回答 中的 "！" 数量`。',
    },
  },
  {
    en: "in",
    zh: ["中的", "里的", "中", "里", "的", "位于"],
    help: {
      en: "The text that the pieces or terms are taken from.",
      zh: "这些片段或词取自哪段文字：`回答 中的 链接`。",
    },
  },
  { en: "with same", zh: ["针对同一", "针对相同的"] },
];
