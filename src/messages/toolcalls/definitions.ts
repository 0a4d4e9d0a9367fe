import { topic } from "../topic.ts";

const FORMS = "Give a list of tools in OpenAI's, Anthropic's or MCP's form.";
const FORMS_IN_CHINESE = "请按 OpenAI、Anthropic 或 MCP 的格式给出工具列表。";

interface Numbered {
  position: number;
}

/** Why a text does not hold tool definitions. */
export const definitionErrors = topic(
  "definitionErrors",
  {
    notJson: ({ line, cutOff }: { line: number; cutOff: boolean }) =>
      `It is not JSON: ${cutOff ? "it ends too soon" : "there is a mistake"} on line ${line}. ${FORMS}`,
    tooDeep: ({ limit }: { limit: number }) => `It is nested more than ${limit} levels deep.`,
    notAnObject: ({ position }: Numbered) => `Definition ${position} is not an object. ${FORMS}`,
    noName: ({ position }: Numbered) => `Definition ${position} has no name. ${FORMS}`,
    badParameters: ({ position, name }: Numbered & { name: string }) =>
      `Definition ${position} ("${name}") has parameters that are not a JSON Schema object.`,
    sameName: ({ name }: { name: string }) => `Two tools are named "${name}".`,
  },
  {
    notJson: ({ line, cutOff }) =>
      `它不是 JSON：${cutOff ? `写到第 ${line} 行就中断了` : `第 ${line} 行有错`}。${FORMS_IN_CHINESE}`,
    tooDeep: ({ limit }) => `它的嵌套超过了 ${limit} 层。`,
    notAnObject: ({ position }) => `第 ${position} 个定义不是对象。${FORMS_IN_CHINESE}`,
    noName: ({ position }) => `第 ${position} 个定义没有名称。${FORMS_IN_CHINESE}`,
    badParameters: ({ position, name }) => `第 ${position} 个定义（“${name}”）的参数不是 JSON Schema 对象。`,
    sameName: ({ name }) => `有两个工具都叫“${name}”。`,
  },
);

/** Why a JSON Schema cannot be used to check values. */
export const schemaErrors = topic(
  "schemaErrors",
  {
    notAnObject: "It is not a JSON object.",
    endless: "It is not a usable JSON Schema: it refers to itself without end.",
    missingReference: ({ reference }: { reference: string }) =>
      `It is not a usable JSON Schema: it refers to ${reference}, which it does not define.`,
    unusable: ({ detail }: { detail: string }) => `It is not a usable JSON Schema: ${detail}.`,
    badPattern: ({ pattern, cause }: { pattern: string; cause: string }) =>
      `The pattern /${pattern}/ cannot be run: ${cause}.`,
  },
  {
    notAnObject: "它不是 JSON 对象。",
    endless: "它不是可用的 JSON Schema：它无休止地引用自己。",
    missingReference: ({ reference }) => `它不是可用的 JSON Schema：它引用了 ${reference}，却没有给出定义。`,
    unusable: ({ detail }) => `它不是可用的 JSON Schema。校验程序的原话是：${detail}`,
    badPattern: ({ pattern, cause }) => `模式 /${pattern}/ 无法运行：${cause}。`,
  },
);
