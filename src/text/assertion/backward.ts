// The scope of a cue that stands after its terms: back to the start of its clause or list.

import type { CueKind } from "../../model/cue.ts";
import { asksByInversion, govern, governorOf, openQuestionEnd, type Sentence } from "./sentence.ts";
import { isBorder } from "./tokens.ts";
import type { Found } from "./word-table.ts";

/** In tokens. It keeps the work for each cue constant. */
const LONGEST_REACH = 40;

export function markBackward(sentence: Sentence): void {
  const { tokens, lexicon } = sentence;
  const cues = lexicon.backward.within(tokens).filter(({ role }) => role !== "harmless");
  for (const cue of [...cues, ...bareQuestionMark(sentence, cues)]) {
    const { role, from } = cue;
    if (role === "suffix") govern(sentence, from - 1, from, governorOf(sentence, cue, "denial"));
    if (role === "denial" || role === "supposition")
      govern(sentence, scopeStart(sentence, from, role === "denial"), from, governorOf(sentence, cue, role));
    // The 么 of 什么 is no cue.
    if (role === "question" && openQuestionEnd(sentence, from) <= from)
      govern(sentence, askingStart(sentence, from), from, governorOf(sentence, cue, role));
  }
}

/** A closing question mark is a cue where no word asks, as in "You have a fever?" */
function bareQuestionMark(sentence: Sentence, cues: Found<CueKind | "suffix">[]): Found<CueKind>[] {
  const { tokens, marks } = sentence;
  const from = tokens.length - 1;
  // "I was charged a fee?" reports it, and asks why.
  if (tokens[from]?.word !== "?" || tokens.some(({ word }) => word === "i")) return [];
  const asks = (mark: Found<string>): boolean =>
    mark.role === "question" || mark.role === "openQuestion" || asksByInversion(sentence, mark);
  return [...marks.values(), ...cues].some(asks) ? [] : [{ role: "question", from, to: from + 1 }];
}

function scopeStart({ tokens, marks, listCommas }: Sentence, cue: number, coversList: boolean): number {
  // As in "Insurance: not included".
  let start = tokens[cue - 1]?.word === ":" ? cue - 1 : cue;
  // Where the cue's clause has a subject of its own, the comma before it parts no list.
  let isInList = false;
  for (; start > 0 && cue - start < LONGEST_REACH; start--) {
    const [before, mark] = [tokens[start - 1], marks.get(start - 1)];
    isInList ||= coversList && /^(?:and|or|和|或|及)$/.test(before?.word ?? "");
    if (isBorder(before) && !(isInList && listCommas.has(start - 1))) break;
    if (mark && mark.to <= cue && ["ending", "aside", "frameEnd"].includes(mark.role)) return mark.to;
  }
  return start;
}

/** In 发烧可以吃药吗 the asking starts at 可以, and the fever is taken for granted. */
function askingStart(sentence: Sentence, cue: number): number {
  const start = scopeStart(sentence, cue, false);
  const pivots = sentence.lexicon.pivots.within(sentence.tokens, start, cue);
  const pivot =
    pivots.find(({ role }) => role === "pivot") ?? pivots.find(({ role }) => role === "weakPivot");
  return pivot?.from ?? start;
}
