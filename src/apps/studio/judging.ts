import PQueue from "p-queue";
import { needsOf } from "../../engine/needs.ts";
import { type Answerer, askUntilSettled } from "../../grading/ask-loop.ts";
import { openSession, rowsAtOnce, type Session } from "../../grading/session.ts";
import { RubricError } from "../../messages/error.ts";
import { refusals } from "../../messages/studio/refusals.ts";
import type { Answers, ClauseAnswer, IntentAnswer } from "../../model/answers.ts";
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
  /** The limit in the settings that will end the job early. */
  overBudget: { of: "calls" | "tokens"; limit: number } | undefined;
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
      await askUntilSettled(session.grader, turn, labels?.answersOn(turn.row) ?? {}, count);
    }
  } finally {
    await session.close();
  }
  const needed = session.judge?.usage().needed ?? { calls: 0, tokens: 0, cost: null };
  const { model, base_url, budget } = settings.judge;
  const overBudget = (["calls", "tokens"] as const)
    .map((of) => ({ of, limit: budget[of] ?? Infinity }))
    .find(({ of, limit }) => needed[of] > limit);
  return { model, host: new URL(base_url).host, ...needed, atMost, overBudget };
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
  const queue = new PQueue({ concurrency: rowsAtOnce(project) });
  let rows = 0;
  // The calls under way are paid for, so their answers are awaited and kept.
  stop.addEventListener("abort", () => session.judge?.finish());

  const stopCause = (): string | undefined => session.judge?.usage().stopped?.cause;

  async function judge(row: number): Promise<void> {
    if (stop.aborted || stopCause()) return;
    const turn = turnAt(sample, row);
    const { answers } = await session.settle({ ...turn, earlier: turn.earlier.map((each) => each.row) });
    keep(row, withoutCause(answers, stopCause()));
    rows++;
  }

  // A step for each row as it is answered, in whatever order, so that a slow one does not hold the count still.
  return (async function* (): AsyncGenerator<Progress> {
    const all = queue.addAll(request.rows.map((row) => () => judge(row)));
    // A failure drops the rows that wait, and is thrown below.
    all.catch(() => queue.clear());
    try {
      for (let told = 0; told < rows || queue.size + queue.pending > 0; ) {
        if (told === rows)
          await Promise.race([all, new Promise<void>((resolve) => queue.once("next", resolve))]);
        told = rows;
        yield { rows, usage: session.judge?.usage() };
      }
      await all;
      yield { rows, usage: session.judge?.usage() };
    } finally {
      await session.close();
    }
  })();
}

/** When the calls stop, the rows that wait are given the cause too. They were never sent, so they need no review. */
function withoutCause({ intent, clauses = new Map() }: Answers, cause: string | undefined): Answers {
  const stands = (answer: ClauseAnswer | IntentAnswer): boolean =>
    !("cause" in answer) || answer.cause !== cause;
  return {
    intent: intent && stands(intent) ? intent : undefined,
    clauses: new Map([...clauses].filter(([, answer]) => stands(answer))),
  };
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
