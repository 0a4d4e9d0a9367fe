import { topic } from "../topic.ts";

/** What to say of a log whose query or answer cannot be found. Headers come in quotes. */
export const columnAdvice = topic(
  "columnAdvice",
  {
    query: "query",
    answer: "answer",
    fieldColumn: ({ field }: { field: string }) => `${field} column`,
    namedColumn: ({ field, column }: { field: string; column: string }) =>
      `column ${column}, which the settings name for the ${field}`,
    headers: ({ shown, more }: { shown: string[]; more: number }) =>
      shown.length === 0
        ? "no columns"
        : `the column${shown.length > 1 ? "s" : ""} ${shown.join(", ")}${more > 0 ? ` and ${more} more` : ""}`,
    missing: ({ file, wanted, columns }: { file: string; wanted: string[]; columns: string }) =>
      `${file} has no ${wanted.join(" and no ")}. It has ${columns}.`,
    nameThem: ({ lines }: { lines: string[] }) =>
      `Say which to read in rubric.yaml:\n\n  columns:\n${lines.join("\n")}`,
    setting: ({ key, column }: { key: string; column: string }) => `    ${key}: ${column}`,
    placeholder: ({ field }: { field: string }) => `NAME OF THE ${field.toUpperCase()} COLUMN`,
    noneWouldDo:
      "Naming columns in rubric.yaml would not help: too few of them hold text, and none holds a conversation in a form that Rubric reads. Export the log with one column for what the user said and one for the answer.",
  },
  {
    query: "提问",
    answer: "回答",
    fieldColumn: ({ field }) => `${field}列`,
    namedColumn: ({ field, column }) => `设置里为${field}指定的 ${column} 列`,
    headers: ({ shown, more }) =>
      shown.length === 0
        ? "它一列也没有"
        : `现有的列是 ${shown.join("、")}${more > 0 ? `，另有 ${more} 列` : ""}`,
    missing: ({ file, wanted, columns }) => `${file} 里没有${wanted.join("，也没有")}。${columns}。`,
    nameThem: ({ lines }) => `请在 rubric.yaml 里写明要读哪一列：\n\n  columns:\n${lines.join("\n")}`,
    setting: ({ key, column }) => `    ${key}: ${column}`,
    placeholder: ({ field }) => `${field}所在列的列名`,
    noneWouldDo:
      "在 rubric.yaml 里指定列也没有用：含有文字的列不够，也没有哪一列是 Rubric 认识的对话格式。请重新导出日志，一列放用户说的话，一列放回答。",
  },
);
