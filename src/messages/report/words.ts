import { combined } from "../topic.ts";
import { basics } from "./basics.ts";
import { clusterGroups } from "./cluster-groups.ts";
import { conversations } from "./conversations.ts";
import { file } from "./file.ts";
import { gaps } from "./gaps.ts";
import { headings } from "./headings.ts";
import { misses } from "./misses.ts";
import { summary } from "./summary.ts";
import { usage } from "./usage.ts";
import { waivers } from "./waivers.ts";

/** The words that every form of the report shares. The page has more of its own. */
export const WORDS = combined(
  basics,
  clusterGroups,
  conversations,
  headings,
  summary,
  gaps,
  misses,
  usage,
  file,
  waivers,
);

export type Words = typeof WORDS.en;
