import { turnAt } from "../evaluation/scope.ts";
import { facts } from "../messages/findings/facts.ts";
import { missing } from "../model/truth.ts";
import type { Operator } from "./operator.ts";

export const isLast: Operator = {
  name: "is last",
  negative: "is not last",
  zh: { positive: ["是最后一轮"], negative: ["不是最后一轮"] },
  help: { en: "The conversation ends with this turn.", zh: "这是会话的最后一轮。" },
  takes: "nothing",
  of: ["turn"],
  fitsNumbers: true,
  says: ({ holds }) => facts.last({ holds }),
  compile: () => (item, scope) => turnAt(scope.turn, item.row).last ?? missing("the conversation's end"),
};
