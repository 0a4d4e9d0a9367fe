import type { Keyword } from "./keyword.ts";

/** The keywords that begin a statement. */
export const STATEMENT_STARTS: Keyword[] = [
  {
    en: "ruleset",
    zh: ["规则集"],
    help: {
      en: 'Names the ruleset: `ruleset "NAME" version "1.0"`.',
      zh: '给规则集起名：`规则集 "名称" 版本 "1.0"`。',
    },
  },
  {
    en: "use",
    zh: ["引入", "导入", "使用"],
    help: {
      en: 'Takes in another file: `use "./shared.rubric"` or `use "std/output"`.',
      zh: '引入另一个文件：`引入 "共用.rubric"`，或 `引入 "标准输出"`。',
    },
  },
  {
    en: "words",
    zh: ["词表", "词库", "关键词"],
    declares: true,
    help: {
      en: 'A list of terms: `words NAME: "a", "b"` or `words NAME from "FILE"`. `except` sets innocent phrases aside.',
      zh: '一组词：`词表 名字："甲"、"乙"`，或 `词表 名字 来自 "文件"`。`除了` 排除正常的说法。',
    },
  },
  {
    en: "condition",
    zh: ["条件"],
    declares: true,
    help: {
      en: "Names a condition, to say it once: `condition NAME: …`.",
      zh: "给条件起个名字，只需写一次：`条件 名字：…`。",
    },
  },
  {
    en: "intent",
    zh: ["意图"],
    help: {
      en: "A kind of request. Rules choose intents with `for` and `except`.",
      zh: "一类用户请求。规则用 `适用于` 和 `不适用于` 选择意图。",
    },
  },
  {
    en: "rule",
    zh: ["规则"],
    help: { en: "Something that each row must keep to.", zh: "每一行都必须遵守的要求。" },
  },
  {
    en: "question rule",
    zh: ["推荐问题规则"],
    help: {
      en: "A rule on suggested questions alone. By default it costs nothing.",
      zh: "只检查推荐问题的规则，默认不扣分。",
    },
  },
  {
    en: "conversation rule",
    zh: ["会话规则", "对话规则"],
    help: {
      en: "A rule that is graded once for a whole conversation. `any answer` and `count of calls` go over all its turns.",
      zh: "对整个会话只评一次的规则。回答、调用等都取自会话的所有轮次。",
    },
  },
  {
    en: "adjust",
    zh: ["调整", "修改"],
    help: {
      en: "Changes the severity, cap, intents or advice of a rule from another file.",
      zh: "修改另一个文件中某条规则的级别、封顶分、意图或建议。",
    },
  },
  {
    en: "disable",
    zh: ["停用", "禁用"],
    help: { en: "Switches off a rule from another file.", zh: "停用另一个文件中的某条规则。" },
  },
  {
    en: "tools from",
    zh: ["工具来自"],
    help: { en: "The file of the agent's tool definitions.", zh: "智能体的工具定义文件。" },
  },
  {
    en: "policy from",
    zh: ["制度来自", "政策来自"],
    help: {
      en: "The written policy that the rules quote with `cites`: Markdown, text or Word.",
      zh: "规则用 `引用` 来引述的书面制度：Markdown、纯文本或 Word 文件。",
    },
  },
  {
    en: "match any script",
    zh: ["繁简通用", "不分繁简"],
    help: {
      en: "Makes traditional and simplified Chinese characters alike in every term.",
      zh: "让所有词语不区分繁体字和简体字。",
    },
  },
  {
    en: "scoring",
    zh: ["评分", "计分"],
    help: { en: "Sets the scale, the pass mark and the costs.", zh: "设定分数范围、及格线和扣分。" },
  },
  {
    en: "means",
    zh: ["含义", "意思是", "描述"],
    help: {
      en: "Describes the intent, so that the judge can choose it.",
      zh: "描述这个意图，供裁判模型选择。",
    },
  },
  {
    en: "also",
    zh: ["别名", "又称", "也叫"],
    help: {
      en: "Other spellings of the intent in the log's intent column.",
      zh: "这个意图在日志意图列中的其他写法。",
    },
  },
  {
    en: "continues",
    zh: ["延续", "持续"],
    help: {
      en: "Its `when` is also tried on this many turns before.",
      zh: "它的 `当` 条件也会在此前这么多轮上尝试。",
    },
  },
  {
    en: "when",
    zh: ["当", "如果", "若"],
    help: { en: "Applies only to the rows where this holds.", zh: "只适用于满足这个条件的行。" },
  },
  {
    en: "for",
    zh: ["适用于", "适用", "用于"],
    help: { en: "The intents that the rule covers.", zh: "这条规则适用的意图。" },
  },
  {
    en: "except",
    zh: ["不适用于", "不适用", "除了"],
    help: { en: "The intents that the rule leaves out.", zh: "这条规则不适用的意图。" },
  },
  {
    en: "require",
    zh: ["必须", "要求", "应当", "应该", "需要"],
    help: { en: "The rule fails where this is false.", zh: "条件不成立，规则就不通过。" },
  },
  {
    en: "forbid",
    zh: ["禁止", "不得", "不能", "不许", "不准", "不要", "不允许", "不可以", "严禁"],
    help: { en: "The rule fails where this is true.", zh: "条件成立，规则就不通过。" },
  },
  {
    en: "judge",
    zh: ["裁判", "判断", "评判"],
    help: {
      en: "A statement for a model to decide. It must be true, or with `never`, false.",
      zh: "交给模型判断的一句话。它必须为真；加上 `不得` 则必须为假。",
    },
  },
  {
    en: "severity",
    zh: ["级别", "等级", "严重程度", "严重级别"],
    help: {
      en: "How much a failure matters: `redline`, `major`, `minor` or `note`.",
      zh: "违反后有多严重：`红线`、`严重`、`轻微` 或 `提示`。",
    },
  },
  {
    en: "cap",
    zh: ["封顶", "封顶分", "最高分"],
    help: { en: "A row that fails the rule scores at most this.", zh: "违反这条规则的行最多得这么多分。" },
  },
  {
    en: "stop",
    zh: ["终止", "停止"],
    help: {
      en: "For rows with no answer worth grading: if it fails, no model is asked.",
      zh: "用于不值得评分的回答：它不通过，就不再调用模型。",
    },
  },
  {
    en: "advice",
    zh: ["建议"],
    help: {
      en: "What to do about a failure. It is shown with the cluster.",
      zh: "违反后该怎么办，会随问题簇一起显示。",
    },
  },
  {
    en: "cites",
    zh: ["引用", "出自"],
    help: {
      en: "The words of the policy that the rule is for. It is a mistake once the policy no longer holds them.",
      zh: "这条规则依据的制度原文。制度里不再有这段话时，会报错。",
    },
  },
  {
    en: "example",
    zh: ["示例", "例子", "举例", "例如"],
    help: {
      en: "A test of the rule, run by `rubric test`: `example fails`, `passes` or `skips`.",
      zh: "规则的测试：`示例 不通过`、`示例 通过` 或 `示例 跳过`。",
    },
  },
  { en: "tools", zh: ["工具", "工具定义"] },
  { en: "expected", zh: ["预期", "期望"] },
  {
    en: "no calls",
    zh: ["没有调用", "无调用"],
    help: { en: "The example's log shows that no tool was called.", zh: "示例的这一轮没有调用任何工具。" },
  },
  {
    en: "turn is not last",
    zh: ["本轮不是最后一轮"],
    help: {
      en: "The example's conversation goes on after this turn.",
      zh: "示例的会话在这一轮之后还会继续。",
    },
  },
  {
    en: "scale",
    zh: ["分数范围", "分值", "分数"],
    help: { en: "The lowest and highest score: `scale 1 to 5`.", zh: "最低分和最高分：`分数范围 1 到 5`。" },
  },
  {
    en: "pass at",
    zh: ["及格线", "及格分", "及格"],
    help: { en: "The lowest score that passes.", zh: "及格的最低分。" },
  },
  {
    en: "redline cap",
    zh: ["红线封顶"],
    help: { en: "The highest score of a row that breaks a redline.", zh: "触犯红线的行最多得几分。" },
  },
  {
    en: "major costs",
    zh: ["严重扣分"],
    help: { en: "What each failed major rule takes off the score.", zh: "违反一条严重规则扣几分。" },
  },
  {
    en: "minor costs",
    zh: ["轻微扣分"],
    help: { en: "What each failed minor rule takes off the score.", zh: "违反一条轻微规则扣几分。" },
  },
];
