import { topic } from "../topic.ts";

/**
 * Why the judge gave no verdict, under the finding's `cause`. Run folders store these, so an entry keeps its name.
 * None repeats what a server said, so equal failures give equal verdicts.
 */
export const judgeFailures = topic(
  "judgeFailures",
  {
    invalid_json: "The judge's reply was not the JSON asked for.",
    invalid_field: "The judge's reply had no valid verdict on this.",
    quote_not_found: "The judge cited evidence that is not in the graded part.",
    cut_off: "The judge's reply was cut off. Raising judge.max_tokens may help.",
    empty_reply: "The judge's reply was empty.",
    refused: "The judge refused to answer.",
    filtered: "The server's content filter blocked this row.",
    too_long: "The row is too long for the judge's context.",
    bad_request: "The judge's server refused the request.",
    rate_limited: "The judge's server kept asking for fewer requests.",
    server_error: "The judge's server failed.",
    timeout: "The judge did not answer in time.",
    unreachable: "The judge's server could not be reached.",
    wrong_key: "The judge's server did not accept the key.",
    unknown_model: "The judge's model was not found at this address.",
    quota_spent: "The account's quota or balance is spent.",
    budget_spent: "The judge's budget is spent.",
    dry_run: "A dry run does not ask the judge.",
    interrupted: "The run ended before the judge was asked.",
  },
  {
    invalid_json: "裁判模型的回复不是所要求的 JSON。",
    invalid_field: "裁判模型的回复中没有对此的有效结论。",
    quote_not_found: "裁判模型引用的证据不在被评内容中。",
    cut_off: "裁判模型的回复被截断。可尝试调高 judge.max_tokens。",
    empty_reply: "裁判模型的回复为空。",
    refused: "裁判模型拒绝作答。",
    filtered: "此行被服务器的内容审核拦截。",
    too_long: "此行超出了裁判模型的上下文长度。",
    bad_request: "裁判模型的服务器拒绝了请求。",
    rate_limited: "裁判模型的服务器持续限流。",
    server_error: "裁判模型的服务器出错。",
    timeout: "裁判模型未在时限内回复。",
    unreachable: "无法连接裁判模型的服务器。",
    wrong_key: "裁判模型的服务器不接受该密钥。",
    unknown_model: "在该地址找不到裁判模型。",
    quota_spent: "账户的额度或余额已用完。",
    budget_spent: "裁判模型的预算已用完。",
    dry_run: "试运行不调用裁判模型。",
    interrupted: "运行在调用裁判模型之前结束。",
  },
);
