import type { Call } from "../../model/output.ts";
import { brokenCall } from "./call.ts";
import type { CallForm } from "./call-forms.ts";
import type { Marker } from "./markers.ts";
import { readsAsWord } from "./quoted.ts";
import { nextMatch } from "./search.ts";

interface CallsRead {
  calls: Call[];
  /** Words that followed the calls before their closer. */
  rest: string;
  end: number;
  cutOff: boolean;
}

/** An argument may quote the call's own markers, so a few later closers are tried before giving up. */
const CLOSERS_TRIED = 4;

/** The calls after an opener. Undefined where the opener is only mentioned. */
export function readCalls(text: string, opener: Marker, form: CallForm): CallsRead | undefined {
  let first: CallsRead | undefined;
  for (let from = opener.end, tried = 0; tried < CLOSERS_TRIED; tried++) {
    const stop = nextMatch(form.stop, text, from);
    const read = readUpTo(stop, text, opener, form);
    if (!read) break;
    if (!read.calls.some((call) => call.broken)) return read;
    first ??= read;
    if (!stop) break;
    from = stop.index + stop[0].length;
  }
  return first;
}

function readUpTo(
  stop: RegExpExecArray | null,
  text: string,
  opener: Marker,
  form: CallForm,
): CallsRead | undefined {
  const body = text.slice(opener.end, stop?.index);
  const closer = stop?.[1] ?? "";
  const end = opener.end + body.length + closer.length;
  const read = form.read(body, closer !== "", text.slice(opener.start, opener.end));
  if (!read) {
    const blank = body.trim() === "";
    const attempted = closer
      ? !blank && !readsAsWord(text, opener.start, opener.end)
      : !stop && /^\s*(?:<[^>]*)?$/.test(body);
    return attempted ? { calls: [brokenCall("", body)], rest: "", end, cutOff: !stop } : undefined;
  }
  const { calls, length } = read;
  if (closer) return { calls, rest: body.slice(length).trim(), end, cutOff: false };
  const cutOff = !stop && length === body.length && calls.at(-1)?.broken === true;
  return { calls, rest: "", end: opener.end + length, cutOff };
}
