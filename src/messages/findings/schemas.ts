import { topic } from "../topic.ts";

interface Setting {
  setting: string;
}

/** What a keyword of JSON Schema asks of a value. Each completes "must …". */
export const schemaKeywords = topic(
  "schemaKeywords",
  {
    minimum: ({ setting }: Setting) => `be at least ${setting}`,
    maximum: ({ setting }: Setting) => `be at most ${setting}`,
    exclusiveMinimum: ({ setting }: Setting) => `be more than ${setting}`,
    exclusiveMaximum: ({ setting }: Setting) => `be less than ${setting}`,
    multipleOf: ({ setting }: Setting) => `be a multiple of ${setting}`,
    minLength: ({ setting }: Setting) => `have ${setting} or more characters`,
    maxLength: ({ setting }: Setting) => `have ${setting} or fewer characters`,
    minItems: ({ setting }: Setting) => `have ${setting} or more items`,
    maxItems: ({ setting }: Setting) => `have ${setting} or fewer items`,
    minProperties: ({ setting }: Setting) => `have ${setting} or more fields`,
    maxProperties: ({ setting }: Setting) => `have ${setting} or fewer fields`,
    uniqueItems: "hold no item twice",
    pattern: ({ setting }: Setting) => `match the pattern /${setting}/`,
    format: ({ setting }: Setting) => `be a valid ${setting}`,
    const: ({ setting }: Setting) => `be ${setting}`,
    enum: ({ setting }: Setting) => `be one of ${setting}`,
  },
  {
    minimum: ({ setting }) => `不小于 ${setting}`,
    maximum: ({ setting }) => `不大于 ${setting}`,
    exclusiveMinimum: ({ setting }) => `大于 ${setting}`,
    exclusiveMaximum: ({ setting }) => `小于 ${setting}`,
    multipleOf: ({ setting }) => `是 ${setting} 的倍数`,
    minLength: ({ setting }) => `至少有 ${setting} 个字符`,
    maxLength: ({ setting }) => `至多有 ${setting} 个字符`,
    minItems: ({ setting }) => `至少有 ${setting} 项`,
    maxItems: ({ setting }) => `至多有 ${setting} 项`,
    minProperties: ({ setting }) => `至少有 ${setting} 个字段`,
    maxProperties: ({ setting }) => `至多有 ${setting} 个字段`,
    uniqueItems: "没有重复项",
    pattern: ({ setting }) => `符合模式 /${setting}/`,
    format: ({ setting }) => `是有效的 ${setting}`,
    const: ({ setting }) => `是 ${setting}`,
    enum: ({ setting }) => `是 ${setting} 之一`,
  },
);

export const schemaDemands = topic(
  "schemaDemands",
  {
    type: ({ types }: { types: string[] }) => `be ${types.join(" or ")}`,
    other: "take a form that the schema allows",
  },
  {
    type: ({ types }) => `是${types.join("或")}`,
    other: "符合定义允许的形式",
  },
);

export const jsonTypes = topic(
  "jsonTypes",
  {
    string: "text",
    number: "a number",
    integer: "a whole number",
    boolean: "true or false",
    array: "a list",
    object: "an object",
    null: "null",
  },
  {
    string: "文本",
    number: "数字",
    integer: "整数",
    boolean: "布尔值",
    array: "列表",
    object: "对象",
    null: "空值",
  },
);
