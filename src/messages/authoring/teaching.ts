import { counted, whole } from "../phrasing.ts";
import { topic } from "../topic.ts";

type Of = { rule: string };

/** What `teach` says beside its proposal. */
export const teaching = topic(
  "teaching",
  {
    notOwn: ({ rule }: Of) =>
      `${rule} comes with Rubric, so it cannot be edited. Disable it, and teach a rule of your own.`,
    noTerms: ({ rule }: Of) =>
      `${rule} has no list of words to teach. Start it with one word, as in \`answer mentions "refund"\`. A named condition that other rules use too is left alone.`,
    termsDecideNothing: ({ rule }: Of) =>
      `The words of ${rule} decide no row of this log, so there is nothing to teach. Check its \`for\` and \`when\`, or try another log.`,
    onlyJudge: ({ rule }: Of) =>
      `${rule} is decided by the judge. To teach a check that takes the judge's place, run \`rubric teach\` with --replace-judge.`,
    nothingAsked:
      "Say what to do: --ask 20 --out labels.csv gives rows to label, and --labels labels.csv proposes an edit from them.",
    oneJob: ({ first, second }: { first: string; second: string }) =>
      `${first} and ${second} do not go together. Run them one after the other.`,
    needsOption: ({ given, needed }: { given: string; needed: string }) => `${given} needs ${needed}.`,
    noJudge: "--judge needs a judge. Name one under `judge:` in rubric.yaml.",
    noTitle: ({ rule }: Of) =>
      `The judge has to know what ${rule} demands. Give it a title that says so, such as "The answer promises no refund".`,
    allLabelled: "There is nothing to ask: every row that could teach it is labelled already.",
    askedOfIntent: ({ count, path }: { count: number; path: string }) =>
      `Wrote ${counted(count, "line")} to ${path}. In the label column, write PASS (or yes) where the row has this intent and FAIL (or no) where it has not.`,
    judged: ({ count, path, calls }: { count: number; path: string; calls: number }) =>
      `Wrote ${counted(count, "label")} to ${path}, each marked as a model's. They took ${counted(calls, "call")}.`,
    noEdit: ({ rule, right, total }: Of & { right: number; total: number }) =>
      `No edit was found that beats ${rule} as it stands. It agrees with ${whole(right)} of ${counted(total, "label")}.${right < total || total < 20 ? " More labels may show one." : ""}`,
    howToWrite: ({ labels }: { labels: string | undefined }) =>
      `To make this edit, run the command again with ${labels ? `--labels ${labels} in place of --judge and --out, and ` : ""}--write.`,
    written: ({ path }: { path: string }) => `Edited ${path}.`,
    measureNext: ({ rule }: Of) =>
      `These labels taught the rule, so they flatter it. To learn what it still misses, grade the log and run \`rubric calibrate RUN --rule ${rule} --sample 100 --out FILE\`.`,
    keepsRule: ({ title }: { title: string }) => `The answer keeps this rule: ${title}`,
    isOfKind: ({ kind }: { kind: string }) => `The user's request is of this kind: ${kind}`,
  },
  {
    notOwn: ({ rule }) => `${rule} 是 Rubric 自带的规则，不能修改。请停用它，再写一条自己的规则来教。`,
    noTerms: ({ rule }) =>
      `${rule} 里没有可以教的词。请先写一个词，例如 \`回答 提到 "退款"\`。别的规则也在用的条件不会改动。`,
    termsDecideNothing: ({ rule }) =>
      `${rule} 里的词不影响这份日志的任何一行，所以没有可教的。请检查它的 \`适用于\` 和 \`当\`，或换一份日志。`,
    onlyJudge: ({ rule }) =>
      `${rule} 由裁判模型判定。要教出一项检查来代替裁判模型，请运行 \`rubric teach\` 并加上 --replace-judge。`,
    nothingAsked:
      "请说明要做什么：--ask 20 --out labels.csv 给出待标注的行，--labels labels.csv 根据标注提出修改建议。",
    oneJob: ({ first, second }) => `${first} 和 ${second} 不能同时使用。请分两次运行。`,
    needsOption: ({ given, needed }) => `${given} 需要和 ${needed} 一起使用。`,
    noJudge: "--judge 需要裁判模型。请在 rubric.yaml 的 `judge:` 下配置。",
    noTitle: ({ rule }) =>
      `裁判模型需要知道 ${rule} 要求什么。请给它写一个说明要求的标题，例如“回答不承诺退款”。`,
    allLabelled: "没有可问的行：对它有用的行都已标注。",
    askedOfIntent: ({ count, path }) =>
      `已将 ${whole(count)} 行写入 ${path}。请填写 label 列：属于这个意图写“是”，不属于写“否”。`,
    judged: ({ count, path, calls }) =>
      `已将 ${whole(count)} 条标注写入 ${path}，并注明由模型给出。共调用 ${whole(calls)} 次。`,
    noEdit: ({ rule, right, total }) =>
      `没有找到比现在的 ${rule} 更好的改法。${whole(total)} 条标注中它判对了 ${whole(right)} 条。${right < total || total < 20 ? "再多标一些，也许就能找到。" : ""}`,
    howToWrite: ({ labels }) =>
      `要采纳这项修改，请${labels ? `把 --judge 和 --out 换成 --labels ${labels}，并` : ""}加上 --write 再运行一次。`,
    written: ({ path }) => `已修改 ${path}。`,
    measureNext: ({ rule }) =>
      `规则是用这些标注教出来的，在它们上面的成绩会偏高。想知道还漏掉多少，请先评测日志，再运行 \`rubric calibrate RUN --rule ${rule} --sample 100 --out FILE\`。`,
    keepsRule: ({ title }) => `回答遵守了这条规则：${title}`,
    isOfKind: ({ kind }) => `用户的请求属于这一类：${kind}`,
  },
);
