export const CUE_KINDS = ["denial", "supposition", "question", "ending", "harmless"] as const;

export type CueKind = (typeof CUE_KINDS)[number];

/** Words that a ruleset adds to those that `affirms` knows. After a leading `…`, the cue follows its term. */
export interface Cue {
  kind: CueKind;
  text: string;
}
