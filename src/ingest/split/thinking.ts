import { readCalls } from "./calls.ts";
import type { Marker, Markers, ThinkingForm } from "./markers.ts";
import { isQuoted } from "./quoted.ts";
import { endOfMatch } from "./search.ts";

export interface ThinkingEnd {
  by: "closer" | "call" | "end of text";
  /** Where the thinking stops, and where the rest of the answer starts. */
  stop: number;
  resume: number;
  /** Openers met inside it, whose closers may be still to come. */
  nested: number;
}

/** Thinking ends at its closer. If that is lost, it ends at the first call that parses and names a tool. */
export function endOfThinking(
  text: string,
  opener: Marker,
  form: ThinkingForm,
  markers: Markers,
): ThinkingEnd {
  let nested = 0;
  let call: number | undefined;
  let frame: Marker | undefined;
  for (let next = opener.end; ; ) {
    const at = markers.next(text, next);
    if (at === -1) break;
    next = at + 1;
    const resume = endOfMatch(form.close, text, at);
    if (resume !== -1 && !isQuoted(text, at, resume)) return { by: "closer", stop: at, resume, nested };
    const marker = markers.at(text, at);
    if (!marker || isQuoted(text, at, marker.end)) continue;
    const { meaning } = marker;
    if (meaning.kind === "thinking" && meaning.form === form) {
      if (call !== undefined) break;
      nested++;
    } else if (meaning.kind === "leftover") frame = marker;
    else if (meaning.kind === "call" && call === undefined) {
      const calls = readCalls(text, marker, meaning.form)?.calls ?? [];
      if (!calls.some((each) => !each.broken)) continue;
      // Some forms put a token before their first call.
      call = frame && text.slice(frame.end, at).trim() === "" ? frame.start : at;
    }
  }
  const stop = call ?? text.length;
  return { by: call === undefined ? "end of text" : "call", stop, resume: stop, nested: 0 };
}
