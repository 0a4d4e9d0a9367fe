// The scope of a cue that stands before its terms: from the cue to the end of its clause or list, or to a
// word that ends it.

import type { ForwardRole, Stance } from "./lexicon.ts";
import {
  asksByInversion,
  type Governor,
  govern,
  governorOf,
  openQuestionEnd,
  type Sentence,
} from "./sentence.ts";
import { isBorder, isChinese } from "./tokens.ts";
import type { Found } from "./word-table.ts";

interface OpenScope {
  governor: Governor;
  /** The token after the cue, or after the verbs that follow it at once, as in 不会导致. */
  bodyStart: number;
  /** It has passed a verb such as "think", so a later verb starts no new statement. */
  holdsClause?: true;
}

const ENDS: Partial<Record<ForwardRole, Stance[]>> = {
  ending: ["denial", "supposition", "question"],
  aside: ["denial", "question"],
  openQuestion: ["denial", "question"],
  consequence: ["denial", "supposition"],
  predicate: ["denial"],
  frameEnd: ["denial"],
};
/** Older scopes are dropped, which keeps the work for each token constant. */
const MOST_OPEN = 4;
/** How many tokens must lie between a cue and a verb for that verb to start a new statement. */
const SHORTEST_BODY = 2;

/** Marks the scopes in a sentence, and gives the cues that govern a list after its closing colon. */
export function markForward(sentence: Sentence, inherited: Governor[]): Governor[] {
  const { tokens, marks, governors, lexicon } = sentence;
  let open: OpenScope[] = inherited.map((governor) => ({ governor, bodyStart: 0 }));
  let announced: OpenScope[] = [];
  let outsideFrame: OpenScope[] | undefined;
  const outsideBrackets: OpenScope[][] = [];
  let granted = { from: 0, to: 0 };
  for (const [at, token] of tokens.entries()) {
    if (token.word === "(") outsideBrackets.push(open);
    else if (token.word === ")") open = outsideBrackets.pop() ?? open;
    else if (isBorder(token)) {
      open = open.filter((scope) => crossesBorder(scope, at, sentence));
      if (token.word === ":" && open.length === 0) open = announced;
      outsideFrame = undefined;
    }

    const mark = marks.get(at);
    if (mark?.role === "frameStart") outsideFrame = open;
    else if (mark?.role === "frameEnd" && outsideFrame) open = outsideFrame;
    else if (mark) open = open.flatMap((scope) => scopeAfter(scope, mark, sentence));
    if (mark?.role === "granting") granted = { from: mark.to, to: mark.to + grantedAfter(mark, sentence) };

    if (lexicon.announcers.at(tokens, at)) announced = unasked(open);
    const isGranted = granted.from <= at && at < granted.to;
    for (const { governor } of isGranted ? unasked(open) : open) governors[at]?.push(governor);

    const stance = mark && stanceOf(mark, sentence);
    if (mark && stance)
      open = [...open, { governor: governorOf(sentence, mark, stance), bodyStart: mark.to }].slice(
        -MOST_OPEN,
      );
    else if (mark) markWordDenial(sentence, mark);
  }
  return tokens.at(-1)?.word === ":" ? open.map(({ governor }) => governor) : [];
}

function unasked(scopes: OpenScope[]): OpenScope[] {
  return scopes.filter(({ governor }) => governor.stance !== "question");
}

/** How many tokens a question takes for granted after a word such as "my" or 缓解. */
function grantedAfter({ from }: Found<ForwardRole>, { tokens, marks }: Sentence): number {
  if (isChinese(tokens[from])) return 6;
  // In "Is my card blocked?" what is asked comes right after the noun.
  return marks.get(from - 1)?.role === "inversion" ? 1 : 2;
}

function crossesBorder({ governor, bodyStart }: OpenScope, at: number, sentence: Sentence): boolean {
  const { tokens, listCommas, lexicon } = sentence;
  // As in "Do not take: aspirin".
  if (tokens[at]?.word === ":") return at - bodyStart <= SHORTEST_BODY;
  // The "no" of "No, refunds are quick" governs nothing.
  if (tokens[at]?.word !== "," || bodyStart >= at) return false;
  // A bare 不 denies one verb, so 不吃奶，发烧，咳嗽 is no list.
  if (tokens[bodyStart - 1]?.word === "不" && governor.stance === "denial") return false;
  return (
    listCommas.has(at) ||
    (governor.stance === "supposition" && lexicon.additives.at(tokens, at + 1) !== undefined)
  );
}

/** The scope as it goes on past a phrase, or nothing where the phrase ends it. */
function scopeAfter(
  scope: OpenScope,
  { role, from, to }: Found<ForwardRole>,
  { tokens }: Sentence,
): OpenScope[] {
  if (role === "embedding" && scope.governor.stance === "denial") return [{ ...scope, holdsClause: true }];
  if (!ENDS[role]?.includes(scope.governor.stance)) return [scope];
  // 没有什么副作用 and 是否有什么问题 ask for no detail.
  const isSoft =
    role === "consequence" || role === "predicate" || (role === "openQuestion" && isChinese(tokens[from]));
  const goesOn = scope.holdsClause ?? from - scope.bodyStart < SHORTEST_BODY;
  return isSoft && goesOn ? [{ ...scope, bodyStart: to }] : [];
}

function stanceOf(mark: Found<ForwardRole>, sentence: Sentence): Stance | undefined {
  const { role, from } = mark;
  if (asksByInversion(sentence, mark)) return "question";
  // "Why can I not pay" and "when will I be charged" take the rest for granted.
  if (role === "question" && openQuestionEnd(sentence, from) === from) return undefined;
  return role === "denial" || role === "supposition" || role === "question" ? role : undefined;
}

/** A prefix denies the next word, and a phrase such as 不舒服 denies only the rest of itself. */
function markWordDenial(sentence: Sentence, mark: Found<ForwardRole>): void {
  const { tokens, lexicon } = sentence;
  if (mark.role === "prefix") govern(sentence, mark.to, mark.to + 1, governorOf(sentence, mark, "denial"));
  if (mark.role !== "harmless") return;
  const denial = lexicon.denials.at(tokens, mark.from);
  if (denial && denial.to < mark.to)
    govern(sentence, mark.from + 1, mark.to, governorOf(sentence, denial, "denial"));
}
