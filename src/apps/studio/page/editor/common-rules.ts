import type { Seen } from "../../../../language/editor/service.ts";
import { quote } from "../../../../language/parse/literals.ts";
import { COMMON_RULE_NAMES, COMMON_RULE_TERMS } from "../../../../messages/studio/common-rules.ts";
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
  const [names, terms] = [COMMON_RULE_NAMES[language], COMMON_RULE_TERMS[language]];
  const term = (text: string): string => `"#{${text}}"`;
  const nameAmong = (found: string[] | undefined, usual: string): string =>
    term(quote(found?.find((name) => !/[{}\\"]/.test(name)) ?? usual).slice(1, -1));
  const [card, tool] = [nameAmong(seen?.cardTypes, "product"), nameAmong(seen?.tools, "refund")];
  return [
    {
      id: "NEVER_SAYS",
      name: names.neverSays,
      lines: [`forbid answer mentions ${term(terms.banned)}`],
    },
    {
      id: "MUST_SAY",
      name: names.mustSay,
      lines: [
        `when query mentions ${term(terms.topic)}`,
        `require answer mentions any of ${term(terms.required)}`,
      ],
    },
    {
      id: "SHORT_ANSWER",
      name: names.shortAnswer,
      lines: ["severity minor", "require count of words in answer <= #{150}"],
    },
    {
      id: "NO_REPEATS",
      name: names.noRepeats,
      lines: ["severity minor", "when count of words in answer > #{4}", "forbid answer is repeated"],
    },
    {
      id: "FIRST_TURN",
      name: names.firstTurn,
      lines: ["when turn is first", `require answer mentions any of ${term(terms.introduction)}`],
    },
    {
      id: "NO_SUCH_CARD",
      name: names.noSuchCard,
      lines: [`when query mentions ${term(terms.sensitiveTopic)}`, `forbid any ${card} card`],
    },
    {
      id: "QUESTION_WORDS",
      name: names.questionWords,
      onQuestions: true,
      lines: ["when any question", `forbid any question mentions ${term(terms.sellingWord)}`],
    },
    {
      id: "CALL_ORDER",
      name: names.callOrder,
      lines: [`require every ${tool} call follows ${term("verify")}`],
    },
    {
      id: "JUDGED",
      name: names.judged,
      lines: [`judge visible answer ${term(terms.clause)}`],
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
