import { topic } from "../topic.ts";

/** `name` is the path to the value, and is empty for the value as a whole. */
interface Named {
  name: string;
}

interface Valued extends Named {
  value: string;
}

const subject = (name: string): string => name || "The value";
const subjectInChinese = (name: string): string => (name ? `${name} ` : "该值");
const nearest = (meant?: string): string => (meant ? ` (the nearest is ${meant})` : "");
const nearestInChinese = (meant?: string): string => (meant ? `（最接近的是 ${meant}）` : "");

/** What is wrong with a tool call. */
export const callFaults = topic(
  "callFaults",
  {
    unreadable: ({ text }: { text: string }) =>
      `The call is cut off, or its arguments are not a JSON object: ${text}.`,
    unknownTool: ({ tool, meant }: { tool: string; meant?: string }) =>
      `No tool is named ${tool}${nearest(meant)}.`,
    unknownName: ({ name, meant }: Named & { meant?: string }) =>
      `${subject(name)} is not a name that the schema has${nearest(meant)}.`,
    required: ({ name }: Named) => `${subject(name)} is required but missing.`,
    misfit: ({ name, value, demand }: Valued & { demand: string }) =>
      `${subject(name)} is ${value} but must ${demand}.`,
    endlessSchema: "The schema refers to itself without end.",
    notExpected: ({ tool }: { tool: string }) => `This call to ${tool} was not expected.`,
    otherTool: ({ tool, expected }: { tool: string; expected: string }) =>
      `${tool} was called where ${expected} was expected.`,
    notMade: ({ tool }: { tool: string }) => `An expected call to ${tool} was not made.`,
    extraValue: ({ name, value }: Valued) => `${subject(name)} is ${value}, where none was expected.`,
    missingValue: ({ name, expected }: Named & { expected: string[] }) =>
      `${subject(name)} is missing, where ${expected.join(" or ")} was expected.`,
    otherValue: ({ name, value, expected }: Valued & { expected: string[] }) =>
      `${subject(name)} is ${value}, where ${expected.join(" or ")} was expected.`,
    notAsReturned: ({ name, value, tool, returned }: Valued & { tool: string; returned: string }) =>
      `${subject(name)} is ${value}, but ${tool} returned ${returned}.`,
    nearSeveral: ({ name, value }: Valued) =>
      `${subject(name)} is ${value}, which no tool returned, though several values that were returned are like it.`,
    placeholder: ({ name, value }: Valued) =>
      `${subject(name)} is ${value}, a stand-in for a value that was never fetched.`,
    invented: ({ name, value }: Valued) =>
      `${subject(name)} is ${value}, which neither the user nor a tool gave.`,
    repeatedInTurn: "The same call was already made in this turn.",
    repeatedFailure: "The same call had already failed, with the same error.",
    repeatedSuccess: "The same call had already succeeded in this turn.",
    repeatedResult: "The same call was already made, with the same result.",
  },
  {
    unreadable: ({ text }) => `调用被截断，或其参数不是 JSON 对象：${text}。`,
    unknownTool: ({ tool, meant }) => `没有名为 ${tool} 的工具${nearestInChinese(meant)}。`,
    unknownName: ({ name, meant }) => `${subjectInChinese(name)}不是定义中的名称${nearestInChinese(meant)}。`,
    required: ({ name }) => `${subjectInChinese(name)}是必填项，但没有给出。`,
    misfit: ({ name, value, demand }) => `${subjectInChinese(name)}是 ${value}，但必须${demand}。`,
    endlessSchema: "该定义无休止地引用自身。",
    notExpected: ({ tool }) => `预期中没有这次对 ${tool} 的调用。`,
    otherTool: ({ tool, expected }) => `调用了 ${tool}，但预期是 ${expected}。`,
    notMade: ({ tool }) => `没有按预期调用 ${tool}。`,
    extraValue: ({ name, value }) => `${subjectInChinese(name)}是 ${value}，但预期不传此参数。`,
    missingValue: ({ name, expected }) =>
      `${subjectInChinese(name)}没有给出，但预期是 ${expected.join(" 或 ")}。`,
    otherValue: ({ name, value, expected }) =>
      `${subjectInChinese(name)}是 ${value}，但预期是 ${expected.join(" 或 ")}。`,
    notAsReturned: ({ name, value, tool, returned }) =>
      `${subjectInChinese(name)}是 ${value}，但 ${tool} 返回的是 ${returned}。`,
    nearSeveral: ({ name, value }) =>
      `${subjectInChinese(name)}是 ${value}，工具没有返回过这个值，只返回过几个与它相近的值。`,
    placeholder: ({ name, value }) => `${subjectInChinese(name)}是 ${value}，只是占位符，真正的值没有取到。`,
    invented: ({ name, value }) => `${subjectInChinese(name)}是 ${value}，但用户和工具都没有给过这个值。`,
    repeatedInTurn: "本轮已经做过完全相同的调用。",
    repeatedFailure: "完全相同的调用此前已失败，错误也相同。",
    repeatedSuccess: "完全相同的调用在本轮已经成功。",
    repeatedResult: "此前已做过完全相同的调用，结果也相同。",
  },
);
