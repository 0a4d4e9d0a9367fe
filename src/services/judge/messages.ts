import type { FailureClass } from "../../model/figures/judge.ts";
import type { Language } from "../../model/language.ts";
import { excerpt } from "../../text/printable.ts";
import type { JudgeSettings } from "./settings.ts";

type Words = Record<Language, string>;

export type Cause = FailureClass | "budget_spent" | "dry_run" | "interrupted";

/** They hold nothing that a server said, so equal failures give equal verdicts. */
const REASONS: Record<Cause, Words> = {
  invalid_json: {
    en: "The judge's reply was not the JSON asked for.",
    zh: "裁判模型的回复不是所要求的 JSON。",
  },
  invalid_field: {
    en: "The judge's reply had no valid verdict on this.",
    zh: "裁判模型的回复中没有对此的有效结论。",
  },
  quote_not_found: {
    en: "The judge quoted words that are not in the graded part.",
    zh: "裁判模型引用的文字不在被评内容中。",
  },
  cut_off: {
    en: "The judge's reply was cut off. Raising judge.max_tokens may help.",
    zh: "裁判模型的回复被截断。可尝试调高 judge.max_tokens。",
  },
  empty_reply: { en: "The judge's reply was empty.", zh: "裁判模型的回复为空。" },
  refused: { en: "The judge refused to answer.", zh: "裁判模型拒绝作答。" },
  filtered: { en: "The server's content filter blocked this row.", zh: "此行被服务器的内容审核拦截。" },
  too_long: { en: "The row is too long for the judge's context.", zh: "此行超出了裁判模型的上下文长度。" },
  bad_request: { en: "The judge's server refused the request.", zh: "裁判模型的服务器拒绝了请求。" },
  rate_limited: {
    en: "The judge's server kept asking for fewer requests.",
    zh: "裁判模型的服务器持续限流。",
  },
  server_error: { en: "The judge's server failed.", zh: "裁判模型的服务器出错。" },
  timeout: { en: "The judge did not answer in time.", zh: "裁判模型未在时限内回复。" },
  unreachable: { en: "The judge's server could not be reached.", zh: "无法连接裁判模型的服务器。" },
  wrong_key: { en: "The judge's server did not accept the key.", zh: "裁判模型的服务器不接受该密钥。" },
  unknown_model: { en: "The judge's model was not found at this address.", zh: "在该地址找不到裁判模型。" },
  quota_spent: { en: "The account's quota or balance is spent.", zh: "账户的额度或余额已用完。" },
  budget_spent: { en: "The judge's budget is spent.", zh: "裁判模型的预算已用完。" },
  dry_run: { en: "A dry run does not ask the judge.", zh: "试运行不调用裁判模型。" },
  interrupted: { en: "The run ended before the judge was asked.", zh: "运行在调用裁判模型之前结束。" },
};

export function reasonFor(cause: Cause, language: Language): string {
  return REASONS[cause][language];
}

export function stopMessage(
  cause: Cause,
  settings: JudgeSettings,
  detail: string,
  language: Language,
): string {
  const said = detail ? ` (${excerpt(detail, 300)})` : "";
  const advice = adviceFor(cause, settings)[language];
  return {
    en: `Calls to the judge have stopped. ${REASONS[cause].en}${said} ${advice} Then run the same command: the answers so far are kept.`,
    zh: `已停止调用裁判模型。${REASONS[cause].zh}${said && `${said} `}${advice}然后重新运行同一命令，已得到的结论不会丢失。`,
  }[language];
}

function adviceFor(cause: Cause, { api_key_env: variable, base_url: address, model }: JudgeSettings): Words {
  switch (cause) {
    case "wrong_key":
      return variable
        ? {
            en: `Check the key in ${variable}, and that it may use ${model}.`,
            zh: `请检查 ${variable} 中的密钥，以及它能否使用 ${model}。`,
          }
        : {
            en: "None was sent: name its environment variable in judge.api_key_env.",
            zh: "未发送密钥：请在 judge.api_key_env 中写明其环境变量名。",
          };
    case "unknown_model":
      return {
        en: `Check the model's name, ${model}, and judge.base_url, ${address}, which usually ends in /v1.`,
        zh: `请检查模型名 ${model} 和 judge.base_url（${address}，通常以 /v1 结尾）。`,
      };
    case "quota_spent":
      return { en: "Top up the account.", zh: "请为账户充值。" };
    case "budget_spent":
      return {
        en: "Each run may spend judge.budget anew; raise it to do more at once.",
        zh: "每次运行都可重新使用 judge.budget；调高它可一次完成更多。",
      };
    case "rate_limited":
      return {
        en: "Lower judge.requests_per_minute or judge.concurrency.",
        zh: "请调低 judge.requests_per_minute 或 judge.concurrency。",
      };
    case "timeout":
      return {
        en: "Raise judge.timeout_seconds or lower judge.concurrency.",
        zh: "请调高 judge.timeout_seconds 或调低 judge.concurrency。",
      };
    case "bad_request":
      return {
        en: "Check judge.model and judge.extra_body.",
        zh: "请检查 judge.model 和 judge.extra_body。",
      };
    default:
      return {
        en: `Check that the server is running and that judge.base_url, ${address}, is its address.`,
        zh: `请确认服务器正在运行，且 judge.base_url（${address}）无误。`,
      };
  }
}

export function stepDownMessage(model: string, step: string, language: Language): string {
  return {
    en: `The server refused part of the request for ${model}, so this run steps down: ${step}.`,
    zh: `服务器不接受发给 ${model} 的部分请求参数，本次运行改为：${step}。`,
  }[language];
}

export function serverSaid(detail: string, language: Language): string {
  return `${REASONS.bad_request[language]} (${excerpt(detail, 300)})`;
}
