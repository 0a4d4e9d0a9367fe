import type { Item } from "../evaluation/item.ts";
import { callOf } from "../evaluation/row-items.ts";
import { facts } from "../messages/findings/facts.ts";
import { missing, type Truth } from "../model/truth.ts";
import { isErrorResult } from "../toolcalls/results.ts";
import type { Operator } from "./operator.ts";

export const isAnError: Operator = {
  name: "is an error",
  negative: "is not an error",
  zh: { positive: ["是报错"], negative: ["不是报错"] },
  help: { en: "An error came back in its place.", zh: "返回的是报错。" },
  takes: "nothing",
  of: ["answer", "result"],
  says: ({ place, holds }) => facts.error({ place, holds }),
  compile: () => reportsError,
};

function reportsError(item: Item): Truth {
  return item.noun === "result" ? (isErrorResult(callOf(item)) ?? missing("results")) : item.row.output.error;
}
