import type { Keyword } from "./keyword.ts";

/** The declarations that add to the words that `affirms` knows. */
export const CUE_STARTS: Keyword[] = [
  {
    en: "denial cues",
    zh: ["表示否定"],
    help: {
      en: 'More words that deny a term, for `affirms`: `denial cues: "out of", "… sold out"`. A leading … stands for the term.',
      zh: '为 `肯定` 补充表示否定的词：`表示否定："谢绝"、"…已售罄"`。开头的 … 代表被否定的词。',
    },
  },
  {
    en: "supposition cues",
    zh: ["表示假设"],
    help: {
      en: 'More words that suppose a term, for `affirms`: `supposition cues: "subject to"`.',
      zh: '为 `肯定` 补充表示假设的词：`表示假设："前提是"`。',
    },
  },
  {
    en: "question cues",
    zh: ["表示疑问"],
    help: {
      en: 'More words that ask about a term, for `affirms`: `question cues: "wondering about"`.',
      zh: '为 `肯定` 补充表示疑问的词：`表示疑问："…待查"`。',
    },
  },
  {
    en: "ending cues",
    zh: ["表示转折"],
    help: {
      en: 'More words at which a denial, a supposition or a question ends: `ending cues: "save for"`.',
      zh: '补充转折词，否定、假设和疑问到这里为止：`表示转折："唯独"`。',
    },
  },
  {
    en: "harmless cues",
    zh: ["不算否定"],
    help: {
      en: 'Phrases that only look like a denial, a supposition or a question: `harmless cues: "No Limits plan"`.',
      zh: '看起来像否定、假设或疑问，其实不是的说法：`不算否定："无忧退"`。',
    },
  },
];
