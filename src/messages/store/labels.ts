import { topic } from "../topic.ts";

/** Why a file of labels was refused, or some of its labels were not used. */
export const labelProblems = topic(
  "labels",
  {
    notUsed: ({ place, others, why }: { place: string; others: number; why: string }) =>
      `${place}: label not used${others > 0 ? `, nor ${others} more like it` : ""}. ${why}`,
    moreReasons: ({ count }: { count: number }) => `Labels were not used for ${count} more reasons.`,
    notALabel: ({ text }: { text: string }) => `${text} is not a label. Write PASS or FAIL.`,
    unknownRule: ({ name, meant }: { name: string; meant: string | undefined }) =>
      `There is no rule ${name}.${meant ? ` Did you mean ${meant}?` : ""}`,
    noClause: ({ rule }: { rule: string }) =>
      `${rule} has no judge clause, and a label never overrules a check. \`calibrate\` and \`teach\` use it.`,
    staleRule: ({ rule }: { rule: string }) => `The label is stale: ${rule} has changed since it was given.`,
    staleRow: "The label is stale: its row has changed since it was given.",
    contradicted: "The same row and rule are labelled both PASS and FAIL.",
    noSuchRow: "No row of this run has that rowId.",
    blank: ({ files }: { files: string[] }) =>
      `${files.join(", ")} holds no label. Write PASS or FAIL in its label column.`,
    notAnObject: "It is not a JSON object.",
    missingColumns: ({ file, missing, found }: { file: string; missing: string[]; found: string[] }) =>
      `${file} has no column ${missing.join(" or ")}. Labels are a table with the columns rowId, rule and label; this one has ${found.join(", ")}.`,
    newerFormat: ({ place, format, known }: { place: string; format: string; known: number }) =>
      `${place}: these labels were written by a newer Rubric (label format ${format}; this one reads ${known}). Upgrade Rubric to read them.`,
  },
  {
    notUsed: ({ place, others, why }) =>
      `${place}: 这条标注${others > 0 ? `和另外 ${others} 条同类标注都` : ""}没有采用。${why}`,
    moreReasons: ({ count }) => `还有一些标注因另外 ${count} 种原因没有采用。`,
    notALabel: ({ text }) => `${text} 不是有效的标注。请填“通过”或“不通过”。`,
    unknownRule: ({ name, meant }) => `没有名为 ${name} 的规则。${meant ? `是不是想写 ${meant}？` : ""}`,
    noClause: ({ rule }) =>
      `${rule} 没有 judge 条款，而标注不会推翻检查的结论。\`calibrate\` 和 \`teach\` 会用到它。`,
    staleRule: ({ rule }) => `标注已过时：标注之后 ${rule} 有过改动。`,
    staleRow: "标注已过时：标注之后这一行的内容变了。",
    contradicted: "同一行的同一条规则，既标了通过，又标了不通过。",
    noSuchRow: "本次运行中没有这个 rowId 的行。",
    blank: ({ files }) => `${files.join("、")} 里没有任何标注。请在 label 列填上“通过”或“不通过”。`,
    notAnObject: "这一行不是 JSON 对象。",
    missingColumns: ({ file, missing, found }) =>
      `${file} 缺少 ${missing.join("、")} 列。标注表需要 rowId、rule 和 label 三列，而这个文件的列是 ${found.join("、")}。`,
    newerFormat: ({ place, format, known }) =>
      `${place}: 这些标注是更新版本的 Rubric 写的（标注格式 ${format}，当前版本只能读到 ${known}）。请升级 Rubric。`,
  },
);
