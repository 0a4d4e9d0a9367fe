import { oneOf, oneOfInChinese } from "../phrasing.ts";
import { topic } from "../topic.ts";

/** What may come next in a statement. Each completes "What can come here: …". */
export const expectedHere = topic(
  "expectedHere",
  {
    string: "text in double quotes",
    number: "a number",
    pattern: "a pattern between slashes",
    name: "a name",
    test: "a test, such as `is`, `contains`, `mentions`, `matches` or `<=`",
    term: "a term, such as text in double quotes, a number or a list's name",
    condition: 'a condition, such as `answer mentions "refund"`',
    joiner: "`,`, `and`, `or` or the end of the line",
    subject: "what to look at, such as `answer`, `query`, `card` or `call`",
    words: ({ words }: { words: string[] }) => `${oneOf(words)}`,
    end: "the end of the line",
  },
  {
    string: "双引号里的文字",
    number: "一个数字",
    pattern: "正则表达式",
    name: "一个名字",
    test: "判断方式，如 `是`、`包含`、`提到` 或 `不超过`",
    term: "要找的词，如双引号里的文字、数字或词表的名字",
    condition: '一个条件，如 `回答 提到 "退款"`',
    joiner: "`、`、`且`、`或`，也可以就此结束这一行",
    subject: "要看的内容，如 `回答`、`提问`、`卡片` 或 `调用`",
    words: ({ words }) => `${oneOfInChinese([...new Set(words)])}`,
    end: "什么也不写，就此结束这一行",
  },
);
