import type { Item } from "../evaluation/item.ts";
import { facts } from "../messages/findings/facts.ts";
import { reasons } from "../messages/findings/reasons.ts";
import { operatorMistakes } from "../messages/mistakes/operators.ts";
import { isBlank } from "../text/fold.ts";
import type { Operator } from "./operator.ts";

export const isMissing: Operator = {
  name: "is missing",
  negative: "is not missing",
  zh: { positive: ["缺失"], negative: ["未缺失"] },
  help: {
    en: "No formal answer, no whole card and no call.",
    zh: "没有正式回答，没有完整的卡片，也没有调用。",
  },
  takes: "nothing",
  of: ["answer"],
  otherwise: operatorMistakes.useIsEmpty(),
  says: ({ holds }) => (holds ? reasons.noAnswer() : facts.answered()),
  compile: () => gaveNothing,
};

function gaveNothing({ row: { output } }: Item): boolean {
  return isBlank(output.formalAnswer) && output.cards.every(({ broken }) => broken) && !output.calls?.length;
}
