import { counted, whole } from "../phrasing.ts";
import { topic } from "../topic.ts";

/** What the commands say of their work. */
export const notices = topic(
  "notices",
  {
    warning: ({ text }: { text: string }) => `warning: ${text}`,
    working: ({ seconds }: { seconds: number }) => `Working, ${seconds} s`,
    graded: ({ rows, seconds }: { rows: number; seconds: number }) =>
      `${whole(rows)} rows graded, ${seconds} s`,
    answered: ({ calls, rows, seconds }: { calls: number; rows: number; seconds: number }) =>
      `${counted(calls, "call")} answered, ${rows > 0 ? `${counted(rows, "row")} graded, ` : ""}${seconds} s`,
    stopping: ({ calls }: { calls: number }) =>
      `Stopping. Waiting for ${counted(calls, "call")} under way, so that nothing is paid for twice. Press Ctrl+C again to leave at once.`,
    sound: ({ path, rules }: { path: string; rules: number }) =>
      `${path}: ${counted(rules, "rule")}, no mistakes.`,
    totals: ({ errors, warnings }: { errors: number; warnings: number }) =>
      `${counted(errors, "mistake")}, ${counted(warnings, "warning")}.`,
    revisit: ({ rules }: { rules: string[] }) => `Rules to revisit against the policy: ${rules.join(", ")}`,
    laidOut: ({ path }: { path: string }) => `Laid out ${path}.`,
    notLaidOut: ({ path }: { path: string }) => `${path} is not laid out. Run: rubric fmt ${path}`,
    wroteReports: ({ page, workbook }: { page: string; workbook: string }) =>
      `Wrote ${page} and ${workbook}.`,
    ticket: ({ path }: { path: string }) => `Wrote the ticket to ${path}. Read it before you send it.`,
    report: ({ path }: { path: string }) => `Report: ${path}`,
    dryRun: ({ noJudge, calls, tokens }: { noJudge: boolean; calls: number; tokens: number }) =>
      `This was a dry run${noJudge ? ", as the settings name no judge" : ""}. Judging would take ${calls} calls and about ${tokens} tokens.`,
    studio: ({ name }: { name: string }) =>
      `The studio for ${name} is at that address, for this computer only. Ctrl+C closes it.`,
    noBrowser: "No browser could be started. Copy the address into one.",
    remarks: ({ count, tools }: { count: number; tools: number }) =>
      `${counted(count, "remark")} in ${counted(tools, "tool")}.`,
    breakingChanges: ({ count, tools }: { count: number; tools: number }) =>
      `${counted(count, "breaking change")} in ${counted(tools, "tool")}.`,
  },
  {
    warning: ({ text }) => `警告：${text}`,
    working: ({ seconds }) => `正在处理，已用 ${seconds} 秒`,
    graded: ({ rows, seconds }) => `已评 ${whole(rows)} 行，已用 ${seconds} 秒`,
    answered: ({ calls, rows, seconds }) =>
      `${whole(calls)} 次调用已得到回复，${rows > 0 ? `已评 ${whole(rows)} 行，` : ""}已用 ${seconds} 秒`,
    stopping: ({ calls }) =>
      `正在停止。还有 ${whole(calls)} 次调用在进行，等它们完成以免重复付费。再按一次 Ctrl+C 可立即退出。`,
    sound: ({ path, rules }) => `${path}：${whole(rules)} 条规则，没有错误。`,
    totals: ({ errors, warnings }) => `${whole(errors)} 处错误，${whole(warnings)} 条警告。`,
    revisit: ({ rules }) => `需要对照制度复查的规则：${rules.join("、")}`,
    laidOut: ({ path }) => `已整理 ${path} 的格式。`,
    notLaidOut: ({ path }) => `${path} 的格式不统一。请运行：rubric fmt ${path}`,
    wroteReports: ({ page, workbook }) => `已写入 ${page} 和 ${workbook}。`,
    ticket: ({ path }) => `已把工单写入 ${path}。发出去之前请先读一遍。`,
    report: ({ path }) => `报告：${path}`,
    dryRun: ({ noJudge, calls, tokens }) =>
      `${noJudge ? "设置中未指定裁判模型，因此" : ""}本次是试运行。如需评判，要调用 ${calls} 次，约 ${tokens} 个 token。`,
    studio: ({ name }) => `${name} 的工作台就在上面的地址，只有这台电脑能访问。按 Ctrl+C 关闭。`,
    noBrowser: "无法启动浏览器。请把地址复制到浏览器里打开。",
    remarks: ({ count, tools }) => `${whole(tools)} 个工具，${whole(count)} 条意见。`,
    breakingChanges: ({ count, tools }) => `${whole(tools)} 个工具，${whole(count)} 处改动会让现有调用失效。`,
  },
);
