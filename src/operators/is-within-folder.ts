import { normalize } from "pathe";
import { insideOneOf } from "../evaluation/inside.ts";
import { facts } from "../messages/findings/facts.ts";
import { operatorMistakes } from "../messages/mistakes/operators.ts";
import type { Operator } from "./operator.ts";

export const isWithinFolder: Operator = {
  name: "is within folder",
  negative: "is not within folder",
  zh: { positive: ["位于目录"], negative: ["不在目录"] },
  help: {
    en: "It is a path inside the folder, once `..` is resolved.",
    zh: "它是路径，且解析 `..` 之后位于这个文件夹内。",
  },
  takes: "terms",
  checkTerm: (literals) =>
    literals.every(({ kind }) => kind === "string")
      ? undefined
      : {
          message: operatorMistakes.takesText({ test: "is within folder" }),
          fix: operatorMistakes.writeQuoted(),
        },
  says: ({ place, value, holds, terms }) => facts.inside({ place, value, holds, terms }),
  compile: insideOneOf(underFolder),
};

function underFolder(folder: string): (value: string) => boolean {
  const base = normalize(folder).replace(/\/$/, "");
  return (path) => {
    const resolved = normalize(path.replace(/%(?:2e|2f|5c)/gi, decodeURIComponent));
    if (base === ".") return !/^(?:\/|~|[a-z]:|\.\.(?:\/|$))/i.test(resolved);
    return `${resolved}/`.startsWith(`${base}/`);
  };
}
