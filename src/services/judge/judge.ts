import { resolve } from "node:path";
import { judgeFailures } from "../../messages/services/failures.ts";
import type { Answers, Asks, ClauseAnswer, IntentAnswer, Unanswered } from "../../model/answers.ts";
import type { JudgeUsage, UnansweredCause } from "../../model/figures/judge.ts";
import type { Language } from "../../model/language.ts";
import type { Warn } from "../../model/message.ts";
import type { Clause } from "../../model/ruleset.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import { openCache } from "./cache.ts";
import { Meter } from "./meter.ts";
import { itemsOf, NO_INTENT, UNCLEAR_INTENT } from "./prompt.ts";
import type { Ruling } from "./reply.ts";
import { Rulings } from "./rulings.ts";
import type { JudgeSettings } from "./settings.ts";

export interface JudgeOptions {
  /** What the cache's path is relative to. */
  folder: string;
  language: Language;
  history: number;
  /** Uses the cache alone, and counts what the rest would take. */
  dryRun: boolean;
  warn: Warn;
}

export interface Judge {
  /** Answers every ask, and never rejects for a failure of the model or its server. Call it for many rows at once. */
  answer(turn: SplitTurn, asks: Asks): Promise<Answers>;
  usage(): JudgeUsage;
  /** Abandons the calls in flight. */
  close(): Promise<void>;
}

const NOT_ASKED: UnansweredCause[] = ["dry_run", "budget_spent", "interrupted"];

export async function openJudge(settings: JudgeSettings, options: JudgeOptions): Promise<Judge> {
  const { language, history, dryRun } = options;
  const meter = new Meter(settings, dryRun);
  const line = dryRun ? undefined : new (await import("./connection.ts")).Line(settings, meter, options);
  const cache = await openCache(resolve(options.folder, settings.cache), !dryRun, options.warn);
  const rulings = new Rulings({ settings, meter, language }, cache, line);
  const view = { history, thinking: settings.send_thinking, rawAnswer: settings.send_raw_answer };

  function unanswered(cause: UnansweredCause): Unanswered {
    if (cause !== "dry_run") meter.usage.unanswered++;
    const status = NOT_ASKED.includes(cause) ? "NOT_RUN" : "NEEDS_REVIEW";
    return { status, cause, reason: judgeFailures[cause]() };
  }

  return {
    async answer(turn, asks) {
      const items = itemsOf(turn, asks, view);
      const results = await rulings.of(items);
      const clauses = new Map<Clause, ClauseAnswer>();
      for (const [index, result] of results.entries()) {
        if (asks.kind === "intent") {
          return { intent: "cause" in result ? unanswered(result.cause) : intentAnswer(result) };
        }
        const [clause, cut] = [asks.clauses[index], items[index]?.topic.view.cut === true];
        if (clause)
          clauses.set(clause, "cause" in result ? unanswered(result.cause) : clauseAnswer(result, cut));
      }
      return { clauses };
    },
    usage: () => structuredClone(meter.usage),
    async close() {
      await line?.close();
      cache.close();
    },
  };
}

function clauseAnswer({ verdict, reason, quote }: Ruling, cut: boolean): ClauseAnswer {
  const decided = verdict === "PASS" || verdict === "FAIL" || verdict === "NOT_APPLICABLE";
  return decided ? { status: verdict, reason, quote, cut } : unsure(reason);
}

function intentAnswer({ verdict, reason }: Ruling): IntentAnswer {
  if (verdict === UNCLEAR_INTENT) return unsure(reason);
  return { status: "CHOSEN", intent: verdict === NO_INTENT ? null : verdict, reason };
}

function unsure(reason: string): Unanswered {
  return { status: "NEEDS_REVIEW", cause: "ambiguous", reason };
}
