import { topic } from "../topic.ts";

/** `text` is an excerpt of the log, already in quotes. */
type Quoting = { text: string };

/** Why one record of a log cannot be read. The rest of the log still is. */
export const unreadable = topic(
  "unreadable",
  {
    skipped: ({ why }: { why: string }) => `row skipped. ${why}`,
    onLine: ({ line, why }: { line: number; why: string }) => `Line ${line}: ${why}`,
    cannotGrade: ({ why }: { why: string }) => `The row cannot be graded. ${why}`,
    tooLarge: ({ limit }: { limit: number }) =>
      `It is larger than ${limit} MB, the limit for one row. If it holds many rows, save them as JSONL, one to a line.`,
    openQuote:
      'A cell opens with a quote that is never closed. Close it, and write each quote inside it twice ("").',
    extraCells: ({ cells, headers }: { cells: number; headers: number }) =>
      `It has ${cells} cells under ${headers} headers. A cell that holds the separator needs quotes around it.`,
    jsonTooDeep: ({ limit }: { limit: number }) =>
      `Its JSON nests more than ${limit} deep. Store the deep part as text.`,
    jsonCutOff: ({ text }: Quoting) => `Its JSON is cut off: ${text}`,
    jsonInvalidFrom: ({ text }: Quoting) => `It is not valid JSON from ${text} on.`,
    jsonInvalid: ({ text }: Quoting) =>
      `It is not valid JSON. Look for a comma before a closing bracket, or a wrong quote: ${text}`,
    listCutOff: "The file ends before its list does: it may be cut off.",
    notAnObject: ({ text }: Quoting) => `It is not a JSON object: ${text}`,
    notPlainData: ({ limit }: { limit: number }) => `It must be an object, at most ${limit} deep.`,
    notSerializable: ({ cause }: { cause: string }) => `It cannot be written as JSON: ${cause}`,
    notCalls: ({ text }: Quoting) =>
      `Its calls are not a JSON list of {"name", "arguments"}: ${text}. If this column holds something else, set \`tool_calls: false\` under \`columns:\`.`,
    tooManyExpectedCalls: ({ limit }: { limit: number }) =>
      `It expects more than ${limit} calls, the limit for one row.`,
    notAnExpectedCall: ({ text }: Quoting) =>
      `An expected call is not {"name", "arguments"} in JSON: ${text}.`,
    notMessages: ({ column }: { column: string }) =>
      `Its ${column} is not a JSON list of messages, each with a role and content, nor a transcript with lines such as "User: …".`,
    missingFields: ({ fields, columns }: { fields: string[]; columns: string }) =>
      `It has no ${fields.join(" and no ")}. It has ${columns}.`,
    noUserMessage: "None of its messages is from the user.",
    unanswered: "Its last message has no answer yet.",
    noRole: ({ number, text }: Quoting & { number: number }) => `Message ${number} has no role: ${text}.`,
    unknownRole: ({ number, role }: { number: number; role: string }) =>
      `Message ${number} has the role ${role}, which is none of user, assistant, system and tool.`,
    nothingReadable: "No query, answer or call could be read from it.",
    unclearSender:
      "Several user messages wait for a reply here, and no conversation id tells whose they are. Export the conversation's id with each message, or name its column as `session_id` under `columns:`.",
    unpairedMessages:
      "Its messages have no roles, and do not come in pairs of a question and an answer, so it is not clear who said what.",
    transcriptTooLong: ({ limit }: { limit: number }) =>
      `This conversation is longer than ${limit} MB, the limit for one. Put a line of --- between conversations.`,
    damagedRowData: ({ column }: { column: string }) =>
      `Its "${column}" cell was edited, or the row was too long to export whole. Grade the original log, or empty the cell to grade only the query and the answer.`,
  },
  {
    skipped: ({ why }) => `已跳过这一行。${why}`,
    onLine: ({ line, why }) => `第 ${line} 行：${why}`,
    cannotGrade: ({ why }) => `这一行无法评分。${why}`,
    tooLarge: ({ limit }) =>
      `它超过了 ${limit} MB（一行的上限）。如果里面其实有很多行，请另存为 JSONL，每行一条。`,
    openQuote: '有一个单元格以引号开头，却没有结尾的引号。请补上，并把单元格内的每个引号写两遍（""）。',
    extraCells: ({ cells, headers }) =>
      `表头有 ${headers} 列，这一行却有 ${cells} 个单元格。含有分隔符的单元格要用引号括起来。`,
    jsonTooDeep: ({ limit }) => `它的 JSON 嵌套超过了 ${limit} 层。请把深层的部分存成文本。`,
    jsonCutOff: ({ text }) => `它的 JSON 不完整：${text}`,
    jsonInvalidFrom: ({ text }) => `从 ${text} 起不是合法的 JSON。`,
    jsonInvalid: ({ text }) => `它不是合法的 JSON。请看看右括号前是否多了逗号，或引号是否用错：${text}`,
    listCutOff: "列表还没结束，文件就结束了，文件可能不完整。",
    notAnObject: ({ text }) => `它不是 JSON 对象：${text}`,
    notPlainData: ({ limit }) => `它必须是对象，且嵌套不超过 ${limit} 层。`,
    notSerializable: ({ cause }) => `它无法写成 JSON：${cause}`,
    notCalls: ({ text }) =>
      `它的工具调用不是由 {"name", "arguments"} 组成的 JSON 列表：${text}。如果这一列是别的内容，请在 \`columns:\` 下写 \`tool_calls: false\`。`,
    tooManyExpectedCalls: ({ limit }) => `它的期望调用超过了 ${limit} 个（一行的上限）。`,
    notAnExpectedCall: ({ text }) => `有一个期望调用不是 {"name", "arguments"} 形式的 JSON：${text}。`,
    notMessages: ({ column }) =>
      `它的 ${column} 既不是 JSON 消息列表（每条消息要有 role 和 content），也不是“用户：……”这样的对话文本。`,
    missingFields: ({ fields, columns }) => `它没有${fields.join("，也没有")}。${columns}。`,
    noUserMessage: "它的消息里没有一条来自用户。",
    unanswered: "它的最后一条消息还没有回答。",
    noRole: ({ number, text }) => `第 ${number} 条消息没有角色：${text}。`,
    unknownRole: ({ number, role }) =>
      `第 ${number} 条消息的角色是 ${role}，不是用户（user）、助手（assistant）、系统（system）或工具（tool）。`,
    nothingReadable: "从这一行读不出任何提问、回答或工具调用。",
    unclearSender:
      "这里有好几条用户消息在等回复，又没有会话 ID 可以分辨各是谁的。请在导出时给每条消息带上会话 ID，或在 `columns:` 下用 `session_id` 指定它所在的列。",
    unpairedMessages: "它的消息没有标明角色，又不是一问一答成对出现，所以分不清哪句是谁说的。",
    transcriptTooLong: ({ limit }) =>
      `这个会话超过了 ${limit} MB（一个会话的上限）。请在会话之间加一行 ---。`,
    damagedRowData: ({ column }) =>
      `它的“${column}”单元格被改动过，或者这一行太长，没能完整导出。请对原始日志评分，或清空这个单元格，只按提问和回答评分。`,
  },
);
