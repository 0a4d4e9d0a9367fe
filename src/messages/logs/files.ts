import { topic } from "../topic.ts";

type Named = { name: string };

/** Why a file cannot be read at all. */
export const fileErrors = topic(
  "fileErrors",
  {
    cannotRead: ({ name, reason }: Named & { reason: string }) => `Cannot read ${name}: ${reason}.`,
    inputTwice: "Standard input (-) can be named only once.",
    oldExcel: ({ name }: Named) =>
      `${name} is an old Excel file (.xls), or a workbook with a password. Save it as XLSX without one, or as CSV.`,
    damagedParquet: ({ name, cause }: Named & { cause: string }) =>
      `Cannot read the Parquet file ${name} (${cause}). Download or export it again.`,
    parquetTooLarge: ({ name, limit }: Named & { limit: number }) =>
      `${name} is a Parquet file of more than ${limit} MB, the limit for one that is piped, uploaded or gzipped. Give the path of the unpacked file instead.`,
    pdf: ({ name }: Named) => `${name} is a PDF. Export the log as XLSX, CSV or JSONL.`,
    unknownKind: ({ name }: Named) =>
      `${name} is not a kind of file that Rubric reads. Save it as XLSX, CSV, TSV, JSONL, JSON or Parquet.`,
    unknownEncoding: ({ encoding }: { encoding: string }) =>
      `Cannot read text in the encoding "${encoding}". Save the file as UTF-8, or use --encoding with one such as utf-8, gbk, big5 or utf-16le.`,
    endlessCell: ({ name, line, limit }: Named & { line: number; limit: number }) =>
      `${name}:${line}: a quoted cell runs on for more than ${limit} MB, the limit for one row. Close its quote, or shorten it.`,
    workbookTooLarge: ({ name, limit }: Named & { limit: number }) =>
      `${name} unpacks to more than ${limit} MB, the limit for a workbook. Save the sheet as CSV, which may be of any size.`,
    otherZip: ({ name }: Named) =>
      `${name} is a zip file but no XLSX workbook. Unpack it, or save it as XLSX or CSV.`,
    sheetTooLarge: ({ name, cell, limit }: Named & { cell: string; limit: number }) =>
      `A sheet of ${name} reaches to cell ${cell}, past the limit of ${limit / 1e6} million cells. Delete any stray cells, or save the sheet as CSV.`,
    damagedWorkbook: ({ name, cause }: Named & { cause: string }) =>
      `Cannot read the workbook ${name} (${cause}). Open it and save it again, as XLSX or CSV.`,
    noSuchSheet: ({ sheet, sheets }: { sheet: string; sheets: string[] }) =>
      `The workbook has no sheet ${sheet}. Its sheets are ${sheets.join(", ")}.`,
    groupTooLarge: ({ name, limit }: Named & { limit: number }) =>
      `${name} has more than ${limit} records in one conversation or trace, which is the limit. Check that its conversation or trace ids were exported.`,
    noTemporarySpace: ({ folder, code }: { folder: string; code: string }) =>
      `Cannot write to ${folder} (${code}). Ordering a large log's conversations needs about its size there. Make room, or set TMPDIR to another folder.`,
  },
  {
    cannotRead: ({ name, reason }) => `无法读取 ${name}：${reason}。`,
    inputTwice: "标准输入（-）只能写一次。",
    oldExcel: ({ name }) =>
      `${name} 是旧版 Excel 文件（.xls），或者是带密码的工作簿。请另存为不带密码的 XLSX，或另存为 CSV。`,
    damagedParquet: ({ name, cause }) => `无法读取 Parquet 文件 ${name}（${cause}）。请重新下载或重新导出。`,
    parquetTooLarge: ({ name, limit }) =>
      `${name} 是超过 ${limit} MB 的 Parquet 文件（通过管道、上传或 gzip 传入时的上限）。请直接给出未压缩文件的路径。`,
    pdf: ({ name }) => `${name} 是 PDF 文件。请把日志导出为 XLSX、CSV 或 JSONL。`,
    unknownKind: ({ name }) =>
      `Rubric 读不了 ${name} 这种文件。请另存为 XLSX、CSV、TSV、JSONL、JSON 或 Parquet。`,
    unknownEncoding: ({ encoding }) =>
      `无法按“${encoding}”编码读取文本。请把文件另存为 UTF-8，或用 --encoding 指定 utf-8、gbk、big5、utf-16le 等编码。`,
    endlessCell: ({ name, line, limit }) =>
      `${name}:${line}: 有一个带引号的单元格超过了 ${limit} MB（一行的上限）。请补上结尾的引号，或把内容缩短。`,
    workbookTooLarge: ({ name, limit }) =>
      `${name} 解压后超过了 ${limit} MB（工作簿的上限）。请把工作表另存为 CSV，CSV 不限大小。`,
    otherZip: ({ name }) => `${name} 是压缩包，不是 XLSX 工作簿。请先解压，或另存为 XLSX 或 CSV。`,
    sheetTooLarge: ({ name, cell, limit }) =>
      `${name} 的一张工作表一直延伸到单元格 ${cell}，超过了 ${limit / 1e4} 万个单元格的上限。请删掉远处多余的单元格，或把工作表另存为 CSV。`,
    damagedWorkbook: ({ name, cause }) =>
      `无法读取工作簿 ${name}（${cause}）。请打开它，重新另存为 XLSX 或 CSV。`,
    noSuchSheet: ({ sheet, sheets }) => `工作簿里没有工作表 ${sheet}。现有的工作表是 ${sheets.join("、")}。`,
    groupTooLarge: ({ name, limit }) =>
      `${name} 里有一个会话或 trace 超过了 ${limit} 条记录的上限。请检查会话 ID 或 trace ID 有没有导出。`,
    noTemporarySpace: ({ folder, code }) =>
      `无法写入 ${folder}（${code}）。整理大日志里的会话，需要那里有和日志差不多大的空间。请腾出空间，或把 TMPDIR 设为别的文件夹。`,
  },
);

