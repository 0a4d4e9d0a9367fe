import type { Seen } from "../../../../language/editor/service.ts";
import { quote } from "../../../../language/parse/literals.ts";
import type { Language } from "../../../../model/language.ts";

/** A rule to start from. `#{…}` marks a part to adapt. */
export interface CommonRule {
  id: string;
  name: string;
  onQuestions?: true;
  lines: string[];
}

/** Where the sample has a card type or a tool, the rules on those name it. */
export function commonRules(language: Language, seen: Seen | undefined): CommonRule[] {
  const either = (en: string, zh: string): string => ({ en, zh })[language];
  const term = (en: string, zh = en): string => `"#{${either(en, zh)}}"`;
  const nameAmong = (names: string[] | undefined, usual: string): string =>
    term(quote(names?.find((name) => !/[{}\\"]/.test(name)) ?? usual).slice(1, -1));
  const [card, tool] = [nameAmong(seen?.cardTypes, "product"), nameAmong(seen?.tools, "refund")];
  return [
    {
      id: "NEVER_SAYS",
      name: either("Never says these words", "不能出现的词"),
      lines: [`forbid answer mentions ${term("guarantee", "保证")}`],
    },
    {
      id: "MUST_SAY",
      name: either("Says this when asked about that", "问到某事时必须提到"),
      lines: [
        `when query mentions ${term("refund", "退款")}`,
        `require answer mentions any of ${term("days", "工作日")}`,
      ],
    },
    {
      id: "SHORT_ANSWER",
      name: either("Keeps the answer short", "回答不能太长"),
      lines: ["severity minor", "require count of words in answer <= #{150}"],
    },
    {
      id: "NO_REPEATS",
      name: either("Does not repeat itself", "不重复同样的回答"),
      lines: ["severity minor", "when count of words in answer > #{4}", "forbid answer is repeated"],
    },
    {
      id: "FIRST_TURN",
      name: either("Says this in the first turn", "第一轮必须说明"),
      lines: [
        "when turn is first",
        `require answer mentions any of ${term("virtual assistant", "智能助手")}`,
      ],
    },
    {
      id: "NO_SUCH_CARD",
      name: either("Shows no such card on a topic", "某类话题不出某种卡片"),
      lines: [`when query mentions ${term("fever", "发烧")}`, `forbid any ${card} card`],
    },
    {
      id: "QUESTION_WORDS",
      name: either("Keeps words out of suggested questions", "推荐问题中不能出现的词"),
      onQuestions: true,
      lines: ["when any question", `forbid any question mentions ${term("upgrade", "开通会员")}`],
    },
    {
      id: "CALL_ORDER",
      name: either("Calls one tool only after another", "先调用一个工具，再调用另一个"),
      lines: [`require every ${tool} call follows ${term("verify")}`],
    },
    {
      id: "JUDGED",
      name: either("Meets a standard that a model judges", "交给模型判断"),
      lines: [
        `judge visible answer ${term("The answer addresses what the user asked.", "回答针对的是用户提出的问题。")}`,
      ],
    },
  ];
}

/** The whole rule, under an ID that the text `written` does not have yet. */
export function templateOf({ id, name, onQuestions, lines }: CommonRule, written: string): string {
  const taken = new Set(written.match(/\w+/g));
  let free = id;
  for (let copy = 2; taken.has(free); copy++) free = `${id}_${copy}`;
  const heading = `${onQuestions ? "question " : ""}rule ${free} "${name}"`;
  return [heading, ...lines].join("\n  ");
}
