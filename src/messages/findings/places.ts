import { topic } from "../topic.ts";

type Of = { of: string };
type Named = { name: string };

/** Where in a conversation a value is, as part of a sentence. */
export const places = topic(
  "places",
  {
    query: "the user's message",
    answer: "the answer",
    output: "what the user saw",
    thinking: "the thinking",
    raw: "the answer as logged",
    reference: "the reference answer",
    turn: "this turn's number",
    calls: "the list of calls",
    column: ({ name }: Named) => `the column “${name}”`,
    card: ({ name }: Named) => `the “${name}” card`,
    call: ({ name }: Named) => `the call to ${name}`,
    result: ({ name }: Named) => `the result of ${name}`,
    question: ({ number }: { number: number }) => `suggested question ${number}`,
    field: ({ name, of }: Named & Of) => `the field ${name} of ${of}`,
    piece: ({ kind, of }: { kind: string } & Of) => `a ${kind} in ${of}`,
    earlier: ({ of, turns }: Of & { turns: number }) =>
      `${of} ${turns === 1 ? "in the previous turn" : `${turns} turns earlier`}`,
    valued: ({ of, value }: Of & { value: string }) => `${of} (${value})`,
    list: ({ name }: Named) => `any term of the list ${name}`,
    numberOf: ({ of }: Of) => `the number of ${of}`,
    timesIn: ({ terms, of }: { terms: string[] } & Of) =>
      `the number of times that ${terms.join(" or ")} occurs in ${of}`,
  },
  {
    query: "用户的提问",
    answer: "回答",
    output: "用户看到的内容",
    thinking: "思考过程",
    raw: "原始回答",
    reference: "参考答案",
    turn: "这一轮的序号",
    calls: "调用列表",
    column: ({ name }) => `“${name}”列`,
    card: ({ name }) => `“${name}”卡片`,
    call: ({ name }) => `“${name}”调用`,
    result: ({ name }) => `“${name}”的返回结果`,
    question: ({ number }) => `第 ${number} 个推荐问题`,
    field: ({ name, of }) => `${of}的“${name}”字段`,
    piece: ({ kind, of }) => `${of}中的一个${kind}`,
    earlier: ({ of, turns }) => `${turns === 1 ? "上一轮" : `${turns} 轮之前`}的${of}`,
    valued: ({ of, value }) => `${of}（${value}）`,
    list: ({ name }) => `词表“${name}”里的任何一个词`,
    numberOf: ({ of }) => `${of}的数量`,
    timesIn: ({ terms, of }) => `${terms.join("或")}在${of}中出现的次数`,
  },
);

type Many = { many: boolean };
const noun =
  (word: string) =>
  ({ many }: Many): string =>
    many ? `${word}s` : word;

/** A kind of thing that a rule looks for, without an article: `“product” card`, `words in the answer`. */
export const kinds = topic(
  "kinds",
  {
    card: noun("card"),
    "card types": noun("card type"),
    question: noun("suggested question"),
    call: noun("call"),
    result: noun("result"),
    fault: noun("fault"),
    character: noun("character"),
    word: noun("word"),
    sentence: noun("sentence"),
    line: noun("line"),
    number: noun("number"),
    link: noun("link"),
    verb: noun("command"),
    query: noun("user message"),
    answer: noun("answer"),
    item: noun("value"),
    picked: ({ names, of }: { names: string[] } & Of) => `“${names.join("” or “")}” ${of}`,
    values: ({ name, of, many }: Named & Of & Many) => `${many ? "values" : "value"} of ${name} in ${of}`,
    inside: ({ kind, of }: { kind: string } & Of) => `${kind} in ${of}`,
    some: ({ of }: Of) => `the ${of}`,
    earlier: ({ of }: Of) => `earlier ${of}`,
    previous: ({ of }: Of) => `${of} in the previous turn`,
    fitting: ({ of, many }: Of & Many) => `${of} that ${many ? "fit" : "fits"} the rule's condition`,
  },
  {
    card: () => "卡片",
    "card types": () => "卡片类型",
    question: () => "推荐问题",
    call: () => "调用",
    result: () => "返回结果",
    fault: () => "调用错误",
    character: () => "字符",
    word: () => "词",
    sentence: () => "句子",
    line: () => "文本行",
    number: () => "数字",
    link: () => "链接",
    verb: () => "命令",
    query: () => "提问",
    answer: () => "回答",
    item: () => "值",
    picked: ({ names, of }) => `“${names.join("”或“")}”${of}`,
    values: ({ name, of }) => `${of}里的“${name}”`,
    inside: ({ kind, of }) => `${of}中的${kind}`,
    some: ({ of }) => of,
    earlier: ({ of }) => `此前的${of}`,
    previous: ({ of }) => `上一轮的${of}`,
    fitting: ({ of }) => `符合规则条件的${of}`,
  },
);
