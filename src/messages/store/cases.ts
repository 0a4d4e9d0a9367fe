import { counted, whole } from "../phrasing.ts";
import { topic } from "../topic.ts";

/** About regression cases and their replay. */
export const caseMessages = topic(
  "cases",
  {
    format: "Rubric cases",
    newerFormat: ({ format, known }: { format: number; known: number }) =>
      `These cases were written by a newer Rubric (case format ${format}; this one reads ${known}). Upgrade Rubric to read them.`,
    damaged: ({ field }: { field: string }) => `The case's field ${field} is missing or of the wrong kind.`,
    holdsFailures:
      "The agent failed to answer some of these cases. They are graded as errors; run the replay again to retry them.",
    none: "No row of this run fails, so there are no cases. Add --passing N for passing ones.",
    noneOfRule: ({ rules }: { rules: string[] }) =>
      `No row of this run fails ${rules.join(" or ")}, so there are no cases.`,
    wrote: ({ failing, passing, out }: { failing: number; passing: number; out: string }) =>
      `Wrote ${counted(failing + passing, "case")} to ${out}: ${whole(failing)} failing and ${whole(passing)} passing.`,
    shortHistory:
      "This run is a sample that the first release stored, with at most ten earlier turns a row. A rule that looks further back may grade its cases differently.",
    noAgent: "Name the agent under `agent:` in rubric.yaml: give base_url and model, or command.",
    agentSettings: "give either base_url and model, or command",
    notCases: ({ out }: { out: string }) =>
      `${out} exists and holds no cases, so it is not overwritten. Give --out another name.`,
    sameFile: ({ out }: { out: string }) => `${out} holds the cases themselves. Give --out another name.`,
    resumed: ({ count, file }: { count: number; file: string }) =>
      `Kept ${counted(count, "answer")} from an unfinished replay. To ask for all of them anew, delete ${file}.`,
    progress: ({ done, total, seconds }: { done: number; total: number; seconds: number }) =>
      `${whole(done)} of ${counted(total, "case")} replayed, ${seconds} s`,
    replayed: ({ count, out }: { count: number; out: string }) =>
      `Replayed ${counted(count, "case")} into ${out}. Grade it with \`rubric run\`, then \`rubric compare\` the two runs.`,
    cutShort: ({ count }: { count: number }) =>
      `In ${counted(count, "case")} the agent made a call that has no recorded result, which ended the turn.`,
    failures: ({ count, id, why }: { count: number; id: string; why: string }) =>
      `The agent failed on ${counted(count, "case")}. The same command retries those alone. The first was ${id}: ${why}`,
    commandFailed: ({ detail }: { detail: string }) => `The agent's command failed: ${detail}`,
    commandTimedOut: ({ seconds }: { seconds: number }) =>
      `The agent's command did not finish in ${seconds} s.`,
    notAMessage: ({ printed }: { printed: string }) =>
      `The agent's command must print JSON such as {"content": "Hello"}. It printed ${printed}.`,
  },
  {
    format: "Rubric 回归用例",
    newerFormat: ({ format, known }) =>
      `这些用例是更新版本的 Rubric 写的（用例格式 ${format}，当前版本只能读到 ${known}）。请升级 Rubric。`,
    damaged: ({ field }) => `这个用例的 ${field} 字段缺失，或者类型不对。`,
    holdsFailures: "其中一些用例智能体没能回答，按出错来评分。再运行一次 replay 即可重试这些用例。",
    none: "本次运行没有未通过的行，所以没有用例。要导出通过的行，请加上 --passing N。",
    noneOfRule: ({ rules }) => `本次运行没有违反 ${rules.join(" 或 ")} 的行，所以没有用例。`,
    wrote: ({ failing, passing, out }) =>
      `已把 ${whole(failing + passing)} 个用例写入 ${out}：未通过的 ${whole(failing)} 个，通过的 ${whole(passing)} 个。`,
    shortHistory:
      "这是首个版本保存的抽样运行，每行最多带十轮历史。要回看更早内容的规则，对这些用例的判定可能不同。",
    noAgent: "请在 rubric.yaml 的 `agent:` 下指定智能体：写 base_url 和 model，或者写 command。",
    agentSettings: "请写 base_url 和 model，或者只写 command",
    notCases: ({ out }) => `${out} 已存在，里面又不是用例，所以不会覆盖它。请给 --out 换一个名字。`,
    sameFile: ({ out }) => `${out} 就是用例文件本身。请给 --out 换一个名字。`,
    resumed: ({ count, file }) =>
      `沿用了上次未完成的重放中的 ${whole(count)} 个回答。要全部重新提问，请删除 ${file}。`,
    progress: ({ done, total, seconds }) =>
      `已重放 ${whole(done)} / ${whole(total)} 个用例，用时 ${seconds} 秒`,
    replayed: ({ count, out }) =>
      `已重放 ${whole(count)} 个用例，结果在 ${out}。请用 \`rubric run\` 给它评分，再用 \`rubric compare\` 比较两次运行。`,
    cutShort: ({ count }) => `有 ${whole(count)} 个用例中，智能体发起了没有记录结果的调用，这一轮因此结束。`,
    failures: ({ count, id, why }) =>
      `智能体在 ${whole(count)} 个用例上出错。再次运行同一条命令，只会重试这些用例。第一个是 ${id}：${why}`,
    commandFailed: ({ detail }) => `智能体的命令运行失败：${detail}`,
    commandTimedOut: ({ seconds }) => `智能体的命令在 ${seconds} 秒内没有结束。`,
    notAMessage: ({ printed }) =>
      `智能体的命令必须输出 {"content": "你好"} 这样的 JSON，而它输出的是 ${printed}。`,
  },
);
