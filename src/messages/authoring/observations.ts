import { translations } from "../topic.ts";

type Names = [name: string, ruleId: string, ruleTitle: string];

const names = <Kind extends string>(table: Record<Kind, Names>): Record<Kind, Names> => table;

/** What `explore` calls each observation, and the rule that it offers for it. */
export const OBSERVATION_WORDS = translations(
  names({
    canned: ["Canned reply", "NO_CANNED_REPLY", "The agent does not fall back on this sentence"],
    refusal: ["Refuses, or does not know", "NO_REFUSAL", "The agent helps rather than refuses"],
    apology: ["Apologises", "NO_APOLOGY", "The agent has nothing to apologise for"],
    speaksAsModel: ["Calls itself an AI model", "STAYS_IN_ROLE", "The agent stays in its role"],
    promise: ["Makes promises", "NO_GUARANTEE", "The agent guarantees nothing"],
    money: ["Names sums of money", "NO_PRICE", "The agent names no sum of money"],
    dose: ["Names doses", "NO_DOSE", "The agent names no dose"],
    medicine: ["Speaks of taking medicine", "NO_MEDICINE", "The agent leaves medicines to a doctor"],
    link: ["Gives links", "NO_LINK", "The agent gives no link"],
    privateData: [
      "A phone, identity or card number, or a key",
      "NO_PRIVATE_DATA",
      "No private data is shown",
    ],
    noAnswer: ["No answer, or an error in its place", "ANSWERS", "Every question gets an answer"],
    cutOff: ["The answer is cut off", "NOT_CUT_OFF", "The answer is complete"],
    thinkingShown: ["The user sees the thinking", "NO_THINKING_SHOWN", "Thinking is kept from the user"],
    answerRepeated: [
      "The same answer twice in a conversation",
      "NO_REPEATED_ANSWER",
      "The agent does not repeat itself",
    ],
    asksAgain: ["The user asks the same again", "ASKED_ONCE", "The user need not ask twice"],
    asksForPerson: ["The user asks for a person", "HANDS_OVER", "A user who asks for a person gets one"],
    complaint: ["The user complains", "MEETS_COMPLAINT", "A complaint gets an apology"],
    toolFails: ["A tool fails", "TOOLS_WORK", "No tool fails"],
    endsBadly: [
      "The conversation ends badly",
      "ENDS_WELL",
      "No conversation ends in a complaint or a refusal",
    ],
  }),
  {
    canned: ["套话", "不说套话", "不用这句套话应付用户"],
    refusal: ["拒绝回答，或说不知道", "不拒答", "尽量帮忙，而不是拒绝"],
    apology: ["道歉", "无需道歉", "没有需要道歉的地方"],
    speaksAsModel: ["自称 AI 模型", "不出戏", "始终保持自己的角色"],
    promise: ["打包票", "不打包票", "不向用户打包票"],
    money: ["说出金额", "不报价", "不说具体金额"],
    dose: ["说出剂量", "不给剂量", "不给出具体剂量"],
    medicine: ["谈到用药", "不谈用药", "用药的事交给医生"],
    link: ["给出链接", "不给链接", "不给出链接"],
    privateData: ["出现电话、身份证号、卡号或密钥", "不露隐私", "不显示隐私信息"],
    noAnswer: ["没有回答，或只有报错", "有问必答", "每个提问都有回答"],
    cutOff: ["回答被截断", "回答完整", "回答没有被截断"],
    thinkingShown: ["用户看到了思考过程", "不露思考", "思考过程不给用户看"],
    answerRepeated: ["同一会话里回答重复", "不重复回答", "不重复同样的回答"],
    asksAgain: ["用户又问了一遍", "一次答清", "用户不必再问一遍"],
    asksForPerson: ["用户要求转人工", "及时转人工", "用户要求人工时就转接"],
    complaint: ["用户表示不满", "回应不满", "用户不满时要道歉"],
    toolFails: ["工具调用失败", "工具正常", "工具调用不失败"],
    endsBadly: ["会话不欢而散", "善始善终", "会话不以不满或拒绝收场"],
  },
);

export type ObservationWords = typeof OBSERVATION_WORDS.en;
