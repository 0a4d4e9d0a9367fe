import { topic } from "../topic.ts";

const KEEP_DIGITS = "Export the log again, with the ids formatted as text.";
const KEEP_DIGITS_ZH = "请把 ID 列设为文本格式，重新导出日志。";
const FILE_ORDER = "A conversation with such a time keeps the order of the file.";
const FILE_ORDER_ZH = "含有这种时间的会话按文件里的顺序排列。";

/** What is worth knowing about a log that could still be read. Values from the log come in quotes. */
export const logWarnings = topic(
  "logWarnings",
  {
    noRows: "It has no rows to grade.",
    guessedEncoding: ({ encoding }: { encoding: string }) =>
      `It is not valid UTF-8, and is read as ${encoding}. If the text looks wrong, try --encoding utf-8 or gbk.`,
    lostCharacters: ({ encoding }: { encoding: string }) =>
      `Read as ${encoding}, it has characters that are lost (\ufffd). If the text looks wrong, name its encoding, as in --encoding gbk.`,
    otherSheets: ({ sheet, others }: { sheet: string; others: string[] }) =>
      `Only the sheet ${sheet} is read. For ${others.join(", ")}, run again with --sheet.`,
    shortRow: ({ header }: { header: string }) =>
      `The row ends before its ${header} cell. Check that its cells have not shifted.`,
    repeatedHeader: ({ header, renamed }: { header: string; renamed: string }) =>
      `Two columns are called ${header}. The later one is read as ${renamed}.`,
    remarkRow: "A row with neither a query nor an answer is left out, as is any later one.",
    absentColumn: ({ field, column, meant }: { field: string; column: string; meant: string | undefined }) =>
      `The settings take ${field} from ${column}, but the first rows have no such column.${meant ? ` Did you mean ${meant}?` : ""}`,
    formula: ({ answer }: { answer: string }) =>
      `The answer is ${answer}. A spreadsheet took its text for a formula. Export the log again, with the column formatted as text.`,
    roundedId: ({ id }: { id: string }) => `A spreadsheet has rounded the id ${id}. ${KEEP_DIGITS}`,
    roundedConversationId: ({ id }: { id: string }) =>
      `A spreadsheet has rounded the conversation id ${id}, so rows with such ids stand alone. ${KEEP_DIGITS}`,
    duplicateId: ({ id, renamed }: { id: string; renamed: string }) =>
      `Duplicate row id ${id}: this row is kept apart as ${renamed}, and so is any later duplicate.`,
    ambiguousTime: ({ time }: { time: string }) =>
      `The time ${time} is ambiguous: it may put the day or the month first. Set \`date_order: day first\` or \`month first\` under \`columns:\`. ${FILE_ORDER}`,
    unreadableTime: ({ time }: { time: string }) =>
      `The time ${time} cannot be read. Write times as 2026-01-05 09:03. ${FILE_ORDER}`,
    staffMessages:
      "Messages by human agents are not graded, and nor are turns that only a human agent answered.",
    blankConversation:
      "Messages without a conversation id may be from different people, so each such turn stands alone.",
    noConversationColumn:
      "No conversation column was found, so all its messages are read as one conversation. If it holds several, name the column as `session_id` under `columns:`.",
  },
  {
    noRows: "里面没有可以评分的行。",
    guessedEncoding: ({ encoding }) =>
      `它不是合法的 UTF-8，已按 ${encoding} 读取。如果文字是乱码，请试试 --encoding utf-8 或 gbk。`,
    lostCharacters: ({ encoding }) =>
      `按 ${encoding} 读取时，有些字符丢失了（\ufffd）。如果文字是乱码，请指定编码，例如 --encoding gbk。`,
    otherSheets: ({ sheet, others }) =>
      `只读取了工作表 ${sheet}。要读取 ${others.join("、")}，请加上 --sheet 再运行。`,
    shortRow: ({ header }) => `这一行在 ${header} 列之前就结束了。请检查单元格有没有错位。`,
    repeatedHeader: ({ header, renamed }) => `有两列都叫 ${header}，后一列按 ${renamed} 读取。`,
    remarkRow: "这一行既没有提问也没有回答，已略过。后面这样的行也一样。",
    absentColumn: ({ field, column, meant }) =>
      `设置里让 ${field} 取自 ${column} 列，但开头几行没有这一列。${meant ? `是不是想写 ${meant}？` : ""}`,
    formula: ({ answer }) =>
      `回答是 ${answer}，表格软件把原文当成了公式。请把这一列设为文本格式，重新导出日志。`,
    roundedId: ({ id }) => `表格软件把 ID ${id} 四舍五入了。${KEEP_DIGITS_ZH}`,
    roundedConversationId: ({ id }) =>
      `表格软件把会话 ID ${id} 四舍五入了，所以带这种 ID 的行不归入任何会话。${KEEP_DIGITS_ZH}`,
    duplicateId: ({ id, renamed }) => `行 ID ${id} 重复了：这一行改记为 ${renamed}，后面重复的也依此类推。`,
    ambiguousTime: ({ time }) =>
      `时间 ${time} 看不出是日在前还是月在前。请在 \`columns:\` 下写 \`date_order: day first\`（日在前）或 \`month first\`（月在前）。${FILE_ORDER_ZH}`,
    unreadableTime: ({ time }) => `无法识别时间 ${time}。请写成 2026-01-05 09:03 这样。${FILE_ORDER_ZH}`,
    staffMessages: "人工客服的消息不评分，只有人工客服回复的轮次也不评分。",
    blankConversation: "没有会话 ID 的消息可能来自不同的人，所以这样的每一轮都单独评分，不带上文。",
    noConversationColumn:
      "没有找到会话列，所以全部消息都当作同一个会话。如果其实有多个会话，请在 `columns:` 下用 `session_id` 指定会话列。",
  },
);
