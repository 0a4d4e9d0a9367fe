import { topic } from "../topic.ts";

/** Why a file cannot be used. Each follows the name of the file. */
export const fileProblems = topic(
  "fileProblems",
  {
    absent: "does not exist",
    forbidden: "may not be read",
    folder: "is a folder",
    special: "is not an ordinary file",
    tooLarge: "is larger than the limit of 20 MB",
    unreadable: ({ detail }: { detail: string }) => `cannot be read: ${detail}`,
    unknownEncoding: "is not UTF-8 text, and its encoding cannot be told for sure",
    damagedWorkbook: "is a workbook that cannot be read",
    saveAsCsv: "Open it and save it again, or save its sheet as CSV.",
    damagedDocument: "is a Word document that cannot be read",
    saveAsDocx: "Open it and save it again, or save it as text.",
    unreadDocument: "is a PDF, or in a format of Office that Rubric does not read",
    saveAsNewer: "Save it as .docx, .xlsx or text.",
    saveAsUtf8: "Save it as UTF-8.",
  },
  {
    absent: "不存在",
    forbidden: "没有读取权限",
    folder: "是一个文件夹",
    special: "不是普通文件",
    tooLarge: "超过了 20 MB 的上限",
    unreadable: ({ detail }) => `无法读取：${detail}`,
    unknownEncoding: "不是 UTF-8 文本，也无法确定它的编码",
    damagedWorkbook: "是无法读取的工作簿",
    saveAsCsv: "请打开后重新保存，或把工作表另存为 CSV。",
    damagedDocument: "是无法读取的 Word 文档",
    saveAsDocx: "请打开后重新保存，或另存为纯文本。",
    unreadDocument: "是 PDF，或是读不了的旧版 Office 格式",
    saveAsNewer: "请另存为 .docx、.xlsx 或纯文本。",
    saveAsUtf8: "请把它另存为 UTF-8。",
  },
);

/** Files of a project that cannot be used. */
export const projectErrors = topic(
  "projectErrors",
  {
    file: ({ path, problem }: { path: string; problem: string }) => `The file ${path} ${problem}.`,
    thisFile: ({ problem }: { problem: string }) => `The file ${problem}.`,
    settingsFile: ({ path, problem }: { path: string; problem: string }) =>
      `The settings file ${path} ${problem}.`,
    notTools: ({ path, problem }: { path: string; problem: string }) =>
      `${path} does not hold tool definitions. ${problem}`,
    closed: "This rubric has been closed. Open it again to grade more rows.",
    noTurn: "There is no turn to grade.",
  },
  {
    file: ({ path, problem }) => `文件 ${path} ${problem}。`,
    thisFile: ({ problem }) => `这个文件${problem}。`,
    settingsFile: ({ path, problem }) => `设置文件 ${path} ${problem}。`,
    notTools: ({ path, problem }) => `${path} 里不是工具定义。${problem}`,
    closed: "这个规则集已经关闭。如需继续评分，请重新打开。",
    noTurn: "没有可以评分的对话轮次。",
  },
);
