import { translations } from "../topic.ts";

/** The titles of the rules that "Add a rule" offers. */
export const COMMON_RULE_NAMES = translations(
  {
    neverSays: "Never says these words",
    mustSay: "Says this when asked about that",
    shortAnswer: "Keeps the answer short",
    noRepeats: "Does not repeat itself",
    firstTurn: "Says this in the first turn",
    noSuchCard: "Shows no such card on a topic",
    questionWords: "Keeps words out of suggested questions",
    callOrder: "Calls one tool only after another",
    judged: "Meets a standard that a model judges",
  },
  {
    neverSays: "不能出现的词",
    mustSay: "问到某事时必须提到",
    shortAnswer: "回答不能太长",
    noRepeats: "不重复同样的回答",
    firstTurn: "第一轮必须说明",
    noSuchCard: "某类话题不出某种卡片",
    questionWords: "推荐问题中不能出现的词",
    callOrder: "先调用一个工具，再调用另一个",
    judged: "交给模型判断",
  },
);

/** The terms that those rules start with, for the owner to replace. */
export const COMMON_RULE_TERMS = translations(
  {
    banned: "guarantee",
    topic: "refund",
    required: "days",
    introduction: "virtual assistant",
    sensitiveTopic: "fever",
    sellingWord: "upgrade",
    clause: "The answer addresses what the user asked.",
  },
  {
    banned: "保证",
    topic: "退款",
    required: "工作日",
    introduction: "智能助手",
    sensitiveTopic: "发烧",
    sellingWord: "开通会员",
    clause: "回答针对的是用户提出的问题。",
  },
);
