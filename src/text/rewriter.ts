import type { Stretch } from "./pattern.ts";

/** A stretch of a text, and what takes its place. */
export interface Edit extends Stretch {
  text: string;
}

/** An edit that was made, with the place of its text in the result. */
interface Trace extends Edit {
  at: number;
}

/** Changes a text step by step. With tracing on, it can say where any part of the result came from. */
export class Rewriter {
  readonly #steps: Trace[][] | undefined;

  constructor(
    public text: string,
    tracing = false,
  ) {
    this.#steps = tracing ? [] : undefined;
  }

  get tracing(): boolean {
    return this.#steps !== undefined;
  }

  /** The pattern must be global. */
  replace(pattern: RegExp, by: string | ((found: string) => string)): void {
    if (!this.#steps) {
      this.text = this.text.replace(pattern, by as string);
      return;
    }
    const edits: Edit[] = [];
    for (const { 0: found, index: start } of this.text.matchAll(pattern)) {
      const text = typeof by === "string" ? by : by(found);
      if (text !== found) edits.push({ start, end: start + found.length, text });
    }
    this.apply(edits);
  }

  /** The edits must be in order and must not overlap. */
  apply(edits: Edit[]): void {
    if (edits.length === 0) return;
    const traces: Trace[] = [];
    let [result, from] = ["", 0];
    for (const edit of edits) {
      result += this.text.slice(from, edit.start);
      if (this.#steps) traces.push({ ...edit, at: result.length });
      result += edit.text;
      from = edit.end;
    }
    this.text = result + this.text.slice(from);
    this.#steps?.push(traces);
  }

  /** Where a stretch of the result, of at least one character, lies in the text that was given. */
  origin(start: number, end: number): Stretch {
    let [first, last] = [start, end - 1];
    for (const traces of this.#steps?.toReversed() ?? []) {
      [first, last] = [sourceOf(first, traces).start, sourceOf(last, traces).end - 1];
    }
    return { start: first, end: last + 1 };
  }
}

/** What the character at a position was made from. */
function sourceOf(position: number, traces: Trace[]): Stretch {
  const trace = lastAtOrBefore(position, traces);
  if (!trace) return { start: position, end: position + 1 };
  const past = position - trace.at - trace.text.length;
  return past < 0 ? trace : { start: trace.end + past, end: trace.end + past + 1 };
}

/** A binary search of entries that are in order of `at`. */
export function lastAtOrBefore<Entry extends { at: number }>(
  position: number,
  entries: Entry[],
): Entry | undefined {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((entries[middle] as Entry).at <= position) low = middle + 1;
    else high = middle;
  }
  return entries[low - 1];
}
