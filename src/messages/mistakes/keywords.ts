import { topic } from "../topic.ts";

/** Mistakes in writing keywords in Chinese. */
export const keywords = topic(
  "keywords",
  {
    spelt: ({ en }: { en: string; zh: string }) => en,
    ambiguous: ({ text }: { text: string }) => `\`${text}\` can be read in more than one way.`,
    addBlank: ({ one, other }: { one: string; other: string }) =>
      `Show which you mean: write \`${one}\` or \`${other}\`.`,
    queryOrQuestion: "`问题` could be what the user asked, or a question that the agent suggests.",
    chooseQueryOrQuestion: "Write `提问` for the user's query, or `推荐问题` for a suggested question.",
  },
  {
    spelt: ({ zh }) => zh,
    ambiguous: ({ text }) => `\`${text}\` 有不止一种读法。`,
    addBlank: ({ one, other }) => `请表明本意：写成 \`${one}\`，或 \`${other}\`。`,
    queryOrQuestion: "`问题` 可能指用户问的话，也可能指智能体推荐的问题。",
    chooseQueryOrQuestion: "指用户问的话，请写 `提问`；指推荐的问题，请写 `推荐问题`。",
  },
);
