import { topic } from "../topic.ts";

/** Mistakes in naming and quoting a policy. */
export const policyMistakes = topic(
  "policyMistakes",
  {
    empty: "This policy holds no sentence.",
    nameText: "Name a Markdown, text or Word file. Text in pictures is not read.",
    noPolicy: "This line quotes a policy, but the ruleset names none.",
    namePolicy: 'Add `policy from "FILE"` above the rules.',
    stale: ({ rule }: { rule: string }) =>
      `The policy does not hold these words, so \`${rule}\` may be out of date.`,
    nowSays: ({ file, line, text }: { file: string; line: number; text: string }) =>
      `Line ${line} of ${file} says: “${text}” Bring the rule into line with that, then quote it.`,
    revisit: "Quote the policy as it reads now. If it no longer asks for this, remove the rule.",
    vague: ({ count }: { count: number }) =>
      `These words are in ${count} different sentences of the policy, and all of them count as covered.`,
    quoteMore: "Quote more of the sentence that you mean.",
  },
  {
    empty: "这份制度里没有任何句子。",
    nameText: "请指定 Markdown、纯文本或 Word 文件。图片里的文字读不到。",
    noPolicy: "这一行引用了制度，但规则集没有指定制度文件。",
    namePolicy: '请在规则前面加上 `制度来自 "文件"`。',
    stale: ({ rule }) => `制度里找不到这段话，规则 \`${rule}\` 可能已经过时。`,
    nowSays: ({ file, line, text }) => `${file} 第 ${line} 行现在是：“${text}”请先按它修改规则，再改引用。`,
    revisit: "请照制度现在的原文引用。如果制度已经没有这项要求，请删掉这条规则。",
    vague: ({ count }) => `制度里有 ${count} 句不同的话含有这几个字，它们都会算作已覆盖。`,
    quoteMore: "请把要引用的那句话写得更完整一些。",
  },
);
