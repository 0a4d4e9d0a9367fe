import { facts } from "../messages/findings/facts.ts";
import type { Operator } from "./operator.ts";

export const isBroken: Operator = {
  name: "is broken",
  negative: "is not broken",
  zh: { positive: ["已损坏"], negative: ["未损坏"] },
  help: { en: "It is cut off or beyond repair.", zh: "被截断了，或无法修复。" },
  takes: "nothing",
  of: ["card", "call"],
  says: ({ place, holds }) => facts.broken({ place, holds }),
  compile: () => (item) => item.broken,
};
