import { topic } from "../topic.ts";

type About = { place: string; rule: string };

export const waiverMessages = topic(
  "waivers",
  {
    waived: ({ reason }: { reason: string }) => `Waived: “${reason}”.`,
    notUsed: ({ place, why }: { place: string; why: string }) => `${place}: waiver not used. ${why}`,
    noReason: "A waiver needs a reason.",
    noTarget: "A waiver needs a rowId or a phrase.",
    notADate: ({ text }: { text: string }) => `${text} is not clear as a date. Write it as 2026-03-31.`,
    expired: ({ place, rule, until }: About & { until: string }) =>
      `${place}: the waiver of ${rule} expired after ${until}. Extend it or delete it.`,
    lapsed: ({ place, rule, rowId }: About & { rowId: string }) =>
      `${place}: the waiver of ${rule} has lapsed, because the text of row ${rowId} has changed since it was made.`,
    unused: ({ place, rule }: About) =>
      `${place}: the waiver of ${rule} is unused: no failure in this run matches it.`,
    untied: ({ place, rowId, fingerprint }: { place: string; rowId: string; fingerprint: string }) =>
      `${place}: this waiver would hold whatever row ${rowId} said. To have it lapse when the text changes, write ${fingerprint} in a column rowFingerprint.`,
    more: ({ count }: { count: number }) => `There are ${count} more warnings about waivers.`,
    missingColumns: ({ file, found }: { file: string; found: string[] }) =>
      `${file} is not a table of waivers. It needs the columns rule and reason, with rowId or phrase; this one has ${found.join(", ")}.`,
    newerFormat: ({ place, format, known }: { place: string; format: string; known: number }) =>
      `${place}: these waivers were written by a newer Rubric (waiver format ${format}; this one reads ${known}). Upgrade Rubric to read them.`,
    notCsv: ({ file }: { file: string }) =>
      `A waiver can be added only to a CSV file, and ${file} is not one.`,
    notFailed: ({ rule, rowId }: { rule: string; rowId: string }) =>
      `Row ${rowId} does not fail ${rule} in this run, so there is nothing to waive.`,
    added: ({ file }: { file: string }) =>
      `Added a waiver to ${file}. Commit the file, and grade with --waivers ${file}.`,
  },
  {
    waived: ({ reason }) => `已豁免：“${reason}”。`,
    notUsed: ({ place, why }) => `${place}: 这条豁免没有采用。${why}`,
    noReason: "豁免必须写明理由。",
    noTarget: "豁免必须写明 rowId（行号）或 phrase（短语）。",
    notADate: ({ text }) => `无法确定 ${text} 是哪一天。请写成 2026-03-31 这样。`,
    expired: ({ place, rule, until }) => `${place}: 对 ${rule} 的豁免已于 ${until} 到期。请延期或删除。`,
    lapsed: ({ place, rule, rowId }) =>
      `${place}: 对 ${rule} 的豁免已失效，因为行 ${rowId} 的内容在豁免之后变了。`,
    unused: ({ place, rule }) => `${place}: 对 ${rule} 的豁免没有用上：本次运行中没有与它对应的不通过。`,
    untied: ({ place, rowId, fingerprint }) =>
      `${place}: 无论行 ${rowId} 的内容是什么，这条豁免都会生效。若要让它在内容变化时失效，请在 rowFingerprint 列填上 ${fingerprint}。`,
    more: ({ count }) => `另有 ${count} 条关于豁免的警告。`,
    missingColumns: ({ file, found }) =>
      `${file} 不是豁免表。豁免表需要 rule（规则）和 reason（理由）两列，再加 rowId 或 phrase 列，而这个文件的列是 ${found.join("、")}。`,
    newerFormat: ({ place, format, known }) =>
      `${place}: 这些豁免是更新版本的 Rubric 写的（豁免格式 ${format}，当前版本只能读到 ${known}）。请升级 Rubric。`,
    notCsv: ({ file }) => `只能向 CSV 文件添加豁免，而 ${file} 不是 CSV 文件。`,
    notFailed: ({ rule, rowId }) => `本次运行中，行 ${rowId} 没有违反 ${rule}，无需豁免。`,
    added: ({ file }) => `已向 ${file} 添加一条豁免。请提交这个文件，并在评分时加上 --waivers ${file}。`,
  },
);
