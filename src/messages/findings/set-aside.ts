import { topic } from "../topic.ts";

/** Why words that were found do not count. */
export const setAside = topic(
  "setAside",
  {
    because: ({ words, place, reason }: { words: string; place: string; reason: string }) =>
      `Set aside “${words}” in ${place}: ${reason}.`,
    inException: ({ exception }: { exception: string }) => `the exception “${exception}” covers it`,
  },
  {
    because: ({ words, place, reason }) => `${place}中的“${words}”不算：${reason}。`,
    inException: ({ exception }) => `它属于例外“${exception}”`,
  },
);
