import type { ScoreCount, Summary } from "../model/figures/summary.ts";
import type { Language } from "../model/language.ts";
import type { Ruleset, Scoring } from "../model/ruleset.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import type { Verdict } from "../model/verdict.ts";
import { createToolTally } from "../toolcalls/figures.ts";
import { createBreakdownTally } from "./breakdowns.ts";
import { ConversationOutcomes } from "./clean-conversations.ts";
import { createClusterTally } from "./clusters.ts";
import { createComplianceTally } from "./compliance.ts";
import { createGapTally } from "./gaps.ts";
import { isStarter } from "./starter.ts";
import { createWhatIf } from "./what-if.ts";

export interface Tally {
  add(turn: SplitTurn, verdict: Verdict): void;
  /** `rowsAreDrawn`: the rows were a sample that may hold only part of a conversation. */
  summary(rowsAreDrawn?: boolean): Summary;
}

const LONGEST_LISTED_SCALE = 10;

export interface TallyOptions {
  /** The columns to break the figures down by. */
  by: string[];
  language: Language;
  /** Leaves `clusters` empty. They are the costliest figures, so a caller that shows none saves that work. */
  withoutClusters?: boolean | undefined;
}

/** Folds verdicts into a summary. It keeps nothing for a row, and a few bytes for a conversation. */
export function createTally(ruleset: Ruleset, { by, language, withoutClusters }: TallyOptions): Tally {
  const conversations = new ConversationOutcomes();
  const outcomes = { PASS: 0, FAIL: 0, UNDECIDED: 0 };
  const questionsCheck = { PASS: 0, ISSUE: 0, UNDECIDED: 0, NONE: 0 };
  const scores = emptyScores(ruleset.scoring);
  const compliance = createComplianceTally(ruleset.rules);
  const clusters = createClusterTally(ruleset, language);
  const gaps = createGapTally();
  const breakdowns = createBreakdownTally(by);
  const tools = createToolTally(ruleset.tools);
  const whatIf = createWhatIf(ruleset);
  let rows = 0;
  let redlines = 0;
  let openRedlines = 0;
  let openIntents = 0;

  function addScore({ score, worstScore }: Verdict): void {
    let count = scores.get(score);
    if (!count) {
      count = { score, final: 0, open: 0 };
      scores.set(score, count);
    }
    if (worstScore < score) count.open++;
    else count.final++;
  }

  function add(turn: SplitTurn, verdict: Verdict): void {
    const { row } = turn;
    rows++;
    outcomes[verdict.outcome]++;
    questionsCheck[verdict.questionsCheck]++;
    if (verdict.redline) redlines++;
    else if (whatIf.couldBreakRedline(verdict)) openRedlines++;
    if (whatIf.waits(verdict)) openIntents++;
    addScore(verdict);
    conversations.add(row, verdict.outcome);
    compliance.add(verdict);
    if (!withoutClusters) clusters.add(turn, verdict);
    gaps.add(verdict);
    breakdowns.add(row, verdict);
    tools.add(turn);
  }

  return {
    add,
    summary(rowsAreDrawn) {
      const counted = { count: conversations.total, exact: true };
      return {
        rows,
        conversations: counted,
        cleanConversations: conversations.figures(rowsAreDrawn),
        ...(isStarter(ruleset) && { starter: true }),
        outcomes: { ...outcomes },
        redlines,
        openRedlines,
        openIntents,
        scoring: ruleset.scoring,
        scores: [...scores.values()].map((count) => ({ ...count })).sort((a, b) => b.score - a.score),
        ...compliance.figures({ conversationsPerRow: counted.count / rows, openIntents }),
        clusters: clusters.ranked(),
        questionsCheck: { ...questionsCheck },
        ...gaps.figures(),
        intents: ruleset.intents.map(({ id, title }) => ({ id, title })),
        breakdowns: breakdowns.figures(),
        tools: tools.figures(),
      };
    },
  };
}

/** On a short scale every whole score is listed, even one that no row got. */
function emptyScores({ bottom, top }: Scoring): Map<number, ScoreCount> {
  const scores = new Map<number, ScoreCount>();
  if (top - bottom > LONGEST_LISTED_SCALE) return scores;
  for (let score = top; score >= bottom; score--) scores.set(score, { score, final: 0, open: 0 });
  return scores;
}
