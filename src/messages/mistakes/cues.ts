import { topic } from "../topic.ts";

/** Mistakes in the cues that a ruleset adds for `affirms`. */
export const cueMistakes = topic(
  "cueMistakes",
  {
    noWord: "This cue holds no word.",
    gapInside: "The … stands for the term, so it cannot lie inside a cue.",
    writeWords: 'Write the words before the term, as in "out of", or those after it, as in "… sold out".',
    noTerm: "A cue of this kind governs no term, so it takes no ….",
    removeGap: "Remove the ….",
  },
  {
    noWord: "这个线索词里没有文字。",
    gapInside: "… 代表要找的词，不能放在线索词中间。",
    writeWords: '请写出它前面的说法，如 "谢绝"；或它后面的说法，如 "…已售罄"。',
    noTerm: "这类线索词不针对某个词，所以不用写 …。",
    removeGap: "请去掉 …。",
  },
);
