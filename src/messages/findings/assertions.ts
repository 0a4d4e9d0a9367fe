import { topic } from "../topic.ts";

/** Why `affirms` does not count an occurrence, and what it says where none counts. */
export const assertions = topic(
  "assertions",
  {
    denial: ({ cue }: { cue: string }) => `“${cue}” denies it`,
    supposition: ({ cue }: { cue: string }) => `“${cue}” only supposes it`,
    question: ({ cue }: { cue: string }) => `“${cue}” only asks about it`,
  },
  {
    denial: ({ cue }) => `“${cue}”否定了它`,
    supposition: ({ cue }) => `“${cue}”表明它只是假设`,
    question: ({ cue }) => `“${cue}”表明它只是在提问`,
  },
);
