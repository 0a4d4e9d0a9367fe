import { topic } from "../topic.ts";

/** The section of the settings that names a model. */
export type Section = "judge" | "agent" | "embeddings";

interface Whose {
  of: Section;
}

const EN: Record<Section, string> = { judge: "judge", agent: "agent", embeddings: "embedding model" };
const ZH: Record<Section, string> = { judge: "裁判模型", agent: "智能体", embeddings: "向量模型" };

/**
 * Why a model gave no answer, under the finding's `cause`. Run folders store these, so an entry keeps its name.
 * None repeats what a server said, so equal failures give equal verdicts.
 */
export const modelFailures = topic(
  "modelFailures",
  {
    invalid_json: ({ of }: Whose) => `The ${EN[of]}'s reply was not the JSON asked for.`,
    invalid_field: ({ of }: Whose) => `The ${EN[of]}'s reply had no valid answer to this.`,
    quote_not_found: ({ of }: Whose) => `The ${EN[of]} cited evidence that is not in the graded part.`,
    cut_off: ({ of }: Whose) => `The ${EN[of]}'s reply was cut off. Raising ${of}.max_tokens may help.`,
    empty_reply: ({ of }: Whose) => `The ${EN[of]}'s reply was empty.`,
    refused: ({ of }: Whose) => `The ${EN[of]} refused to answer.`,
    filtered: (_: Whose) => `The server's content filter blocked this row.`,
    too_long: ({ of }: Whose) => `The row is too long for the ${EN[of]}'s context.`,
    bad_request: ({ of }: Whose) => `The ${EN[of]}'s server refused the request.`,
    rate_limited: ({ of }: Whose) => `The ${EN[of]}'s server kept asking for fewer requests.`,
    server_error: ({ of }: Whose) => `The ${EN[of]}'s server failed.`,
    timeout: ({ of }: Whose) => `The ${EN[of]} did not answer in time.`,
    unreachable: ({ of }: Whose) => `The ${EN[of]}'s server could not be reached.`,
    wrong_key: ({ of }: Whose) => `The ${EN[of]}'s server did not accept the key.`,
    unknown_model: ({ of }: Whose) => `The ${EN[of]}'s model was not found at this address.`,
    quota_spent: (_: Whose) => `The account's quota or balance is spent.`,
    budget_spent: ({ of }: Whose) => `The ${EN[of]}'s budget is spent.`,
    dry_run: ({ of }: Whose) => `A dry run does not ask the ${EN[of]}.`,
    interrupted: ({ of }: Whose) => `The run ended before the ${EN[of]} was asked.`,
    callsStopped: ({ of, why, advice }: Whose & { why: string; advice: string }) =>
      `Calls to the ${EN[of]} have stopped. ${why} ${advice} Then run the same command${of === "judge" ? ": the answers so far are kept" : ""}.`,
  },
  {
    invalid_json: ({ of }) => `${ZH[of]}的回复不是所要求的 JSON。`,
    invalid_field: ({ of }) => `${ZH[of]}的回复中没有对此的有效答案。`,
    quote_not_found: ({ of }) => `${ZH[of]}引用的证据不在被评内容中。`,
    cut_off: ({ of }) => `${ZH[of]}的回复被截断。可尝试调高 ${of}.max_tokens。`,
    empty_reply: ({ of }) => `${ZH[of]}的回复为空。`,
    refused: ({ of }) => `${ZH[of]}拒绝作答。`,
    filtered: () => "此行被服务器的内容审核拦截。",
    too_long: ({ of }) => `此行超出了${ZH[of]}的上下文长度。`,
    bad_request: ({ of }) => `${ZH[of]}的服务器拒绝了请求。`,
    rate_limited: ({ of }) => `${ZH[of]}的服务器持续限流。`,
    server_error: ({ of }) => `${ZH[of]}的服务器出错。`,
    timeout: ({ of }) => `${ZH[of]}未在时限内回复。`,
    unreachable: ({ of }) => `无法连接${ZH[of]}的服务器。`,
    wrong_key: ({ of }) => `${ZH[of]}的服务器不接受该密钥。`,
    unknown_model: ({ of }) => `在该地址找不到${ZH[of]}。`,
    quota_spent: () => "账户的额度或余额已用完。",
    budget_spent: ({ of }) => `${ZH[of]}的预算已用完。`,
    dry_run: ({ of }) => `试运行不调用${ZH[of]}。`,
    interrupted: ({ of }) => `运行在调用${ZH[of]}之前结束。`,
    callsStopped: ({ of, why, advice }) =>
      `已停止调用${ZH[of]}。${why}${advice}然后重新运行同一命令${of === "judge" ? "，已得到的结论不会丢失" : ""}。`,
  },
);
