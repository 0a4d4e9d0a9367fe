import { topic } from "../topic.ts";

/** Mistakes in intents. */
export const intentMistakes = topic(
  "intentMistakes",
  {
    common: "`COMMON` names the clusters of the rules that cover every row.",
    rename: "Give the intent another ID.",
    emptyMeaning: "The judge is given nothing to know this intent by.",
    describe: "Describe the request, or remove the line.",
    badTurns: ({ turns }: { turns: number }) => `An intent cannot continue ${turns} turns.`,
    wholeNumber: ({ most }: { most: number }) => `Write a whole number from 1 to ${most}.`,
    noWhen: "`continues` tries the intent's `when` on earlier turns, and this intent has none.",
    addWhen: "Add a `when` line.",
    taken: ({ spelling, intent }: { spelling: string; intent: string }) =>
      `${spelling} already stands for the intent \`${intent}\`.`,
    oneIntentOnly: "Let it stand for one intent only.",
  },
  {
    common: "`COMMON` 已被用来命名通用规则的问题簇。",
    rename: "请给这个意图换个名字。",
    emptyMeaning: "含义是空的，裁判无从识别这个意图。",
    describe: "请描述这类请求，或删掉这一行。",
    badTurns: ({ turns }) => `意图不能延续 ${turns} 轮。`,
    wholeNumber: ({ most }) => `请写 1 到 ${most} 之间的整数。`,
    noWhen: "`延续` 会在此前各轮上尝试意图的 `当` 条件，但这个意图没有写 `当`。",
    addWhen: "请加上以 `当` 开头的一行。",
    taken: ({ spelling, intent }) => `${spelling} 已经用来指意图 \`${intent}\` 了。`,
    oneIntentOnly: "请让它只指一个意图。",
  },
);
