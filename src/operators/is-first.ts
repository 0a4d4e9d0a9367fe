import { facts } from "../messages/findings/facts.ts";
import type { Operator } from "./operator.ts";

export const isFirst: Operator = {
  name: "is first",
  negative: "is not first",
  zh: { positive: ["是第一轮"], negative: ["不是第一轮"] },
  help: { en: "The conversation starts with this turn.", zh: "这是会话的第一轮。" },
  takes: "nothing",
  of: ["turn"],
  fitsNumbers: true,
  says: ({ holds }) => facts.first({ holds }),
  compile: () => (item) => item.value === 1,
};
