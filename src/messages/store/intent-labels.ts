import { topic } from "../topic.ts";

/** The lines of a label file on which a person chooses a row's intent. */
export const intentLabels = topic(
  "intentLabels",
  {
    statement: ({ choices }: { choices: string[] }) =>
      `What does the user want? As the label, write one of these names, or none.\n${choices.join("\n")}`,
    notAnIntent: ({ text, intents }: { text: string; intents: string[] }) =>
      `${text} is not an intent. Write one of: ${[...intents, "none"].join(", ")}.`,
  },
  {
    statement: ({ choices }) =>
      `用户想要什么？请在标注栏填写下列名称之一，都不是则填“无”。\n${choices.join("\n")}`,
    notAnIntent: ({ text, intents }) =>
      `${text} 不是意图的名称。请填写其中之一：${[...intents, "无"].join("、")}。`,
  },
);
