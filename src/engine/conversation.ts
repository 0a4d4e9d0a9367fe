import { type Scope, scopeOf } from "../evaluation/scope.ts";
import { reasons } from "../messages/findings/reasons.ts";
import type { Answers } from "../model/answers.ts";
import { mayEndConversation, unseenPartOf } from "../model/conversation.ts";
import { LONGEST_HISTORY, type Rule } from "../model/ruleset.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import { notApplicable } from "./checks.ts";
import type { LineResult } from "./clauses.ts";
import type { ChooseIntent, IntentChoice } from "./intents.ts";

/** How a conversation rule stands on a row before any of its lines is tried. With neither field, they are tried. */
export interface Standing {
  leftOut?: "intent" | "unfinished";
  /** It cannot be told whether the rule applies, or the conversation is not all there. */
  result?: LineResult;
  /** The first of the conversation's intents that the rule is `for`. */
  intent?: string;
}

/** What the conversation rules share while one row is graded. */
export class Conversation {
  readonly scope: Scope;
  /** The earlier turns whose intent a rule waits for, and the judge has not been asked. */
  unasked: SplitTurn[] = [];
  readonly #barred: Standing | undefined;
  #intents: { turn: SplitTurn; choice: IntentChoice }[] | undefined;

  constructor(
    private readonly last: SplitTurn,
    private readonly own: IntentChoice,
    private readonly answers: Answers,
    private readonly chooseIntent: ChooseIntent,
  ) {
    this.scope = scopeOf({ ...last, asWhole: true });
    const unseen = mayEndConversation(last) ? unseenPartOf(last) : null;
    this.#barred = unseen === null ? { leftOut: "unfinished" } : unseen && { result: notApplicable(unseen) };
  }

  standingOf(rule: Rule): Standing {
    if (this.#barred || rule.for.length + rule.except.length === 0) return this.#barred ?? {};
    this.#intents ??= this.#chooseIntents();
    const known = this.#intents.flatMap(({ choice }) => choice.intent ?? []);
    if (known.some((id) => rule.except.includes(id))) return { leftOut: "intent" };
    const intent = known.find((id) => rule.for.includes(id));
    const open = this.#intents.filter(({ choice }) => choice.intentSource === "open");
    const [first] = open;
    if (!first || (intent && rule.except.length === 0))
      return intent || rule.for.length === 0 ? { intent } : { leftOut: "intent" };
    this.unasked = open.flatMap(({ turn, choice }) => (turn === this.last || choice.intentCause ? [] : turn));
    const messages = [reasons.waitsForIntent({ turn: first.turn.position })];
    const cause = first.choice.intentCause ?? "no_judge";
    return { result: { status: "NOT_RUN", by: "judge", cause, messages, evidence: [] } };
  }

  /** Each turn has the intent that its own verdict gives it. */
  #chooseIntents(): { turn: SplitTurn; choice: IntentChoice }[] {
    const { earlier } = this.last;
    const before = earlier.map((split, at) => {
      const seen = earlier.slice(Math.max(0, at - LONGEST_HISTORY), at);
      const turn = { ...split, earlier: seen, position: at + 1, last: false };
      return { turn, choice: this.chooseIntent(scopeOf(turn), this.answers.earlierIntents?.get(at + 1)) };
    });
    return [...before, { turn: this.last, choice: this.own }];
  }
}
