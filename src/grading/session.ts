import { createGrader, type Graded, type Grader } from "../engine/grader.ts";
import { needsOf } from "../engine/needs.ts";
import { createSplitter } from "../ingest/split/split.ts";
import { turnSplitter } from "../ingest/split/turns.ts";
import { reasons } from "../messages/findings/reasons.ts";
import type { Answers, Asks } from "../model/answers.ts";
import type { Effort } from "../model/figures/judge.ts";
import type { Warn } from "../model/message.ts";
import type { Turn } from "../model/row.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import type { Verdict } from "../model/verdict.ts";
import type { Project } from "../project/project.ts";
import { estimate } from "../services/judge/estimate.ts";
import type { Judge } from "../services/judge/judge.ts";
import type { Labels } from "../store/labels/apply.ts";

export interface Settled {
  turn: SplitTurn;
  verdict: Verdict;
  /** What the verdict was reached with. */
  answers: Answers;
}

export interface SessionOptions {
  /** Opens no connection, and uses the answers that are cached. */
  dryRun?: boolean;
  labels?: Labels;
  warn: Warn;
}

/** A compiled ruleset with its judge: all that it takes to turn a turn into a verdict. */
export interface Session {
  grader: Grader;
  judge: Judge | undefined;
  /** How many earlier turns each turn must come with. */
  history: number;
  columns: string[];
  /** What a judge would have taken, where the settings name none. */
  unasked: Effort;
  split(turn: Turn): SplitTurn;
  /** A promise only if the judge has to be asked. */
  settle(turn: Turn): Settled | Promise<Settled>;
  close(): Promise<void>;
}

export type SessionProject = Pick<Project, "ruleset" | "settings" | "folder">;

/** Enough rows under way that the judge always has its next call ready. */
export function rowsAtOnce({ settings }: Pick<Project, "settings">): number {
  return 4 * (settings.judge?.concurrency ?? 1);
}

export async function openSession(
  { ruleset, settings, folder }: SessionProject,
  { dryRun = false, labels, warn }: SessionOptions,
): Promise<Session> {
  const { language, history } = settings;
  const needs = needsOf(ruleset);
  const grader = createGrader(ruleset, language);
  const split = turnSplitter(createSplitter(settings.output));
  const judge =
    needs.judge && settings.judge
      ? await (await import("../services/judge/judge.ts")).openJudge(settings.judge, {
          folder,
          language,
          history,
          dryRun,
          warn,
        })
      : undefined;
  const unasked = { calls: 0, tokens: 0 };
  const noIntent: Answers = {
    intent: { status: "NOT_RUN", cause: "no_judge", reason: reasons.notAsked() },
  };

  function leaveUnasked(turn: SplitTurn, answers: Answers, { verdict, asks }: Graded): Settled {
    if (asks) {
      const { calls, tokens } = estimate(turn, asks, history);
      unasked.calls += calls;
      unasked.tokens += tokens;
    }
    if (asks?.kind !== "intent") return { turn, verdict, answers };
    const known = { ...answers, ...noIntent };
    return leaveUnasked(turn, known, grader.grade(turn, known));
  }

  async function ask(judge: Judge, turn: SplitTurn, before: Answers, asks: Asks): Promise<Settled> {
    const answers = { ...before, ...(await judge.answer(turn, asks)) };
    const graded = grader.grade(turn, answers);
    return graded.asks ? ask(judge, turn, answers, graded.asks) : { turn, verdict: graded.verdict, answers };
  }

  return {
    grader,
    judge,
    history: Math.max(needs.history, needs.judge ? history : 0),
    columns: needs.columns,
    unasked,
    split,
    settle(unsplit) {
      const turn = split(unsplit);
      const answers = { labels: labels?.of(turn.row) };
      const graded = grader.grade(turn, answers);
      return judge && graded.asks
        ? ask(judge, turn, answers, graded.asks)
        : leaveUnasked(turn, answers, graded);
    },
    close: async () => judge?.close(),
  };
}
