import type { Item } from "../evaluation/item.ts";
import { facts } from "../messages/findings/facts.ts";
import type { Truth } from "../model/truth.ts";
import { isBlank } from "../text/fold.ts";
import type { Operator } from "./operator.ts";

export const isEmpty: Operator = {
  name: "is empty",
  negative: "is not empty",
  zh: { positive: ["为空", "是空的"], negative: ["不为空", "非空", "不是空的"] },
  help: { en: "It is absent, or nothing but blanks.", zh: "不存在，或只有空白。" },
  takes: "nothing",
  seesUnknown: true,
  ofMissing: true,
  says: ({ place, holds }) => facts.empty({ place, holds }),
  compile: () => holdsNothing,
};

function holdsNothing(item: Item): Truth {
  const { noun } = item.root;
  if (item.unknown)
    return (
      (item.unknown.cause === "missing_source" && (noun === "column" || noun === "reference")) || item.unknown
    );
  return item.texts.every(({ text }) => isBlank(text));
}