/** What the system's error codes mean for a log. */
export const systemErrors = topic(
  "logSystemErrors",
  {
    ENOENT: "there is no such file",
    EISDIR: "it is a folder. Name the files in it, as in logs/*.jsonl",
    EACCES: "you have no permission to read it",
    Z_BUF_ERROR: "the gzip file is cut off. Download or pack it again",
    Z_DATA_ERROR: "the gzip file is damaged. Download or pack it again",
  },
  {
    ENOENT: "没有这个文件",
    EISDIR: "它是文件夹。请写出里面的文件，例如 logs/*.jsonl",
    EACCES: "没有读取它的权限",
    Z_BUF_ERROR: "gzip 文件不完整。请重新下载或重新压缩",
    Z_DATA_ERROR: "gzip 文件已损坏。请重新下载或重新压缩",
  },
);

/** How a log was read, as a report describes it. */
export const logKinds = topic(
  "logKinds",
  {
    all: ({ parts }: { parts: string[] }) => parts.join(", "),
    encoded: ({ kind, encoding }: { kind: string; encoding: string }) => `${kind} in ${encoding}`,
    sheet: ({ sheet }: { sheet: string }) => `XLSX, sheet ${sheet}`,
    messages: "messages",
    messageRows: "a message a row",
    transcript: "transcript",
    ownExport: "Rubric's export",
  },
  {
    all: ({ parts }) => parts.join("，"),
    encoded: ({ kind, encoding }) => `${encoding} 编码的 ${kind}`,
    sheet: ({ sheet }) => `XLSX，工作表 ${sheet}`,
    messages: "消息列表",
    messageRows: "每行一条消息",
    transcript: "对话文本",
    ownExport: "Rubric 导出的表格",
  },
);
