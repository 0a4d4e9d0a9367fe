import { topic } from "../topic.ts";

export const handOffErrors = topic(
  "handOff",
  {
    noClusters: "No row of this run fails a rule, so there is nothing to hand off.",
    whichCluster: ({ name, keys }: { name: string; keys: string[] }) =>
      `"${name}" does not name one cluster of this run. Give --cluster one of these: ${keys.join(", ")}.`,
  },
  {
    noClusters: "本次运行没有违反规则的行，没有需要转交的问题。",
    whichCluster: ({ name, keys }) =>
      `“${name}”不能确定是哪一个问题簇。请在 --cluster 后面写其中之一：${keys.join("、")}。`,
  },
);
