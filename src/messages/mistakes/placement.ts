import { oneOf, oneOfInChinese } from "../phrasing.ts";
import { topic } from "../topic.ts";

/** Lines that stand in the wrong place, or twice. */
export const placement = topic(
  "placement",
  {
    exampleLine: ({ line }: { line: string }) => `\`${line} …\` is a line of an example.`,
    addExample:
      "Put `example fails` or `example passes` above it. A check starts with `require` or `forbid`.",
    alone: ({ line }: { line: string }) => `\`${line}\` cannot stand alone.`,
    under: ({ line, above }: { line: string; above: string }) =>
      `\`${line}\` cannot stand under \`${above}\`.`,
    adjustTakes: ({ lines }: { lines: string[] }) =>
      `\`adjust\` takes ${oneOf(lines)}. To change more, disable the rule and write your own.`,
    moveUnder: ({ homes }: { homes: string[] }) => `Move it under a line that starts with ${oneOf(homes)}.`,
    repeated: ({ line, above }: { line: string; above: string }) => `This ${above} already has \`${line}\`.`,
    joinConditions: "Join the two conditions with `and` or `or`.",
    keepOne: "Keep one of the two.",
    rulesetFirst: "`ruleset` must be the file's first statement, and stand only once.",
    moveToTop: "Move it to the top.",
  },
  {
    exampleLine: ({ line }) => `以 \`${line}\` 开头的行只能写在示例里。`,
    addExample: "请在它上面写 `示例 不通过` 或 `示例 通过`。如果是检查，请用 `必须` 或 `禁止` 开头。",
    alone: ({ line }) => `\`${line}\` 不能单独出现。`,
    under: ({ line, above }) => `\`${line}\` 不能写在 \`${above}\` 下面。`,
    adjustTakes: ({ lines }) =>
      `\`调整\` 下面只能写 ${oneOfInChinese(lines)}。要改得更多，请停用这条规则，再自己写一条。`,
    moveUnder: ({ homes }) => `请把它移到以 ${oneOfInChinese(homes)} 开头的行下面。`,
    repeated: ({ line, above }) => `这个 \`${above}\` 下面已经写过 \`${line}\` 了。`,
    joinConditions: "请用 `且` 或者 `或` 把两个条件连起来。",
    keepOne: "两处只保留一处。",
    rulesetFirst: "`规则集` 必须是文件的第一条语句，而且只能写一次。",
    moveToTop: "请把它移到文件开头。",
  },
);
