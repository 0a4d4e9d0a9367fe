import type { Trait } from "../../model/figures/clusters.ts";
import { translations } from "../topic.ts";

type Names = Record<Trait["by"], (text: string) => string>;

/** How a cluster's groups are named. */
export const clusterGroups = translations(
  {
    whatRowsShare: "What its rows share",
    trait: {
      reason: (text) => `The judge speaks of “${text}”`,
      phrase: (text) => `The words at fault have “${text}”`,
      tool: (text) => `${text} was called`,
      topic: (text) => `The user speaks of “${text}”`,
    } as Names,
  },
  {
    whatRowsShare: "这些行的共同点",
    trait: {
      reason: (text) => `裁判的理由提到“${text}”`,
      phrase: (text) => `出问题的话里有“${text}”`,
      tool: (text) => `调用了 ${text}`,
      topic: (text) => `用户谈到“${text}”`,
    },
  },
);
