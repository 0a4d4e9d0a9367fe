import { facts } from "../messages/findings/facts.ts";
import type { Operator } from "./operator.ts";

export const isTruncated: Operator = {
  name: "is truncated",
  negative: "is not truncated",
  zh: { positive: ["被截断"], negative: ["未被截断"] },
  help: { en: "The answer was cut off.", zh: "回答被截断了。" },
  takes: "nothing",
  of: ["answer"],
  says: ({ place, holds }) => facts.truncated({ place, holds }),
  compile: () => (item) => item.row.output.truncated,
};
