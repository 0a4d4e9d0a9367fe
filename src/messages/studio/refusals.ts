import { topic } from "../topic.ts";

/** What the studio will not do. */
export const refusals = topic(
  "refusals",
  {
    hasMistake: "The rules have a mistake. Mend it first.",
    otherLog: "The log has been changed. Try again.",
    tooLarge: "The page takes files of up to 200 MB. Name a larger log when you start the studio.",
    outside: ({ name }: { name: string }) =>
      `${name} is outside the ruleset's folder, where the studio does not go.`,
    settingsOutside: "The settings are outside the ruleset's folder, so the studio leaves them alone.",
    noRule: ({ id }: { id: string }) => `There is no rule ${id}.`,
    notOwnRule: ({ id }: { id: string }) => `${id} comes with Rubric, so it takes no examples of yours.`,
    internal: ({ detail }: { detail: string }) => `Something went wrong inside Rubric: ${detail}`,
    badRequest: ({ detail }: { detail: string }) => `The studio cannot read this request. ${detail}`,
    noJudge: "The settings name no judge.",
    moreCalls: ({ now, agreed }: { now: number; agreed: number }) =>
      `Judging these rows now takes ${now} calls, not ${agreed}. Ask again.`,
    otherLabels: ({ name }: { name: string }) =>
      `${name} has other columns than the studio writes, so it is left as it is. Rename it, and the studio will start a new one. A run takes both: give --labels twice.`,
    noGit: "Versions are kept by git, which is not installed.",
    nothingToCommit: "Nothing has changed since the last version.",
    gitFailed: ({ complaint }: { complaint: string }) =>
      `The files are saved, but git made no version of them:\n${complaint}`,
    fileOutside: "is outside the ruleset's folder, where the studio goes only if --folder names a wider one",
    notPolicy: ({ name }: { name: string }) =>
      `${name} is not a policy that can be read. Save it as .docx, .md or .txt.`,
    otherPolicy: ({ name }: { name: string }) =>
      `Another file beside the rules is called ${name}. Rename one of the two.`,
    notSaved: ({ name }: { name: string }) =>
      `The studio can only show ${name}. It saves rule files and .txt, .csv, .tsv, .md and .json files, and never a workbook.`,
    sameColumn: "One column cannot hold both what the user said and what the agent said.",
    absentThen: "did not exist then",
    noRow: ({ index }: { index: number }) => `The sample has no row ${index}.`,
    otherHost: "The studio answers only at the address that it printed.",
    otherPage: "The studio answers only its own page.",
    noToken: "Open the whole address that `rubric studio` printed, with its token. It changes at each start.",
    noScript: "The studio needs JavaScript.",
  },
  {
    hasMistake: "规则中有错误，请先改正。",
    otherLog: "日志已更换，请重试。",
    tooLarge: "页面最多接收 200 MB 的文件。更大的日志请在启动时指定。",
    outside: ({ name }) => `${name} 在规则集所在的文件夹之外，工作台不会访问。`,
    settingsOutside: "设置文件在规则集所在的文件夹之外，工作台不会改动它。",
    noRule: ({ id }) => `没有规则 ${id}。`,
    notOwnRule: ({ id }) => `${id} 是 Rubric 自带的规则，不能添加示例。`,
    internal: ({ detail }) => `Rubric 内部出错了：${detail}`,
    badRequest: ({ detail }) => `工作台无法读取这个请求。${detail}`,
    noJudge: "设置中未指定裁判模型。",
    moreCalls: ({ now, agreed }) => `评判这些行现在需要 ${now} 次调用，而不是 ${agreed} 次。请重新发起。`,
    otherLabels: ({ name }) =>
      `${name} 的列与工作台写入的不同，因此保持原样。请给它改名，工作台会新建一个。运行时写两次 --labels 即可同时使用。`,
    noGit: "版本由 git 保存，但这台电脑没有安装 git。",
    nothingToCommit: "自上一个版本以来没有改动。",
    gitFailed: ({ complaint }) => `文件已保存，但 git 未能生成版本：\n${complaint}`,
    fileOutside: "在规则集所在的文件夹之外；只有用 --folder 指定更大的范围，工作台才会访问",
    notPolicy: ({ name }) => `无法把 ${name} 当作制度来读取。请另存为 .docx、.md 或 .txt。`,
    otherPolicy: ({ name }) => `规则旁边已经有另一个叫 ${name} 的文件。请给其中一个改名。`,
    notSaved: ({ name }) =>
      `${name} 在这里只能查看。工作台只保存规则文件和 .txt、.csv、.tsv、.md、.json 文件，不会改写工作簿。`,
    sameColumn: "用户说的话和智能体的回答不能是同一列。",
    absentThen: "当时还不存在",
    noRow: ({ index }) => `样本里没有第 ${index} 行。`,
    otherHost: "工作台只在它输出的那个地址上响应。",
    otherPage: "工作台只响应它自己的页面。",
    noToken: "请打开 rubric studio 输出的完整地址（含 token）。每次启动，地址都会改变。",
    noScript: "工作台需要启用 JavaScript。",
  },
);
