import { topic } from "../topic.ts";

/** Why a command cannot do what it was asked. */
export const commandErrors = topic(
  "commandErrors",
  {
    output: ({ detail }: { detail: string }) => `Could not write the output: ${detail}`,
    internal: "Something went wrong inside Rubric. Please report it, with what follows.",
    noRows: "There are no rows to grade.",
    needsJudge: "--ask-judge needs a judge: name one under `judge:` in rubric.yaml.",
    rowOrConversation: "Say what to explain, with --row ID or --conversation ID.",
    noSuchConversation: ({ id }: { id: string }) => `No conversation has the id "${id}".`,
    noSuchRow: ({ id }: { id: string }) => `No row has the id "${id}".`,
    firstIds: ({ ids }: { ids: string[] }) => `The log's first ids are "${ids.join('", "')}".`,
    mendFirst: ({ path }: { path: string }) => `${path} cannot be laid out until its mistakes are mended.`,
    readOnly: ({ path }: { path: string }) => `The file ${path} may not be written.`,
    notUtf8: ({ path }: { path: string }) =>
      `The file ${path} was left as it is. Save it as UTF-8 to have it laid out.`,
    workbookNeedsFile: "A workbook is written to a file. Add --out report.xlsx.",
    blankOut: "--out needs the name of a file.",
    whichForm: ({ out, formats }: { out: string; formats: string[] }) =>
      `Say which form to write to ${out}: add --format ${formats.join("|")}.`,
    noFolder: ({ out, folder }: { out: string; folder: string }) =>
      `Could not write ${out}: there is no folder ${folder}.`,
    outIsFolder: ({ out }: { out: string }) => `${out} is a folder. Give --out the name of a file.`,
    outIsRun: ({ out }: { out: string }) => `${out} is part of the run itself. Give --out another name.`,
    outIsLog: ({ out }: { out: string }) => `${out} is the log that was graded. Give --out another name.`,
    absentGroup: ({ column }: { column: string }) => `--by names the column "${column}", and no row has it.`,
    columnsAre: ({ headers }: { headers: string[] }) => `The log's columns are ${headers.join(", ")}.`,
  },
  {
    output: ({ detail }) => `无法写出结果：${detail}`,
    internal: "Rubric 内部出错了。请连同下面的信息一起反馈。",
    noRows: "没有可以评分的行。",
    needsJudge: "--ask-judge 需要裁判模型：请在 rubric.yaml 的 `judge:` 下指定。",
    rowOrConversation: "请用 --row 编号 或 --conversation 编号 指明要解释什么。",
    noSuchConversation: ({ id }) => `没有编号为“${id}”的会话。`,
    noSuchRow: ({ id }) => `没有编号为“${id}”的行。`,
    firstIds: ({ ids }) => `日志开头几行的编号是“${ids.join("”、“")}”。`,
    mendFirst: ({ path }) => `${path} 有错误，改正之后才能整理格式。`,
    readOnly: ({ path }) => `文件 ${path} 没有写入权限。`,
    notUtf8: ({ path }) => `文件 ${path} 保持原样。请先把它另存为 UTF-8，再整理格式。`,
    workbookNeedsFile: "工作簿只能写入文件。请加上 --out report.xlsx。",
    blankOut: "--out 后面要写文件名。",
    whichForm: ({ out, formats }) => `请说明要把哪种格式写入 ${out}：加上 --format ${formats.join("|")}。`,
    noFolder: ({ out, folder }) => `无法写入 ${out}：文件夹 ${folder} 不存在。`,
    outIsFolder: ({ out }) => `${out} 是一个文件夹。请在 --out 后面写文件名。`,
    outIsRun: ({ out }) => `${out} 是这次运行自己的文件。请给 --out 换一个名字。`,
    outIsLog: ({ out }) => `${out} 是被评分的日志。请给 --out 换一个名字。`,
    absentGroup: ({ column }) => `--by 指定了“${column}”列，但日志里没有一行有这一列。`,
    columnsAre: ({ headers }) => `日志里的列有：${headers.join("、")}。`,
  },
);
