import type { Predicate } from "../evaluation/scope.ts";
import { facts } from "../messages/findings/facts.ts";
import type { Operator } from "./operator.ts";

export const exists: Operator = {
  name: "exists",
  negative: "does not exist",
  zh: { positive: ["存在"], negative: ["不存在"] },
  help: {
    en: "There is such a value. It is false where the log shows that `first` or `last` found none.",
    zh: "有这样一个值。如果日志表明 `第一个` 或 `最后一个` 什么也没找到，就不成立。",
  },
  takes: "nothing",
  fitsNumbers: true,
  seesUnknown: true,
  ofMissing: false,
  says: ({ place, holds }) => (holds ? facts.present : facts.absent)({ place }),
  compile: () => isThere,
};

const isThere: Predicate = ({ unknown, value, root }, { step }) => {
  if (unknown?.cause !== "none" && unknown?.cause !== "not_in_table") return unknown ?? value !== undefined;
  if (root.sought) step?.notes.push(facts.none({ kind: root.sought }));
  return false;
};
