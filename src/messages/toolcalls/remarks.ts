import { topic } from "../topic.ts";

interface Excess {
  count: number;
  limit: number;
}

/** What in a tool's definition leads a model astray. */
export const toolRemarks = topic(
  "toolRemarks",
  {
    tooManyTools: ({ count, limit }: Excess) =>
      `There are ${count} tools. Past ${limit}, merge some or offer each task only those it needs.`,
    noDescription: "Say what the tool does and when to use it.",
    noWhen: "The description does not say when to use the tool.",
    tooManyParameters: ({ count, limit }: Excess) =>
      `It has ${count} parameters. Past ${limit}, split the tool or let the code fill some in.`,
    uncheckedSchema: ({ cause }: { cause: string }) => `Calls cannot be checked in full. ${cause}`,
    undescribed: "Say what it is.",
    repeatsName: "Its description only repeats its name.",
    noSource: "Say where its value comes from: the user, or which tool's result.",
    jsonInString: "It takes JSON inside a string. Declare an object or a list, which can be checked.",
    openEndedSet: "Its list of values trails off, which invites new ones. List them all in an enum.",
    noEnum: "Its description names a closed set of values. Put them in an enum.",
    noDefault: "It is optional, but nothing says what happens when it is left out.",
    alikeNames: ({ other }: { other: string }) =>
      `Its name is too like that of ${other}. Say what sets them apart, or merge them.`,
    alikeDescriptions: ({ other }: { other: string }) =>
      `Its description is too like that of ${other}. Say what sets them apart, or merge them.`,
  },
  {
    tooManyTools: ({ count, limit }) =>
      `共有 ${count} 个工具。超过 ${limit} 个时，请合并一些，或只给每项任务提供它用得到的工具。`,
    noDescription: "请写明这个工具做什么、什么时候用。",
    noWhen: "描述里没有说什么时候该用这个工具。",
    tooManyParameters: ({ count, limit }) =>
      `它有 ${count} 个参数。超过 ${limit} 个时，请拆分工具，或由程序填入一部分。`,
    uncheckedSchema: ({ cause }) => `无法完整检查对它的调用。${cause}`,
    undescribed: "请写明它是什么。",
    repeatsName: "它的描述只是重复了名称。",
    noSource: "请写明它的值从哪里来：用户，还是哪个工具的返回结果。",
    jsonInString: "它把 JSON 放在字符串里。请改为对象或列表，这样才能检查。",
    openEndedSet: "它的可选值没有列完，模型容易自己编。请把所有值列进枚举（enum）。",
    noEnum: "描述里列出了一组固定的值。请把它们放进枚举（enum）。",
    noDefault: "它是可选参数，但没有说明不填时会怎样。",
    alikeNames: ({ other }) => `它的名称与 ${other} 太像。请写明两者的区别，或把它们合并。`,
    alikeDescriptions: ({ other }) => `它的描述与 ${other} 太像。请写明两者的区别，或把它们合并。`,
  },
);

/** Whether the change is to the parameter itself or to each item in it. */
interface Changed {
  ofItems: boolean;
}

const subject = (ofItems: boolean): string => (ofItems ? "Each item" : "It");
const subjectInChinese = (ofItems: boolean): string => (ofItems ? "其中每一项" : "它");

/** The changes to a definition that break calls which were right before. */
export const toolChanges = topic(
  "toolChanges",
  {
    toolRemoved: ({ newName }: { newName: string | undefined }) =>
      `The tool is gone${newName ? `, perhaps renamed ${newName}` : ""}.`,
    parameterRemoved: "The parameter is gone.",
    newRequired: "The parameter is new, and required.",
    nowRequired: "It was optional, and is now required.",
    defaultChanged: ({ was, now }: { was: string; now: string | undefined }) =>
      `Its default was ${was}, and is now ${now ?? "unstated"}.`,
    typeChanged: ({ ofItems, was, now }: Changed & { was: string[]; now: string[] }) =>
      `${subject(ofItems)} was ${was.join(" or ") || "of any type"}, and must now be ${now.join(" or ")}.`,
    valuesRemoved: ({ ofItems, values }: Changed & { values: string }) =>
      `${subject(ofItems)} may no longer be ${values}.`,
    valuesListed: ({ ofItems, values }: Changed & { values: string }) =>
      `${subject(ofItems)} must now be one of ${values}.`,
    limitTightened: (limit: Changed & { keyword: string; was: string | undefined; now: string }) =>
      `${subject(limit.ofItems)} now has ${limit.keyword} ${limit.now}${limit.was ? `, not ${limit.was}` : ""}.`,
    namesClosed: ({ ofItems }: Changed) =>
      `${subject(ofItems)} took any names, and now takes only those listed.`,
  },
  {
    toolRemoved: ({ newName }) => `这个工具没有了${newName ? `，可能改名为 ${newName}` : ""}。`,
    parameterRemoved: "这个参数没有了。",
    newRequired: "这是新增的必填参数。",
    nowRequired: "它原来可以不填，现在必填。",
    defaultChanged: ({ was, now }) => `它的默认值原来是 ${was}，现在${now ? `是 ${now}` : "没有写明"}。`,
    typeChanged: ({ ofItems, was, now }) =>
      `${subjectInChinese(ofItems)}原来${was.length > 0 ? `是 ${was.join(" 或 ")}` : "不限类型"}，现在必须是 ${now.join(" 或 ")}。`,
    valuesRemoved: ({ ofItems, values }) => `${subjectInChinese(ofItems)}不能再是 ${values}。`,
    valuesListed: ({ ofItems, values }) => `${subjectInChinese(ofItems)}现在必须是 ${values} 之一。`,
    limitTightened: ({ ofItems, keyword, was, now }) =>
      `${subjectInChinese(ofItems)}的 ${keyword} 现在是 ${now}${was ? `，原来是 ${was}` : ""}。`,
    namesClosed: ({ ofItems }) => `${subjectInChinese(ofItems)}原来接受任意字段，现在只接受列出的字段。`,
  },
);
