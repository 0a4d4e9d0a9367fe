import type { Message, Wording } from "../../model/message.ts";
import { oneOf, oneOfInChinese } from "../phrasing.ts";
import { topic } from "../topic.ts";

/** Mistakes in `rubric.yaml`. None repeats a value, since it might be a key. */
export const settingMistakes = topic(
  "settingMistakes",
  {
    notYaml: ({ detail }: { detail: string; code: string }) => `This is not valid YAML. ${detail}.`,
    alias: "An alias (a value that starts with *) cannot be resolved. Put the value in quotes.",
    wholeFile: "The settings",
    unknown: ({ name }: { name: string }) => `There is no setting \`${name}\`.`,
    known: ({ names }: { names: string[] }) => `The settings here are ${names.join(", ")}.`,
    needed: "This is needed.",
    blank: "This is blank.",
    invalid: "This value cannot be used.",
    oneOf: ({ values }: { values: string[] }) => `Write ${oneOf(values)}.`,
    atMost: ({ limit }: { limit: number }) => `Write at most ${limit}.`,
    atLeast: ({ limit }: { limit: number }) => `Write at least ${limit}.`,
    moreThan: ({ limit }: { limit: number }) => `Write more than ${limit}.`,
    section: "Write `name: value`, with a plain colon and a space.",
    list: 'Write a list, such as `["a", "b"]`.',
    pairs: 'Write a list of pairs, such as `[["<plan>", "</plan>"]]`.',
    text: "Write text in quotes.",
    number: "Write a number.",
    wholeNumber: "Write a whole number.",
    trueOrFalse: "Write `true` or `false`.",
    column: "Write the column's header here, or false if the log has none.",
    timezone: "Write an IANA time zone, such as Asia/Shanghai, Europe/London or UTC.",
  },
  {
    notYaml: ({ code }) =>
      `这里不符合 YAML 的格式（${code}）。请检查缩进是否只用空格、引号和括号是否成对、同一项设置是否写了两次。`,
    alias: "以 * 开头的值被当成了别名，无法解析。请给它加上引号。",
    wholeFile: "设置",
    unknown: ({ name }) => `没有 \`${name}\` 这项设置。`,
    known: ({ names }) => `这里可用的设置有 ${names.join("、")}。`,
    needed: "这一项必须填写。",
    blank: "这一项是空的。",
    invalid: "这个值无法使用。",
    oneOf: ({ values }) => `请写 ${oneOfInChinese(values)}。`,
    atMost: ({ limit }) => `最大只能写 ${limit}。`,
    atLeast: ({ limit }) => `至少要写 ${limit}。`,
    moreThan: ({ limit }) => `请写大于 ${limit} 的数。`,
    section: "请写成 `名称: 值`，用英文冒号，后面加一个空格。",
    list: '请写一个列表，例如 `["a", "b"]`。',
    pairs: '请写一个成对的列表，例如 `[["<plan>", "</plan>"]]`。',
    text: "请写一段文字，并加上引号。",
    number: "请写一个数字。",
    wholeNumber: "请写一个整数。",
    trueOrFalse: "请写 `true` 或 `false`。",
    column: "请在这里写这一列的表头；日志里没有这一列就写 false。",
    timezone: "请写 IANA 时区名，例如 Asia/Shanghai、Europe/London 或 UTC。",
  },
);

/** A message as the `error` of a schema, which carries only strings. */
export function forSchema(message: Message): string {
  return JSON.stringify(message);
}

export function fromSchema(error: string): Wording {
  return error.startsWith('{"messageId":') ? JSON.parse(error) : error;
}
