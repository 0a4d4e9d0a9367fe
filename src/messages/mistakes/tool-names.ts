import { oneOf, oneOfInChinese } from "../phrasing.ts";
import { topic } from "../topic.ts";

/** A rule names a tool, a parameter or a value that the definitions do not have. */
export const toolNameMistakes = topic(
  "toolNameMistakes",
  {
    unknownTool: ({ name }: { name: string }) => `There is no tool called \`${name}\`.`,
    unknownParameter: ({ tool, path }: { tool: string; path: string }) =>
      `The tool \`${tool}\` has no parameter \`${path}\`.`,
    noToolHasParameter: ({ path }: { path: string }) => `None of these tools has a parameter \`${path}\`.`,
    unknownValue: ({ path, value }: { path: string; value: string }) =>
      `The parameter \`${path}\` has no value \`${value}\`.`,
    choices: ({ names }: { names: string[] }) => `The choices are ${oneOf(names)}.`,
    noChoices: "It has none.",
  },
  {
    unknownTool: ({ name }) => `没有名为 \`${name}\` 的工具。`,
    unknownParameter: ({ tool, path }) => `工具 \`${tool}\` 没有参数 \`${path}\`。`,
    noToolHasParameter: ({ path }) => `这些工具都没有参数 \`${path}\`。`,
    unknownValue: ({ path, value }) => `参数 \`${path}\` 没有 \`${value}\` 这个取值。`,
    choices: ({ names }) => `可以选 ${oneOfInChinese(names)}。`,
    noChoices: "它一个也没有。",
  },
);
