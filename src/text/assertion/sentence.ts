import type { Stretch } from "../pattern.ts";
import type { ForwardRole, Lexicon, Stance } from "./lexicon.ts";
import { listCommas } from "./lists.ts";
import { isBorder, isChinese, type Token } from "./tokens.ts";
import type { Found } from "./word-table.ts";

/** A cue, and where it is written. */
export interface Governor extends Stretch {
  stance: Stance;
}

/** A sentence, with what both passes over it need to know. */
export interface Sentence {
  tokens: Token[];
  lexicon: Lexicon;
  /** The phrases of the forward table, by their first tokens. */
  marks: Map<number, Found<ForwardRole>>;
  listCommas: Set<number>;
  /** For each token, the cues in whose scope it lies. The passes fill it in. */
  governors: Governor[][];
}

export function sentenceOf(tokens: Token[], lexicon: Lexicon): Sentence {
  const marks = new Map<number, Found<ForwardRole>>();
  for (let at = 0; at < tokens.length; ) {
    const listed = lexicon.forward.at(tokens, at);
    const isListed = listed && listed.to - at >= 3;
    const mark = isListed ? listed : (choiceAt(tokens, at) ?? listed);
    if (mark) marks.set(at, mark);
    at = mark?.to ?? at + 1;
  }
  return { tokens, lexicon, marks, listCommas: listCommas(tokens, lexicon), governors: tokens.map(() => []) };
}

/** Chinese asks by saying a word and its denial, as in 要不要 and 疼不疼. */
function choiceAt(tokens: Token[], from: number): Found<ForwardRole> | undefined {
  const middle = tokens[from + 1]?.word;
  const asks =
    (middle === "不" || middle === "没") &&
    tokens[from]?.word === tokens[from + 2]?.word &&
    isChinese(tokens[from]);
  return asks ? { role: "question", from, to: from + 3 } : undefined;
}

/** Where an open question, such as "how much", ends, if one starts in the two tokens before this one. */
export function openQuestionEnd({ marks }: Sentence, at: number): number {
  return [marks.get(at - 1), marks.get(at - 2)].find((mark) => mark?.role === "openQuestion")?.to ?? -1;
}

/** Whether a verb such as "is" stands where it asks: first in a clause of a question. */
export function asksByInversion({ tokens }: Sentence, { role, from }: Found<string>): boolean {
  const before = tokens[from - 1];
  const opensClause = isBorder(before) || /^(?:and|or|but|so|also)$/.test(before?.word ?? "");
  return role === "inversion" && opensClause && tokens.at(-1)?.word === "?";
}

export function governorOf({ tokens }: Sentence, { from, to }: Found<unknown>, stance: Stance): Governor {
  return { stance, start: (tokens[from] as Token).start, end: (tokens[to - 1] as Token).end };
}

export function govern({ governors }: Sentence, from: number, to: number, governor: Governor): void {
  for (let at = from; at < to; at++) governors[at]?.push(governor);
}
