import { topic } from "../topic.ts";

/** Names that are missing, unused or declared twice. */
export const nameMistakes = topic(
  "nameMistakes",
  {
    list: "list",
    table: "table",
    condition: "condition",
    intent: "intent",
    rule: "rule",
    unknown: ({ kind, name }: { kind: string; name: string }) => `There is no ${kind} called \`${name}\`.`,
    reserved: "This name cannot be a key in a verdict.",
    chooseAnother: "Choose another.",
    duplicate: ({ kind, name, line, file }: { kind: string; name: string; line: number; file: string }) =>
      `The ${kind} \`${name}\` is already declared, on line ${line} of ${file}.`,
    rename: "Give this one another name.",
    renameOrAdjust: ({ name }: { name: string }) =>
      `Give this one another name, or change the other with \`adjust ${name}\`.`,
    unused: ({ kind, name }: { kind: string; name: string }) => `No rule uses the ${kind} \`${name}\`.`,
    useOrRemove: "Use it, or remove it.",
  },
  {
    list: "词表",
    table: "表格",
    condition: "条件",
    intent: "意图",
    rule: "规则",
    unknown: ({ kind, name }) => `没有叫 \`${name}\` 的${kind}。`,
    reserved: "这个名字不能用在评分结果里。",
    chooseAnother: "请换一个名字。",
    duplicate: ({ kind, name, line, file }) => `${kind} \`${name}\` 已经在 ${file} 的第 ${line} 行定义过了。`,
    rename: "请给这一个换个名字。",
    renameOrAdjust: ({ name }) => `请给这一条换个名字，或用 \`调整 ${name}\` 修改原来那一条。`,
    unused: ({ kind, name }) => `没有规则用到${kind} \`${name}\`。`,
    useOrRemove: "请在规则里用上它，或者删掉它。",
  },
);
