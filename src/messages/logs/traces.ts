import { topic } from "../topic.ts";

/** Said once for a file, of the first row with a side that was read only in part. */
export const unreadSides = topic(
  "unreadSides",
  {
    query:
      "The user's message is missing here, or has a part that Rubric does not understand. On such rows, rules about the query are not applicable.",
    answer:
      "The reply is missing here, or has a part that Rubric does not understand. On such rows, rules about the answer are not applicable.",
    calls:
      "A part here may be a tool call, in a shape that Rubric does not understand. On such rows, a rule about calls is not applicable unless the other calls decide it.",
  },
  {
    query: "这里缺少用户的消息，或其中有 Rubric 读不懂的部分。在这样的行上，关于用户问题的规则记为不适用。",
    answer: "这里缺少回复，或其中有 Rubric 读不懂的部分。在这样的行上，关于回答的规则记为不适用。",
    calls:
      "这里有一部分可能是工具调用，但 Rubric 读不懂它的写法。在这样的行上，除非其余调用足以判定，关于调用的规则记为不适用。",
  },
);
