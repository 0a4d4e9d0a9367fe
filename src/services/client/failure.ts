import type { FailureClass, UnansweredCause } from "../../model/figures/judge.ts";

export interface Failure {
  cause: FailureClass;
  /** What was wrong: for a bad reply, in words for the model; else the server's own. */
  detail: string;
  /** How long the server asked to be left alone, in milliseconds. */
  retryAfter?: number;
  /** The server put the JSON where the thinking belongs, as some do whenever a format is demanded. */
  misplacedJson?: true;
}

/** How a call ends without an answer: with its last failure, or because it was never made. */
export interface NoAnswer {
  cause: UnansweredCause;
  detail: string;
}

export const CUT_OFF: Failure = { cause: "cut_off", detail: "it was cut off, so be brief" };

/**
 * - `ask again`: the reply was bad, and the model is told how.
 * - `wait`: the server is in trouble.
 * - `other model`: this model would only do the same again.
 * - `stop`: no call can succeed until someone acts.
 */
export type Remedy = "ask again" | "wait" | "other model" | "stop";

export const REMEDIES: Record<FailureClass, Remedy> = {
  invalid_json: "ask again",
  invalid_field: "ask again",
  quote_not_found: "ask again",
  cut_off: "ask again",
  empty_reply: "ask again",
  refused: "other model",
  filtered: "other model",
  too_long: "other model",
  bad_request: "other model",
  rate_limited: "wait",
  server_error: "wait",
  timeout: "wait",
  unreachable: "wait",
  wrong_key: "stop",
  unknown_model: "stop",
  quota_spent: "stop",
};

/** Servers agree on neither statuses nor codes, so an error's words count for more. The first match decides. */
const SIGNS: [FailureClass, RegExp][] = [
  // Qwen's limit on tokens a minute comes with the code of a spent quota.
  ["rate_limited", /#token-limit|Allocated quota exceeded|Throttling/i],
  [
    "quota_spent",
    /insufficient.(?:user.)?(?:quota|balance)|arrearage|credit balance|billing_hard_limit|FreeTierOnly/i,
  ],
  // Moonshot, Ark, Zhipu, and Gemini's quota for a day.
  ["quota_spent", /exceeded_current_quota|AccountOverdue|\bcode=1113\b|余额不足|quota=\S*PerDay/i],
  ["filtered", /content.?(?:filter|policy|management)|Content Exists Risk|data.?inspection|moderation/i],
  // xAI, Ark and Zhipu.
  ["filtered", /usage guidelines|SAFETY_CHECK_TYPE|SensitiveContent|\bcode=1301\b/i],
  ["too_long", /context.(?:length|size|window)|(?:prompt|input) is too long|range of input length/i],
  ["wrong_key", /(?:invalid|incorrect).(?:x-)?api.key|api.key (?:is )?(?:not valid|invalid)/i],
  [
    "unknown_model",
    /model.?not.?(?:found|exist)|model \S+ (?:not found|does not exist)|(?:unknown|invalid) model/i,
  ],
  ["invalid_json", /json_validate_failed/],
];

const STATUSES: Record<number, FailureClass> = {
  401: "wrong_key",
  402: "quota_spent",
  403: "wrong_key",
  404: "unknown_model",
  405: "unknown_model",
  408: "timeout",
  409: "server_error",
  413: "too_long",
  429: "rate_limited",
};

export function classify(status: number, errorBody: string): FailureClass {
  if (status >= 300 && status < 400) return "unknown_model";
  const signed = SIGNS.find(([, sign]) => sign.test(errorBody))?.[0];
  // A server that is itself failing is no authority on whether to give up.
  if (signed && status >= 500 && REMEDIES[signed] === "stop") return "server_error";
  return signed ?? STATUSES[status] ?? (status >= 400 && status < 500 ? "bad_request" : "server_error");
}
