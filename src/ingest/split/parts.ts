import type { Call, Card } from "../../model/output.ts";

/** What has been taken from one message so far, each kind in the order written. */
export interface Parts {
  answer: string[];
  thinking: string[];
  cards: Card[];
  calls: Call[];
  cutOff: boolean;
}

/** The answer's pieces as one text. Where something was taken out, at most one blank line is left. */
export function joinAnswer(pieces: string[]): string {
  let joined = "";
  let gap = "";
  for (const piece of pieces) {
    const words = piece.trim();
    const lead = piece.length - piece.trimStart().length;
    gap += piece.slice(0, lead);
    if (words === "") continue;
    if (joined !== "") joined += /\n.*\n/s.test(gap) ? `\n\n${gap.slice(gap.lastIndexOf("\n") + 1)}` : gap;
    joined += words;
    gap = piece.slice(lead + words.length);
  }
  return joined;
}
