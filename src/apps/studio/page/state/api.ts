import type { ActionName, AnswerOf, RequestOf } from "../../actions.ts";
import type { Draft, OnSample } from "../../workspace.ts";
import { say, state, update } from "./store.ts";

const token = new URLSearchParams(location.search).get("token") ?? "";

export async function ask<Name extends ActionName>(
  name: Name,
  request: RequestOf<Name>,
): Promise<AnswerOf<Name>> {
  return (await post(name, JSON.stringify(request))).json();
}

export async function post(
  route: string,
  body: BodyInit,
  { query, signal }: { query?: Record<string, string>; signal?: AbortSignal } = {},
): Promise<Response> {
  const address = `/api/${route}?${new URLSearchParams({ ...query, token, language: state.language })}`;
  const response = await fetch(address, { method: "POST", body, signal }).catch(() => undefined);
  signal?.throwIfAborted();
  const disconnected = !response || response.status === 401;
  if (disconnected !== state.disconnected) update({ disconnected });
  if (disconnected) throw new Error(say.disconnected);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** The server keeps no unsaved text, so each request brings it. */
export function asDraft(drafts = state.drafts): Draft {
  return { buffers: [...drafts].map(([name, { text }]) => [name, text]), language: state.language };
}

/** The rules and the sample behind the result on the screen. */
export function asShown(): OnSample {
  return { ...asDraft(state.lastGood), sample: state.shown?.sample ?? "" };
}
