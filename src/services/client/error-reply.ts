import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { classify, type Failure } from "./failure.ts";

/**
 * Reads an error's body. Most servers put their words under `error`; vLLM puts them at the top, and Gemini
 * in a list. OpenRouter sends a 200, with the real status as the error's code.
 */
export function readError(sentStatus: number, body: Json | undefined, retryAfter?: string | null): Failure {
  const outer = Array.isArray(body) ? body[0] : body;
  const error = isObject(outer) ? (outer.error ?? outer) : outer;
  const fields = isObject(error) ? error : isObject(outer) ? outer : {};
  const { message = error ?? "", param, code, type } = fields;
  const status = sentStatus === 200 && /^[45]\d\d$/.test(String(code)) ? Number(code) : sentStatus;
  // Further on, some servers repeat the request, and the row's words must not be taken for theirs.
  const said = (typeof message === "string" ? message : JSON.stringify(message)).slice(0, 500);
  const words = `${status} ${said} ${param ?? ""}`.trim();
  const details = objectsIn(fields.details);
  const quotas = details.flatMap(({ violations }) => objectsIn(violations)).map(({ quotaId }) => quotaId);
  const cause = classify(status, `${words} code=${code} ${type} quota=${quotas}`);
  // A server that refuses a key likes to repeat its first and last characters. A 403 may be about a country.
  const mayHoldKey = cause === "wrong_key" && (status !== 403 || /key|token|auth|credential/i.test(words));
  const delay = details.map(({ retryDelay }) => retryDelay).find((each) => typeof each === "string");
  return {
    cause,
    detail: mayHoldKey ? String(status) : words,
    retryAfter: millisecondsIn(retryAfter ?? delay?.replace(/s$/, "")),
  };
}

function objectsIn(list: Json | undefined): JsonObject[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

/** A wait is a number of seconds or a date. */
function millisecondsIn(wait: string | undefined): number | undefined {
  if (!wait) return undefined;
  const length = Number.isNaN(Number(wait)) ? Date.parse(wait) - Date.now() : Number(wait) * 1000;
  return Number.isNaN(length) ? undefined : Math.max(0, length);
}
