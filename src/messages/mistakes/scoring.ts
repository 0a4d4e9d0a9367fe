import { topic } from "../topic.ts";

/** Mistakes in the scale and the costs. */
export const scoringMistakes = topic(
  "scoringMistakes",
  {
    repeated: "The ruleset already has a `scoring` section.",
    negativeCost: "A cost is taken off the score, so it cannot be below 0.",
    removeMinus: "Remove the minus sign.",
    tooManyDigits: "These numbers have too many digits for a scale.",
    backwards: "A scale runs from a lower number to a higher one.",
    writeScale: "Write it like `scale 0 to 100`.",
    incomplete: "Another scale than 1 to 5 needs its own pass mark and costs.",
    addLines: ({ lines }: { lines: string[] }) => `Add \`${lines.join(" N`, `")} N\`.`,
    offScale: ({ value }: { value: number }) => `${value} is off the scale.`,
    chooseOnScale: ({ bottom, top }: { bottom: number; top: number }) =>
      `Choose a number from ${bottom} to ${top}.`,
  },
  {
    repeated: "规则集里已经有一个 `评分` 了。",
    negativeCost: "扣分是从得分里减去的，所以不能小于 0。",
    removeMinus: "请去掉负号。",
    tooManyDigits: "这些数字的位数太多，不能作为分数范围。",
    backwards: "分数范围要从小写到大。",
    writeScale: "请写成 `分数范围 0 到 100` 这样。",
    incomplete: "分数范围不是 1 到 5 时，要同时写明及格线和扣分。",
    addLines: ({ lines }) => `请加上 \`${lines.join(" …`、`")} …\`。`,
    offScale: ({ value }) => `${value} 超出了分数范围。`,
    chooseOnScale: ({ bottom, top }) => `请选 ${bottom} 到 ${top} 之间的数。`,
  },
);
