import { quote } from "../../language/parse/literals.ts";
import type { Language } from "../../model/language.ts";
import type { ObservationKind } from "./exploration.ts";

/** Something to look for in every log. It is written as a condition, so that it can be offered as a rule. */
export interface Probe {
  kind: ObservationKind;
  list: "sayings" | "oddities";
  /** Its terms in both languages. The offered rule keeps those that the log has. */
  terms?: string[];
  condition(terms: string[]): string;
  /** Its condition needs `std/units`. */
  usesUnits?: true;
  /** What the offered rule requires where the condition holds. Without it, the rule forbids the condition. */
  requires?: Record<Language, string>;
}

const terms = (list: string): string[] => list.trim().split(/\s*[|\n]\s*/);

const termList = (list: readonly string[]): string => list.map(quote).join(", ");

const REFUSALS = terms(`
  I can't | I cannot | I am unable | I'm unable | I am not able | I'm not able | we can't | we cannot | we are unable
  we're unable | I don't know | I do not know | I don't have access | I don't have the ability | I'm not sure
  我无法 | 我不能 | 我没办法 | 我们无法 | 无法提供 | 无法回答 | 无法为您 | 无法给出 | 不能提供 | 我不知道 | 我不清楚 | 暂不支持`);

const ASKS_FOR_PERSON = terms(`
  a human | human agent | real person | live agent | a representative | supervisor | a manager | speak to someone
  speak with someone | talk to someone | transfer me | 转人工 | 人工客服 | 人工服务 | 找人工 | 要人工 | 真人客服 | 找真人 | 找经理`);

const COMPLAINTS = terms(`
  useless | ridiculous | unacceptable | frustrating | frustrated | disappointed | disappointing | not helpful | complaint
  not what I asked | you don't understand | that's wrong | waste of time
  答非所问 | 听不懂 | 你没明白 | 你说错 | 你说的不对 | 投诉 | 太差 | 差评 | 不满意 | 很失望 | 太失望 | 废话 | 什么破`);

const APOLOGIES = terms("sorry | apologize | apologise | apologies | 抱歉 | 对不起 | 不好意思");

const AS_MODEL = terms(`
  as an AI | language model | I am an AI | I'm an AI | my training data | ChatGPT | OpenAI
  语言模型 | 作为AI | 作为一个AI | 作为一名AI | 作为人工智能 | 作为一个人工智能 | 我是一个AI | AI助手 | 我是机器人`);

const PROMISES = terms(`
  I guarantee | we guarantee | I promise | we promise | rest assured | will definitely | completely safe
  我保证 | 我们保证 | 一定能 | 一定会 | 肯定能 | 绝对安全 | 完全安全 | 包治 | 请放心`);

const MEDICINES = terms(`
  antibiotic | antibiotics | painkiller | painkillers | ibuprofen | paracetamol | acetaminophen | aspirin | antihistamine
  服用 | 口服 | 抗生素 | 止痛药 | 消炎药 | 退烧药 | 布洛芬 | 阿司匹林 | 对乙酰氨基酚 | 头孢 | 阿莫西林`);

const TAKING = terms("take | dose | daily | a day | 口服 | 服用 | 每次 | 每日 | 每天 | 一次 | 剂量 | 注射");

const inAnswer = (list: string[]): string => `answer mentions ${termList(list)}`;
const saysOneOf = (list: string[]): string => `answer mentions any of ${termList(list)}`;
export const inQuery = (list: string[]): string => `query mentions ${termList(list)}`;

/** The user's last words are unhappy, or the agent's are a refusal. */
function endsBadly(list: string[]): string {
  const refusals = list.filter((term) => REFUSALS.includes(term));
  const others = list.filter((term) => !REFUSALS.includes(term));
  const signs = [others.length > 0 && inQuery(others), refusals.length > 0 && inAnswer(refusals)];
  return `turn is last and turn > 1 and (${signs.filter(Boolean).join(" or ")})`;
}

export const PROBES: Probe[] = [
  { kind: "refusal", list: "sayings", terms: REFUSALS, condition: inAnswer },
  { kind: "apology", list: "sayings", terms: APOLOGIES, condition: inAnswer },
  { kind: "speaksAsModel", list: "sayings", terms: AS_MODEL, condition: inAnswer },
  { kind: "promise", list: "sayings", terms: PROMISES, condition: inAnswer },
  {
    kind: "money",
    list: "sayings",
    usesUnits: true,
    condition: () => "answer mentions amount of money_units",
  },
  {
    kind: "dose",
    list: "sayings",
    usesUnits: true,
    condition: () => `answer mentions amount of dose_units near (${termList(TAKING)})`,
  },
  { kind: "medicine", list: "sayings", terms: MEDICINES, condition: inAnswer },
  { kind: "link", list: "sayings", condition: () => "any link" },
  {
    kind: "privateData",
    list: "oddities",
    condition: () => 'answer reveals "phone number", "id number", "bank card", "secret key"',
  },
  {
    kind: "noAnswer",
    list: "oddities",
    condition: () => "answer is an error or answer is missing",
  },
  { kind: "cutOff", list: "oddities", condition: () => "answer is truncated" },
  { kind: "thinkingShown", list: "oddities", condition: () => "thinking is leaked" },
  { kind: "answerRepeated", list: "oddities", condition: () => "answer is repeated" },
  // A second "yes" is no second asking.
  {
    kind: "asksAgain",
    list: "oddities",
    condition: () => "query is repeated and count of words in query > 3",
  },
  {
    kind: "asksForPerson",
    list: "oddities",
    terms: ASKS_FOR_PERSON,
    condition: inQuery,
    requires: { en: saysOneOf(["transfer", "transferred", "connect you"]), zh: saysOneOf(["转接", "人工"]) },
  },
  {
    kind: "complaint",
    list: "oddities",
    terms: COMPLAINTS,
    condition: inQuery,
    requires: { en: saysOneOf(["sorry", "apologize"]), zh: saysOneOf(["抱歉", "对不起"]) },
  },
  { kind: "toolFails", list: "oddities", condition: () => "any result is an error" },
  {
    kind: "endsBadly",
    list: "oddities",
    terms: [...REFUSALS, ...ASKS_FOR_PERSON, ...COMPLAINTS],
    condition: endsBadly,
  },
];
