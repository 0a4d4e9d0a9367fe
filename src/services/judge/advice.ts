import { serverAdvice } from "../../messages/services/advice.ts";
import { modelCalls } from "../../messages/services/calls.ts";
import type { StopCause } from "../../model/figures/judge.ts";
import type { Message } from "../../model/message.ts";
import { excerpt } from "../../text/printable.ts";
import type { JudgeSettings } from "./settings.ts";

/** A failure's reason, followed by the server's own words if it gave any. */
export function withDetail(why: Message, detail: string): Message {
  return detail ? modelCalls.serverSaid({ why, said: excerpt(detail, 300) }) : why;
}

export function adviceFor(cause: StopCause, section: string, settings: JudgeSettings): Message {
  const { api_key_env: variable, base_url: address, model } = settings;
  const server = { section, address, model };
  switch (cause) {
    case "wrong_key":
      return variable ? serverAdvice.checkKey({ variable, model }) : serverAdvice.nameKey(server);
    case "unknown_model":
      return serverAdvice.checkModel(server);
    case "quota_spent":
      return serverAdvice.topUp();
    case "budget_spent":
      return serverAdvice.raiseBudget(server);
    case "rate_limited":
      return serverAdvice.slowDown(server);
    case "timeout":
      return serverAdvice.waitLonger(server);
    case "bad_request":
      return serverAdvice.checkRequest(server);
    default:
      return serverAdvice.checkServer(server);
  }
}
