import { counted, whole } from "../phrasing.ts";
import { topic } from "../topic.ts";

/** Showing the judge worked cases, and comparing two judges. */
export const workedCaseNotes = topic(
  "workedCases",
  {
    severalClauses: ({ rule }: { rule: string }) =>
      `${rule} has several judge lines, and an example does not say which of them it is about.`,
    splitRule: "Give each judge line a rule of its own.",
    noExamples: ({ rule }: { rule: string }) => `${rule} has no example to show the judge.`,
    addExample: 'Add one to the rule, such as: example fails "…"',
    notJudged: ({ rule }: { rule: string }) => `${rule} has no judge line, so no judge would see the case.`,
    needsRuleFile:
      "To add a worked case, give the labels, the row and the rule file: rubric calibrate RUN LABELS --case ROW --into RULES",
    noSuchCase: ({ row }: { row: string }) =>
      `The run has no row "${row}" on which a person's label differs from the judge's verdict. Run calibrate without --case to list those that do.`,
    written: ({ count, path }: { count: number; path: string }) =>
      `Added ${counted(count, "worked case")} to ${path}. The next run asks the judge again about every row of that rule. Then see whether it helped: rubric calibrate NEW_RUN LABELS --against OLD_RUN`,
    alreadyCases: "Those rows are worked cases already.",
    noSharedRule: "The two runs have no judged rule with the same ID.",
  },
  {
    severalClauses: ({ rule }) => `${rule} 有多条“裁判”语句，而示例没有说明它针对的是哪一条。`,
    splitRule: "请把每条“裁判”语句分别写成一条规则。",
    noExamples: ({ rule }) => `${rule} 没有可以给裁判模型看的示例。`,
    addExample: '请在规则里加一个，例如：示例 不通过 "…"',
    notJudged: ({ rule }) => `${rule} 没有“裁判”语句，裁判模型不会看到这个范例。`,
    needsRuleFile:
      "添加范例时，要给出标注文件、行号和规则文件：rubric calibrate 运行 标注文件 --case 行号 --into 规则文件",
    noSuchCase: ({ row }) =>
      `这次运行中没有人工标注与裁判结论不一致的行“${row}”。不加 --case 运行 calibrate，可以列出不一致的行。`,
    written: ({ count, path }) =>
      `已把 ${whole(count)} 个范例写入 ${path}。下次运行时，该规则的每一行都会重新交给裁判模型。之后可以看看是否有改进：rubric calibrate 新运行 标注文件 --against 旧运行`,
    alreadyCases: "这些行已经是范例了。",
    noSharedRule: "两次运行中没有 ID 相同、由裁判模型评判的规则。",
  },
);
