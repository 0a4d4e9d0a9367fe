import { counted } from "../phrasing.ts";
import { topic } from "../topic.ts";

type Operands = { operands: string[] };
type Length = { negative: boolean; amounts: number[] };

function length(name: (amount: number, at: number) => string): (data: Length) => string {
  return ({ negative, amounts }) =>
    (negative ? "−" : "") +
    (amounts.flatMap((amount, at) => (amount > 0 ? name(amount, at) : [])).join(" ") || name(0, 2));
}

/** The parts from which a finding shows how a value was worked out. */
export const workings = topic(
  "workings",
  {
    result: ({ formula, value }: { formula: string; value: string }) =>
      `${formula.charAt(0).toUpperCase()}${formula.slice(1)} is ${value}.`,
    named: ({ name, formula, value }: { name: string; formula: string; value: string }) =>
      `“${name}” is ${value}: ${formula}.`,
    labelled: ({ value, label }: { value: string; label: string }) => `${value} (${label})`,
    joined: ({ operands, sign }: Operands & { sign: string }) => operands.join(` ${sign} `),
    bracketed: ({ formula }: { formula: string }) => `(${formula})`,
    sum: ({ operands }: Operands) => `the sum of ${operands.join(" and ") || "nothing"}`,
    smallest: ({ operands }: Operands) => `the smallest of ${operands.join(" and ")}`,
    largest: ({ operands }: Operands) => `the largest of ${operands.join(" and ")}`,
    date: ({ operands }: Operands) => `the day of ${operands.join()}`,
    lookup: ({ name, operands }: Operands & { name: string }) => `${name} for ${operands.join(" and ")}`,
    /** Days, hours, minutes and seconds. */
    duration: length((amount, at) => counted(amount, ["day", "hour", "minute", "second"][at] as string)),
  },
  {
    result: ({ formula, value }) => `${formula} = ${value}。`,
    named: ({ name, formula, value }) => `“${name}”是 ${value}：${formula}。`,
    labelled: ({ value, label }) => `${value}（${label}）`,
    joined: ({ operands, sign }) => operands.join(` ${sign} `),
    bracketed: ({ formula }) => `（${formula}）`,
    sum: ({ operands }) => `合计（${operands.join("、")}）`,
    smallest: ({ operands }) => `最小值（${operands.join("、")}）`,
    largest: ({ operands }) => `最大值（${operands.join("、")}）`,
    date: ({ operands }) => `${operands.join()}当天`,
    lookup: ({ name, operands }) => `表格“${name}”中${operands.join("、")}对应的值`,
    duration: length((amount, at) => `${amount} ${["天", "小时", "分钟", "秒"][at]}`),
  },
);
