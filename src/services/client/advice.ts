import { general } from "../../messages/general.ts";
import { serverAdvice } from "../../messages/services/advice.ts";
import { modelCalls } from "../../messages/services/calls.ts";
import { modelFailures, type Section } from "../../messages/services/failures.ts";
import type { Message } from "../../model/message.ts";
import { excerpt } from "../../text/printable.ts";
import { variablesIn } from "./credentials.ts";
import type { NoAnswer } from "./failure.ts";
import { proxyFor } from "./proxy.ts";
import type { ServerSettings } from "./settings.ts";

const UNKNOWN_AUTHORITY = /self.signed|unable to (?:verify|get)|issuer/i;

/** A failure's reason, followed by the server's own words if it gave any. */
export function reasonFor({ cause, detail }: NoAnswer, of: Section): Message {
  const why = modelFailures[cause]({ of });
  return detail ? modelCalls.serverSaid({ why, said: excerpt(detail, 300) }) : why;
}

export function adviceFor({ cause, detail }: NoAnswer, section: Section, settings: ServerSettings): Message {
  const { base_url: address, model } = settings;
  const server = { section, address, model };
  const variable = settings.api_key_env ?? Object.values(settings.headers).flatMap(variablesIn)[0];
  const proxy = proxyFor(address);
  if (cause === "unreachable" && UNKNOWN_AUTHORITY.test(detail)) return serverAdvice.trustAuthority();
  if (cause === "unreachable" && proxy) {
    return general.sentences({
      parts: [serverAdvice.checkServer(server), serverAdvice.checkProxy({ proxy: new URL(proxy).host })],
    });
  }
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
