import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

/** Running the judge, and reviewing what it left open. */
export const judging = translations(
  {
    judgeRows: (count: number) => `Judge ${counted(count, "row")}…`,
    judgeTitle: (count: number) => `Judge ${counted(count, "row")} in view`,
    counting: "Counting the calls…",
    callsAtMost: "Calls, at most",
    tokensAbout: "Tokens, about",
    costAbout: "Cost, about",
    sentTo: (model: string, host: string) =>
      `The rows go to ${model} at ${host}. Retries of failed calls come on top. Answers are cached, so each is paid for once.`,
    allCached: "The cache holds every answer, so nothing is sent.",
    runJudge: "Run the judge",
    judging: "Judging",
    stop: "Stop",
    judged: (calls: number, unanswered: number) =>
      `Judged, with ${counted(calls, "call")}.${unanswered > 0 ? ` The judge left ${counted(unanswered, "question")} unanswered.` : ""}`,
    judgeStopped: (done: number, all: number) => `Stopped after ${whole(done)} of ${counted(all, "row")}.`,
    noJudge: "No judge is set up",
    noJudgeHint:
      "Judge lines are decided by a model. Name one in a file called rubric.yaml beside the rules, like this. The last line names the variable that holds the key, never the key.",

    placeInQueue: (place: number, all: number) => `${whole(place)} of ${whole(all)}`,
    skip: "Skip",
    nothingToReview: "Nothing needs review",
    nothingToReviewHint:
      "Where the judge is unsure or gives no usable answer, the row comes here for you to decide.",
    labelled: (count: number) => `${counted(count, "decision")} in labels.csv`,
    takeBack: "Take back",
    showJudge: "Show to the judge",
    judgeIsWrong: "The judge is wrong",
    judgeIsWrongHint: (rule: string) =>
      `Shows the judge this row as a worked case of ${rule}, with the opposite verdict`,
    caseKept: (rule: string) =>
      `The row is now a worked case of ${rule}. Run the judge again to see what it changes.`,
    whichIntent: "What does the user want?",
    noIntentFits: "None of these",
    intentIs: (intent: string | null) => (intent ? `intent ${intent}` : "no intent"),
    overBudget: {
      calls: (limit: number) =>
        `The budget in rubric.yaml allows ${counted(limit, "call")} at a time. Judging stops there, and the other rows stay unjudged.`,
      tokens: (limit: number) =>
        `The budget in rubric.yaml allows ${counted(limit, "token")} at a time. Judging stops there, and the other rows stay unjudged.`,
    },
    thenJudgeAgain: "Then judge the remaining rows. The answers so far are kept.",
    thenRestart: "Then start the studio again, so that it reads the key. The answers so far are kept.",
  },
  {
    judgeRows: (count) => `评判 ${whole(count)} 行…`,
    judgeTitle: (count) => `评判当前列表中的 ${whole(count)} 行`,
    counting: "正在计算调用次数…",
    callsAtMost: "调用次数（最多）",
    tokensAbout: "token 数（约）",
    costAbout: "费用（约）",
    sentTo: (model, host) =>
      `这些行将发送给 ${host} 上的 ${model}。失败后的重试另计。答案会缓存，不会重复付费。`,
    allCached: "所有答案都已缓存，不会发送任何内容。",
    runJudge: "开始评判",
    judging: "正在评判",
    stop: "停止",
    judged: (calls, unanswered) =>
      `评判完成，共调用 ${whole(calls)} 次。${unanswered > 0 ? `有 ${whole(unanswered)} 项没有得到答案。` : ""}`,
    judgeStopped: (done, all) => `已停止，${whole(all)} 行中完成了 ${whole(done)} 行。`,
    noJudge: "还没有配置裁判模型",
    noJudgeHint:
      "judge 行由模型判定。请在规则文件旁边的 rubric.yaml 中照下面的样子指定一个模型。最后一行写存放密钥的环境变量名，不要写密钥本身。",

    placeInQueue: (place, all) => `第 ${whole(place)} 项，共 ${whole(all)} 项`,
    skip: "跳过",
    nothingToReview: "没有需要复核的内容",
    nothingToReviewHint: "裁判模型拿不准或没有给出可用答案的行，会出现在这里，由你来判定。",
    labelled: (count) => `labels.csv 中的 ${whole(count)} 条标注`,
    takeBack: "撤回",
    showJudge: "给裁判模型作范例",
    judgeIsWrong: "裁判判错了",
    judgeIsWrongHint: (rule) => `把这一行连同相反的结论，作为 ${rule} 的范例给裁判模型看`,
    caseKept: (rule) => `这一行已成为 ${rule} 的范例。重新评判一次，看看有什么变化。`,
    whichIntent: "用户想要什么？",
    noIntentFits: "都不是",
    intentIs: (intent) => (intent ? `意图 ${intent}` : "没有意图"),
    overBudget: {
      calls: (limit) => `rubric.yaml 中的预算是每次最多调用 ${whole(limit)} 次。用完即停，其余的行不会评判。`,
      tokens: (limit) =>
        `rubric.yaml 中的预算是每次最多 ${whole(limit)} 个 token。用完即停，其余的行不会评判。`,
    },
    thenJudgeAgain: "然后再评判剩下的行。已得到的结论不会丢失。",
    thenRestart: "然后重新启动工作台，让它读到密钥。已得到的结论不会丢失。",
  },
);
