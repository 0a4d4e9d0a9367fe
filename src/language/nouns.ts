import type { Language } from "../model/language.ts";
import type { Noun } from "../model/noun.ts";

interface NounEntry {
  /**
   * A text is there once a row. Items come in any number, so they need a quantifier. Pieces are items cut
   * from a text. `item` and `turn` stand apart.
   */
  kind: "text" | "item" | "piece" | "other";
  plural?: string;
  /** Its Chinese spellings, the preferred one first. */
  zh: string[];
  /** What the strings just before it choose. */
  picks?: "card type" | "tool" | "class";
  /** Earlier turns have it too. */
  looksBack?: true;
  /** It can be followed by a path. */
  hasFields?: true;
  help: Record<Language, string>;
}

export const NOUNS: Record<Noun, NounEntry> = {
  query: {
    kind: "text",
    zh: ["提问", "用户提问", "用户问题", "用户", "用户输入"],
    plural: "queries",
    looksBack: true,
    hasFields: true,
    help: { en: "What the user said in this turn.", zh: "用户在这一轮说的话。" },
  },
  answer: {
    kind: "text",
    zh: ["回答", "回复", "答案"],
    plural: "answers",
    looksBack: true,
    hasFields: true,
    help: {
      en: "The formal answer, without thinking, cards, suggested questions or calls.",
      zh: "正式回答，不含思考过程、卡片、推荐问题和工具调用。",
    },
  },
  output: {
    kind: "text",
    zh: ["输出"],
    looksBack: true,
    help: {
      en: "All that the user saw: answer, card values, questions and leaked thinking.",
      zh: "用户看到的全部内容：回答、卡片里的值、推荐问题和泄露的思考过程。",
    },
  },
  thinking: {
    kind: "text",
    zh: ["思考过程", "思考"],
    looksBack: true,
    help: { en: "The model's thinking, leaked or not.", zh: "模型的思考过程，无论是否泄露。" },
  },
  raw: {
    kind: "text",
    zh: ["原文", "原始回答"],
    looksBack: true,
    help: { en: "The answer exactly as logged.", zh: "日志中原样记录的回答。" },
  },
  reference: {
    kind: "text",
    zh: ["参考答案", "标准答案"],
    hasFields: true,
    help: { en: "The reference answer. Unknown where the row has none.", zh: "参考答案。该行没有时为未知。" },
  },
  system: {
    kind: "text",
    zh: ["系统提示词", "系统提示"],
    help: {
      en: "The system prompt. Unknown where the log has none.",
      zh: "系统提示词。日志里没有时为未知。",
    },
  },
  time: {
    kind: "text",
    zh: ["时间", "本轮时间"],
    looksBack: true,
    help: { en: "The row's time. Unknown where the log has none.", zh: "这一行的时间。日志里没有时为未知。" },
  },
  column: {
    kind: "text",
    zh: ["列"],
    looksBack: true,
    hasFields: true,
    help: { en: "Any column of the log. Unknown where it is blank.", zh: "日志的任意一列。空白时为未知。" },
  },
  card: {
    kind: "item",
    zh: ["卡片"],
    plural: "cards",
    picks: "card type",
    looksBack: true,
    hasFields: true,
    help: {
      en: "A card in the answer. Strings before it choose types; `.field` after it reads a field.",
      zh: "回答中的卡片。前面的字符串选择类型，后面的 `.字段` 读取字段。",
    },
  },
  "card types": {
    kind: "item",
    zh: ["卡片类型"],
    looksBack: true,
    help: { en: "The different types among the cards.", zh: "卡片中出现的不同类型。" },
  },
  question: {
    kind: "item",
    zh: ["推荐问题"],
    plural: "questions",
    looksBack: true,
    help: { en: "A suggested question.", zh: "一个推荐问题。" },
  },
  call: {
    kind: "item",
    zh: ["调用", "工具调用"],
    plural: "calls",
    picks: "tool",
    looksBack: true,
    hasFields: true,
    help: {
      en: "A tool call. Strings before it choose tools; a path such as `.amount` after it reads an argument.",
      zh: "一次工具调用。前面的字符串选择工具，后面的 `.amount` 等读取参数。",
    },
  },
  result: {
    kind: "item",
    zh: ["结果", "工具结果"],
    plural: "results",
    picks: "tool",
    looksBack: true,
    hasFields: true,
    help: { en: "What a tool returned.", zh: "工具返回的内容。" },
  },
  step: {
    kind: "item",
    zh: ["步骤"],
    plural: "steps",
    looksBack: true,
    hasFields: true,
    help: {
      en: "One message of the agent within a turn, with `step.text` and `step.calls`.",
      zh: "智能体在一轮里发出的一条消息，带有 `步骤.文字` 和 `步骤.调用`。",
    },
  },
  fault: {
    kind: "item",
    zh: ["调用错误"],
    plural: "faults",
    picks: "class",
    hasFields: true,
    help: { en: "A mistake in calling tools, of one of six classes.", zh: "调用工具时的错误，分六类。" },
  },
  character: {
    kind: "piece",
    zh: ["字符"],
    plural: "characters",
    help: { en: "What a reader sees as one character.", zh: "读者眼中的一个字符。" },
  },
  word: {
    kind: "piece",
    zh: ["字", "词", "单词"],
    plural: "words",
    help: { en: "A word. Each Chinese character is one.", zh: "一个词。每个汉字算一个。" },
  },
  sentence: {
    kind: "piece",
    zh: ["句子", "句"],
    plural: "sentences",
    help: {
      en: "A sentence, of the answer unless `in` names another text.",
      zh: "一句话。默认取自回答，可用 `中的` 指定别的文字。",
    },
  },
  line: {
    kind: "piece",
    zh: ["行"],
    plural: "lines",
    help: { en: "A line that is not blank.", zh: "非空的一行文字。" },
  },
  number: {
    kind: "piece",
    zh: ["数字"],
    plural: "numbers",
    help: {
      en: "A figure written in digits. The numbering of a list is left out.",
      zh: "用阿拉伯数字写的数，不含列表的序号。",
    },
  },
  link: {
    kind: "piece",
    zh: ["链接", "网址"],
    plural: "links",
    help: { en: "A web address.", zh: "一个网址。" },
  },
  verb: {
    kind: "piece",
    zh: ["命令"],
    plural: "verbs",
    help: {
      en: "Each program that a shell command line would start.",
      zh: "一条 shell 命令会启动的每个程序。",
    },
  },
  item: {
    kind: "other",
    zh: ["该项", "项"],
    hasFields: true,
    help: {
      en: "Inside `where`, the value that is being looked at.",
      zh: "在 `满足` 里，指正在查看的那个值。",
    },
  },
  turn: {
    kind: "other",
    zh: ["本轮", "轮次", "轮"],
    plural: "turns",
    help: {
      en: "This turn's position in its conversation, from 1.",
      zh: "这一轮在会话中的位置，从 1 数起。",
    },
  },
};

/** Each noun by its singular and its plural. */
export const NOUN_OF_WORD = new Map(
  (Object.keys(NOUNS) as Noun[])
    .filter((noun) => noun !== "card types")
    .flatMap((noun) => [noun, NOUNS[noun].plural ?? noun].map((word): [string, Noun] => [word, noun])),
);
