import { createGrader, type Grader } from "../engine/grader.ts";
import { needsOf } from "../engine/needs.ts";
import { createSplitter } from "../ingest/split/split.ts";
import { turnSplitter } from "../ingest/split/turns.ts";
import type { Effort } from "../model/figures/judge.ts";
import type { Warn } from "../model/message.ts";
import type { Turn } from "../model/row.ts";
import type { Ruleset } from "../model/ruleset.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import type { Project } from "../project/project.ts";
import { estimate } from "../services/judge/estimate.ts";
import type { Judge } from "../services/judge/judge.ts";
import { unknownVotedRules } from "../services/judge/votes.ts";
import type { Labels } from "../store/labels/apply.ts";
import type { Waivers } from "../store/waivers/waivers.ts";
import { type Answerer, askUntilSettled, type Settled, withoutJudge } from "./ask-loop.ts";
import { createWaiving } from "./waiving.ts";
import { withoutOwnCase, workedCases } from "./worked-cases.ts";

export interface SessionOptions {
  /** Opens no connection, and uses the answers that are cached. */
  dryRun?: boolean;
  labels?: Labels;
  waivers?: Waivers;
  /** The turns are the examples of some of the rules. */
  testsExamples?: boolean;
  warn: Warn;
}

/** A compiled ruleset with its judge: all that it takes to turn a turn into a verdict. */
export interface Session {
  grader: Grader;
  judge: Judge | undefined;
  /** How many earlier turns each turn must come with. */
  history: number;
  /** A conversation's last row must come with all its turns, and a sample must take conversations whole. */
  whole: boolean;
  columns: string[];
  /** What a judge would have taken for the turns given to `settle`, where the settings name none. */
  unasked: Effort;
  split(turn: Turn): SplitTurn;
  /** A promise only if the judge has to be asked, or there are waivers. */
  settle(turn: Turn): Settled | Promise<Settled>;
  /** As `settle`, by other rules and without labels or waivers. They share the judge, with its cache and its budget. */
  settleBy(grader: Grader, turn: SplitTurn): Settled | Promise<Settled>;
  close(): Promise<void>;
}

export type SessionProject = Pick<Project, "ruleset" | "settings" | "folder">;

/** Enough rows under way that the judge always has its next call ready. */
export function rowsAtOnce({ settings }: Pick<Project, "settings">): number {
  return 4 * (settings.judge?.concurrency ?? 1);
}

/** `others` are the rulesets that will be given to `settleBy`. The judge, history and columns serve them too. */
export async function openSession(
  { ruleset, settings, folder }: SessionProject,
  { dryRun = false, labels, waivers, testsExamples, warn }: SessionOptions,
  others: Ruleset[] = [],
): Promise<Session> {
  const { language, history } = settings;
  const needs = [ruleset, ...others].map(needsOf);
  const needsJudge = needs.some((each) => each.judge);
  const grader = createGrader(ruleset, language);
  const splitRow = createSplitter(settings.output);
  const split = turnSplitter(splitRow);
  const cases = workedCases([ruleset, ...others], split, settings.timezone);
  const rules = [ruleset, ...others].flatMap((each) => each.rules);
  if (needsJudge && settings.judge && !testsExamples)
    for (const warning of unknownVotedRules(settings.judge, rules)) warn(warning);
  const judge =
    needsJudge && settings.judge
      ? await (await import("../services/judge/judge.ts")).openJudge(settings.judge, {
          folder,
          language: settings.writtenLanguage ?? "en",
          history,
          rules,
          casesOf(clause, { row }) {
            const all = cases.get(clause) ?? [];
            return testsExamples ? withoutOwnCase(all, row) : all;
          },
          dryRun,
          warn,
        })
      : undefined;
  const answer: Answerer = judge ? (turn, asks) => judge.answer(turn, asks) : withoutJudge;

  const unasked = { calls: 0, tokens: 0 };
  const countUnasked: Answerer = (turn, asks, soFar) => {
    // An earlier turn's intent was counted with that turn.
    if (asks.kind === "intent" && asks.earlier) return undefined;
    const { calls, tokens } = estimate(turn, asks, history);
    unasked.calls += calls;
    unasked.tokens += tokens;
    return withoutJudge(turn, asks, soFar);
  };

  const waive = waivers && createWaiving(waivers, { ruleset, grader, split: splitRow, answer });

  return {
    grader,
    judge,
    history: Math.max(...needs.map((each) => each.history), needsJudge ? history : 0),
    whole: needs.some((each) => each.whole),
    columns: [...new Set(needs.flatMap((each) => each.columns))],
    unasked,
    split,
    settle(turn) {
      const known = labels?.answersOn(turn.row, turn.earlier) ?? {};
      const settled = askUntilSettled(grader, split(turn), known, judge ? answer : countUnasked);
      return waive ? Promise.resolve(settled).then(waive) : settled;
    },
    settleBy: (other, turn) => askUntilSettled(other, turn, {}, answer),
    close: async () => judge?.close(),
  };
}
