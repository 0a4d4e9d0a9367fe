import { resolve } from "node:path";
import type { Answers, Asks, ClauseAnswer, IntentAnswer } from "../../model/answers.ts";
import type { JudgeUsage } from "../../model/figures/judge.ts";
import type { Language } from "../../model/language.ts";
import type { Warn } from "../../model/message.ts";
import type { Clause, Rule } from "../../model/ruleset.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import { openCache } from "../cache/cache.ts";
import { Meter } from "../client/meter.ts";
import { combinePieces, combineVotes, intentAnswer, isMissing, type Vote } from "./combine.ts";
import type { Ruling } from "./ruling.ts";
import { Rulings } from "./rulings.ts";
import type { JudgeSettings } from "./settings.ts";
import { type CasesOf, clauseTasks, intentTask } from "./tasks.ts";
import { votersFor } from "./votes.ts";

export interface JudgeOptions {
  /** What the cache's path is relative to. */
  folder: string;
  /** Of the judge's reasons. It is part of each cache key, so it must not come from the system's locale. */
  language: Language;
  history: number;
  /** Those whose clauses will be asked, among which `votes` names some. */
  rules: Rule[];
  casesOf?: CasesOf;
  /** Uses the cache alone, and counts what the rest would take. */
  dryRun: boolean;
  warn: Warn;
}

export interface Judge {
  /** Answers every ask, and never rejects for a failure of the model or its server. Call it for many rows at once. */
  answer(turn: SplitTurn, asks: Asks): Promise<Answers>;
  usage(): JudgeUsage;
  /** Starts no new call, and resolves when the answers to those under way are in the cache. */
  finish(): Promise<void>;
  /** Abandons the calls under way. */
  close(): Promise<void>;
}

export async function openJudge(settings: JudgeSettings, options: JudgeOptions): Promise<Judge> {
  const { language, history, dryRun, warn } = options;
  const meter = new Meter(settings, dryRun);
  const client = dryRun
    ? undefined
    : new (await import("../client/client.ts")).ModelClient(
        settings,
        { section: "judge", language, warn },
        meter,
      );
  const cache = await openCache<Ruling>(resolve(options.folder, settings.cache), !dryRun, warn);
  const rulings = new Rulings({ settings, meter, language, cache, client });
  const view = { history, thinking: settings.send_thinking, rawAnswer: settings.send_raw_answer };
  const votersOf = votersFor(settings, options.rules);

  function counted<Answer extends ClauseAnswer | IntentAnswer>(answer: Answer): Answer {
    if (!dryRun && isMissing(answer)) meter.usage.unanswered++;
    return answer;
  }

  async function answerClauses(turn: SplitTurn, clauses: Clause[]): Promise<Map<Clause, ClauseAnswer>> {
    const pieces = clauseTasks(turn, clauses, view, options.casesOf);
    const ballots = clauses.flatMap((clause, at) =>
      votersOf(clause).map((voter) => ({
        clause,
        voter,
        tasks: pieces[at]?.map((task) => ({ ...task, voter })) ?? [],
      })),
    );
    const results = await rulings.of(ballots.flatMap(({ tasks }) => tasks));
    const votes = new Map<Clause, [Vote, ...Vote[]]>();
    for (const { clause, voter, tasks } of ballots) {
      const answer = combinePieces(tasks.flatMap((task) => results.get(task) ?? []));
      const vote = { model: voter.model ?? settings.model, answer };
      if (!votes.get(clause)?.push(vote)) votes.set(clause, [vote]);
    }
    return new Map([...votes].map(([clause, cast]) => [clause, counted(combineVotes(cast))]));
  }

  return {
    async answer(turn, asks) {
      if (asks.kind === "clauses") return { clauses: await answerClauses(turn, asks.clauses) };
      const task = intentTask(turn, asks, view);
      return { intent: counted(intentAnswer(task && (await rulings.of([task])).get(task))) };
    },
    usage: () => structuredClone(meter.usage),
    finish: async () => client?.finish(),
    async close() {
      await client?.close();
      cache.close();
    },
  };
}
