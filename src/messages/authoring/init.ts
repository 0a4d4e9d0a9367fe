import { counted, whole } from "../phrasing.ts";
import { topic } from "../topic.ts";

/** What `init` says. */
export const initMessages = topic(
  "initMessages",
  {
    read: ({ rows, log }: { rows: number; log: string }) => `Read ${counted(rows, "row")} of ${log}.`,
    columns: "Columns",
    intents: "Intents",
    cardTypes: "Card types",
    tools: "Tools",
    wrote: ({ path }: { path: string }) => `Wrote ${path}`,
    kept: ({ path }: { path: string }) => `Kept ${path}, which was already there`,
    lacks: ({ kept, lines }: { kept: string; lines: string[] }) => `${kept}. Add to it: ${lines.join(" ")}`,
    next: "Next:",
    firstLook: ({ rows }: { rows: number }) => `A first look at ${counted(rows, "row")}:`,
    asked: ({ names }: { names: string[] }) => `  Users ask about: ${names.join("; ")}`,
    noticed: ({ names }: { names: string[] }) => `  Worth a look: ${names.join("; ")}`,
    explore:
      "These starter rules know nothing of your agent yet. See what is in the log, and add the rules that it offers:",
    policyFile: "POLICY",
    draftFile: "policy.rubric",
    draft: ({ rules }: { rules: string }) =>
      `If you have a written policy, draft rules from it, and add the line  use "policy.rubric"  to ${rules}:`,
    grade: "Then grade the log:",
    needsLog: "--query, --answer, --sheet and --encoding describe a log. Name it with --from.",
    whichColumns: ({ log, headers, quotedLog }: { log: string; headers: string[]; quotedLog: string }) =>
      `It is not clear which columns of ${log} hold what the user and the agent said. It has ${headers.join(", ") || "none"}.\nName the two:\n\n  rubric init --from ${quotedLog} --query COLUMN --answer COLUMN`,
    cannotWrite: ({ path, why }: { path: string; why: string }) => `Could not write ${path}: ${why}`,
    notFolder: ({ folder }: { folder: string }) => `${folder} is a file, not a folder.`,
  },
  {
    read: ({ rows, log }) => `已读取 ${log} 的 ${whole(rows)} 行。`,
    columns: "列",
    intents: "意图",
    cardTypes: "卡片类型",
    tools: "工具",
    wrote: ({ path }) => `已写入 ${path}`,
    kept: ({ path }) => `${path} 已存在，保持原样`,
    lacks: ({ kept, lines }) => `${kept}。请在其中加上：${lines.join(" ")}`,
    next: "下一步：",
    firstLook: ({ rows }) => `先粗看 ${whole(rows)} 行：`,
    asked: ({ names }) => `  用户常问：${names.join("；")}`,
    noticed: ({ names }) => `  值得留意：${names.join("；")}`,
    explore: "这些初始规则还不了解你的智能体。先看看日志里有什么，再把需要的规则加进来：",
    policyFile: "制度文件",
    draftFile: "制度.rubric",
    draft: ({ rules }) => `如果有书面制度，可以据此起草规则，再在 ${rules} 末尾加一行  引入 "制度.rubric"：`,
    grade: "然后给日志评分：",
    needsLog: "--query、--answer、--sheet 和 --encoding 都是用来说明日志的。请用 --from 指定日志。",
    whichColumns: ({ log, headers, quotedLog }) =>
      `看不出 ${log} 的哪两列是用户和智能体说的话。它的列有：${headers.join("、") || "（无）"}。\n请指明这两列：\n\n  rubric init --from ${quotedLog} --query 列名 --answer 列名`,
    cannotWrite: ({ path, why }) => `无法写入 ${path}：${why}`,
    notFolder: ({ folder }) => `${folder} 是文件，不是文件夹。`,
  },
);
