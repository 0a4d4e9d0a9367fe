import { toolRemarks } from "../messages/toolcalls/remarks.ts";
import type { Message } from "../model/message.ts";
import type { Tool } from "../model/tool.ts";
import { fold, isBlank } from "../text/fold.ts";
import { isIdentifierName } from "./identifiers.ts";
import { snakeCase } from "./names.ts";
import { type Parameter, parametersOf } from "./parameters.ts";
import { compileSchema } from "./schema.ts";
import { keywordOf, shapeOf, throughLists } from "./shape.ts";

const MAX_TOOLS = 10;
const MAX_PARAMETERS = 10;
/** The share of their words that two descriptions may have in common. */
const MAX_SIMILARITY = 0.7;

const SAYS_WHEN =
  /\b(?:when|whenever|if|only|before|after|instead|once|use (?:this|it|for|to)|call (?:this|it)|useful for)\b|当(?!前)|时(?![间区长])|用于|适用|如果|仅|之前|之后/i;
const SAYS_SOURCE =
  /\b(?:from|returned|returns|given|gives|gave|provided|provides|stored|listed|shown|found|obtained|ask|stated|typed)\b|来自|返回|提供|给出|获取|取自/i;
const SAYS_DEFAULT =
  /\bdefault|\b(?:if|when) (?:omitted|left out|absent|empty|unset|not \w+)|默认|不填|不传|省略/i;
const SAYS_JSON = /\bjson\b|stringified|\{\s*\\?"/i;
const NAMES_A_SET =
  /\b(?:one of|either|(?:allowed|possible|valid|accepted|supported) (?:values|options)|options (?:are|include))\b|\boptions:|可选值|取值|之一/i;
const QUOTED_SET = /['"`][\w -]{1,30}['"`](?:, ?|,? or | ?[|/] ?)['"`]\w/;
const GIVES_EXAMPLES = /such as|e\.g|example|\blike\b|例如|比如/i;
const TRAILS_OFF = /(?:\betc\b|\band so on|…|\.\.\.|等)[.)。） ]{0,4}$/i;
const SAME_VERBS = /^(?:get|fetch|retrieve|read|find|search|lookup|query)$/;

/** Something in the definitions that leads a model astray, or that breaks a caller. */
export interface Remark {
  code: string;
  tool?: string;
  parameter?: string;
  message: Message;
}

export function reviewTools(tools: Tool[]): Remark[] {
  const tooMany = {
    code: "too-many-tools",
    message: toolRemarks.tooManyTools({ count: tools.length, limit: MAX_TOOLS }),
  };
  const toolWords = tools.map(toolWordsOf);
  return [
    ...(tools.length > MAX_TOOLS ? [tooMany] : []),
    ...tools.flatMap((tool, index) =>
      [
        ...reviewTool(tool),
        ...similarityRemarks(toolWords[index] as ToolWords, toolWords.slice(0, index)),
        ...parametersOf(tool).flatMap((parameter) =>
          reviewParameter(parameter).map((remark) => ({ ...remark, parameter: parameter.path.join(".") })),
        ),
      ].map((remark) => ({ tool: tool.name, ...remark })),
    ),
  ];
}

function reviewTool(tool: Tool): Remark[] {
  const remarks: Remark[] = [];
  const add = (code: string, message: Message): number => remarks.push({ code, message });
  if (isBlank(tool.description)) add("no-description", toolRemarks.noDescription());
  else if (!SAYS_WHEN.test(tool.description)) add("no-when", toolRemarks.noWhen());

  const { size } = shapeOf(tool).fields;
  if (size > MAX_PARAMETERS) {
    add("too-many-parameters", toolRemarks.tooManyParameters({ count: size, limit: MAX_PARAMETERS }));
  }
  const compiled = compileSchema(tool.parameters);
  if ("problem" in compiled)
    add("unchecked-schema", toolRemarks.uncheckedSchema({ cause: compiled.problem }));
  return remarks;
}

function reviewParameter({ path, shape, required }: Parameter): Remark[] {
  const remarks: Remark[] = [];
  const add = (code: string, message: Message): number => remarks.push({ code, message });
  const name = path.at(-1) ?? "";
  const inner = throughLists(shape);
  const written = keywordOf(shape, "description") ?? keywordOf(inner, "description");
  const description = typeof written === "string" ? written.trim() : "";

  const nameWords = wordsOf(snakeCase(name));
  const saysMore = [...wordsOf(description)].some((word) => !nameWords.has(word));
  if (!saysMore && inner.fields.size === 0) {
    add("undescribed-parameter", description ? toolRemarks.repeatsName() : toolRemarks.undescribed());
  } else if (isIdentifierName(name) && !inner.choices && !SAYS_SOURCE.test(description)) {
    add("no-source", toolRemarks.noSource());
  }

  const freeText = inner.types.includes("string") && !inner.choices;
  if (
    freeText &&
    (SAYS_JSON.test(`${snakeCase(name).replaceAll("_", " ")} ${description}`) ||
      keywordOf(inner, "contentSchema"))
  ) {
    add("json-in-string", toolRemarks.jsonInString());
  } else if (inner.types.includes("string") && TRAILS_OFF.test(description)) {
    add("open-ended-set", toolRemarks.openEndedSet());
  } else if (
    freeText &&
    (NAMES_A_SET.test(description) || (QUOTED_SET.test(description) && !GIVES_EXAMPLES.test(description)))
  ) {
    add("no-enum", toolRemarks.noEnum());
  }

  if (!required && keywordOf(shape, "default") === undefined && !SAYS_DEFAULT.test(description)) {
    add("no-default", toolRemarks.noDefault());
  }
  return remarks;
}

interface ToolWords {
  tool: string;
  /** The name's words in order of the alphabet, with verbs that mean the same made one. */
  name: string;
  description: Set<string>;
  /** Its first sentence. The rest may be a notice that many tools share. */
  opening: Set<string>;
}

function toolWordsOf({ name, description }: Tool): ToolWords {
  const words = [...wordsOf(snakeCase(name))].map((word) => word.replace(SAME_VERBS, "get"));
  const opening = wordsOf(description.split(/\. |。/, 1)[0] ?? "");
  return { tool: name, name: words.sort().join(" ") || name, description: wordsOf(description), opening };
}

function similarityRemarks(one: ToolWords, others: ToolWords[]): Remark[] {
  return others.flatMap((other) => {
    const alike = areAlike(one.description, other.description) && areAlike(one.opening, other.opening);
    if (!alike && one.name !== other.name) return [];
    const remark = alike ? toolRemarks.alikeDescriptions : toolRemarks.alikeNames;
    return { code: "alike-tools", message: remark({ other: other.tool }) };
  });
}

function areAlike(a: Set<string>, b: Set<string>): boolean {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared / (a.size + b.size - shared) >= MAX_SIMILARITY;
}

/** A Chinese character counts as a word. */
function wordsOf(text: string): Set<string> {
  const words = fold(text).match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu) ?? [];
  return new Set(words.filter((word) => !/^(?:a|an|the|of|的)$/.test(word)));
}
