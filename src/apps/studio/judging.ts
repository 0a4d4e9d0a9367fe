import { needsOf } from "../../engine/needs.ts";
import { type Answerer, askUntilSettled } from "../../grading/ask-loop.ts";
import { inOrder } from "../../grading/in-order.ts";
import { openSession, rowsAtOnce, type Session } from "../../grading/session.ts";
import { RubricError } from "../../messages/error.ts";
import { refusals } from "../../messages/studio/refusals.ts";
import type { Answers } from "../../model/answers.ts";
import type { JudgeUsage } from "../../model/figures/judge.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import { estimate } from "../../services/judge/estimate.ts";
import { answerKeeper } from "./dry-run.ts";
import { labelsIn } from "./labels-file.ts";
import { addColumns, turnAt } from "./sample.ts";
import type { OnSample, Workspace } from "./workspace.ts";

type RowsRequest = OnSample & { rows: number[] };

/** What judging some rows would take, retries aside. */
export interface Quote {
  model: string;
  /** The server that the rows would be sent to. */
  host: string;
  calls: number;
  tokens: number;
  cost: number | null;
  /** Some rows have no intent yet, and were counted with the one that takes most calls. */
  atMost: boolean;
}

export interface Progress {
  rows: number;
  usage: JudgeUsage | undefined;
}

/** Null if the settings name no judge. It opens no connection. */
export async function quoteJudging(workspace: Workspace, request: RowsRequest): Promise<Quote | null> {
  const { project, sample } = workspace.open(request);
  const { ruleset, settings } = project;
  if (!settings.judge) return null;
  addColumns(sample, needsOf(ruleset).columns);
  const labels = await labelsIn(workspace.folder, ruleset);
  const session = await openSession(project, { dryRun: true, warn: () => {} });
  let atMost = false;
  // In a dry run the judge counts what it is asked. A row with no intent yet is given the costliest.
  const count: Answerer = async (turn, asks, soFar) => {
    const answers = (await session.judge?.answer(turn, asks)) ?? {};
    if (answers.intent?.status !== "NOT_RUN") return answers;
    atMost = true;
    return withCostliestIntent(turn, soFar, session, ruleset);
  };
  try {
    for (const row of request.rows) {
      const turn = turnAt(sample, row);
      await askUntilSettled(session.grader, turn, { labels: labels?.of(turn.row) }, count);
    }
  } finally {
    await session.close();
  }
  const needed = session.judge?.usage().needed ?? { calls: 0, tokens: 0, cost: null };
  return { model: settings.judge.model, host: new URL(settings.judge.base_url).host, ...needed, atMost };
}

/** `calls` is the number that the owner agreed to. If the job has grown since, nothing is asked. */
export async function judgeRows(
  workspace: Workspace,
  request: RowsRequest & { calls: number },
  stop: AbortSignal,
): Promise<AsyncGenerator<Progress>> {
  const quote = await quoteJudging(workspace, request);
  if (!quote) throw new RubricError(refusals.noJudge());
  if (quote.calls > request.calls)
    throw new RubricError(refusals.moreCalls({ now: quote.calls, agreed: request.calls }));
  const { project, sample } = workspace.open(request);
  const labels = await labelsIn(workspace.folder, project.ruleset);
  const session = await openSession(project, { labels, warn: () => {} });
  const keep = answerKeeper(project, sample);
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= session.close());
  stop.addEventListener("abort", close);

  async function judge(row: number): Promise<number> {
    if (stop.aborted) return row;
    const turn = turnAt(sample, row);
    const { answers } = await session.settle({ ...turn, earlier: turn.earlier.map((each) => each.row) });
    keep(row, answers);
    return row;
  }

  return (async function* (): AsyncGenerator<Progress> {
    let rows = 0;
    try {
      for await (const done of inOrder([request.rows], judge, rowsAtOnce(project))) {
        rows += done.length;
        yield { rows, usage: session.judge?.usage() };
      }
    } finally {
      await close();
    }
  })();
}

function withCostliestIntent(
  turn: SplitTurn,
  answers: Answers,
  { grader }: Session,
  { intents }: Ruleset,
): Answers {
  const choices = [null, ...intents.filter(({ means }) => means !== null).map(({ id }) => id)].map(
    (intent) => {
      const chosen: Answers = { ...answers, intent: { status: "CHOSEN", intent, reason: "" } };
      const { asks } = grader.grade(turn, chosen);
      return { chosen, ...(asks ? estimate(turn, asks, 0) : { calls: 0, tokens: 0 }) };
    },
  );
  return choices.sort((a, b) => b.calls - a.calls || b.tokens - a.tokens)[0]?.chosen ?? answers;
}
