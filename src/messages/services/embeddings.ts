import { topic } from "../topic.ts";

/** When a model that only helps to propose could not be used. */
export const embeddingNotes = topic(
  "embeddingNotes",
  {
    wordsAlone: ({ why }: { why: string }) =>
      `${why} Some texts have no embedding, so all are compared by their words alone.`.trim(),
    unnamed: ({ count }: { count: number }) =>
      `The judge did not name ${count} of the topics. They are named by their own words.`,
  },
  {
    wordsAlone: ({ why }) => `${why}有些文本没有得到向量，因此这次只按用词来比较。`,
    unnamed: ({ count }) => `有 ${count} 个话题裁判模型没有给出名称，仍用话题里的词语命名。`,
  },
);
