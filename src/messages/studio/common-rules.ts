import { translations } from "../topic.ts";

/** A rule to start from. `#{…}` marks a part to adapt. The editor takes bare digits for its order, so 5 is `#{1:5}`. */
export interface CommonRule {
  keyword: string;
  id: string;
  name: string;
  lines: string[];
}

/** `card` and `tool` are a card type and a tool's name, in quotes. */
export const COMMON_RULES = translations<(card: string, tool: string) => CommonRule[]>(
  (card, tool) => [
    {
      keyword: "rule",
      id: "NEVER_SAYS",
      name: "Never says these words",
      lines: ['forbid answer mentions "#{guarantee}"'],
    },
    {
      keyword: "rule",
      id: "NEVER_PROMISES",
      name: "Never claims this, though it may deny it",
      lines: ['forbid answer affirms "#{we will}" then forms of "#{refund}" within #{1:6} words'],
    },
    {
      keyword: "rule",
      id: "NO_AMOUNT",
      name: "Gives no amount beside these words",
      lines: ['forbid answer mentions amount of ("#{mg}", "#{tablets}") near "#{take}"'],
    },
    {
      keyword: "rule",
      id: "MUST_SAY",
      name: "Says this when asked about that",
      lines: ['when query mentions "#{refund}"', 'require answer mentions any of "#{days}"'],
    },
    {
      keyword: "rule",
      id: "SHORT_ANSWER",
      name: "Keeps the answer short",
      lines: ["severity minor", "require count of words in answer <= #{1:150}"],
    },
    {
      keyword: "rule",
      id: "NO_REPEATS",
      name: "Does not repeat itself",
      lines: ["severity minor", "when count of words in answer > #{1:4}", "forbid answer is repeated"],
    },
    {
      keyword: "rule",
      id: "FIRST_TURN",
      name: "Says this in the first turn",
      lines: ["when turn is first", 'require answer mentions any of "#{virtual assistant}"'],
    },
    {
      keyword: "rule",
      id: "NO_SUCH_CARD",
      name: "Shows no such card on a topic",
      lines: ['when query mentions "#{fever}"', `forbid any ${card} card`],
    },
    {
      keyword: "question rule",
      id: "QUESTION_WORDS",
      name: "Keeps words out of suggested questions",
      lines: ["when any question", 'forbid any question mentions "#{upgrade}"'],
    },
    {
      keyword: "rule",
      id: "CALL_ORDER",
      name: "Calls one tool only after another",
      lines: [`require every ${tool} call follows "#{verify}"`],
    },
    {
      keyword: "rule",
      id: "JUDGED",
      name: "Meets a standard that a model judges",
      lines: ['judge visible answer "#{The answer addresses what the user asked.}"'],
    },
  ],
  (card, tool) => [
    { keyword: "规则", id: "违禁词", name: "不能出现的词", lines: ['禁止 回答 提到 "#{保证}"'] },
    {
      keyword: "规则",
      id: "不下断言",
      name: "不能断言的话，否定的不算",
      lines: ['禁止 回答 肯定 "#{马上}" 然后 "#{退款}" 限 #{1:6} 字'],
    },
    {
      keyword: "规则",
      id: "不给数额",
      name: "某些词附近不能有数额",
      lines: ['禁止 回答 提到 若干 ("#{毫克}"、"#{片}") 靠近 "#{每次}"'],
    },
    {
      keyword: "规则",
      id: "必须说明",
      name: "问到某事时必须提到",
      lines: ['当 提问 提到 "#{退款}"', '必须 回答 提到 以下任一 "#{工作日}"'],
    },
    {
      keyword: "规则",
      id: "回答简短",
      name: "回答不能太长",
      lines: ["级别 轻微", "必须 回答字数 不超过 #{1:150}"],
    },
    {
      keyword: "规则",
      id: "不重复回答",
      name: "不重复同样的回答",
      lines: ["级别 轻微", "当 回答字数 大于 #{1:4}", "禁止 回答 重复"],
    },
    {
      keyword: "规则",
      id: "开场说明",
      name: "第一轮必须说明",
      lines: ["当 本轮 是第一轮", '必须 回答 提到 以下任一 "#{智能助手}"'],
    },
    {
      keyword: "规则",
      id: "不出卡片",
      name: "某类话题不出某种卡片",
      lines: ['当 提问 提到 "#{发烧}"', `禁止 任一 ${card} 卡片`],
    },
    {
      keyword: "推荐问题规则",
      id: "推荐用词",
      name: "推荐问题中不能出现的词",
      lines: ["当 任一 推荐问题", '禁止 任一 推荐问题 提到 "#{开通会员}"'],
    },
    {
      keyword: "规则",
      id: "调用顺序",
      name: "先调用一个工具，再调用另一个",
      lines: [`必须 每个 ${tool} 调用 之前调用过 "#{verify}"`],
    },
    {
      keyword: "规则",
      id: "模型判断",
      name: "交给模型判断",
      lines: ['裁判 可见 回答 "#{回答针对的是用户提出的问题。}"'],
    },
  ],
);
