import { reasons } from "../messages/findings/reasons.ts";
import type { Operator } from "./operator.ts";

export const isTruncated: Operator = {
  name: "is truncated",
  negative: "is not truncated",
  zh: { positive: ["被截断"], negative: ["未被截断"] },
  help: { en: "The answer was cut off.", zh: "回答被截断了。" },
  takes: "nothing",
  of: ["answer"],
  finding: reasons.truncated(),
  compile: () => (item) => item.row.output.truncated,
};
