import { facts } from "../messages/findings/facts.ts";
import type { Operator } from "./operator.ts";

export const isLeaked: Operator = {
  name: "is leaked",
  negative: "is not leaked",
  zh: { positive: ["已泄露"], negative: ["未泄露"] },
  help: { en: "The answer's own text held thinking.", zh: "回答的正文里带有思考过程。" },
  takes: "nothing",
  of: ["thinking"],
  says: ({ place, holds }) => facts.leaked({ place, holds }),
  compile: () => (item) => item.row.output.thinkingLeaked,
};
