import { workerData } from "piscina";
import { toJsonLines } from "../../engine/status-tables.ts";
import { watchNames } from "../../engine/unused-names.ts";
import type { Effort } from "../../model/figures/judge.ts";
import type { Turn } from "../../model/row.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { Settled } from "../ask-loop.ts";
import { openSession, type SessionProject } from "../session.ts";

export interface WorkerConfig extends SessionProject {
  /** Whether the verdicts are wanted as JSON lines too. */
  withLines: boolean;
}

/** What a thread sends back for one batch. */
export interface WorkerResult {
  verdicts: Verdict[];
  jsonl: string | undefined;
  /** The indexes of the turns that the main thread must split too: those with calls, or with a name not met before. */
  neededForSummary: number[];
  unasked: Effort;
}

const config: WorkerConfig = workerData;
const session = await openSession(config, { warn() {} });
const names = watchNames(config.ruleset);

export default function grade(turns: Turn[]): WorkerResult {
  Object.assign(session.unasked, { calls: 0, tokens: 0 });
  // A run with a judge has no threads, so nothing is a promise.
  const rows = turns.map((turn) => session.settle(turn) as Settled);
  const neededForSummary: number[] = [];
  for (const [at, { turn }] of rows.entries())
    if (names.add(turn) || turn.output.calls) neededForSummary.push(at);
  return {
    verdicts: rows.map(({ verdict }) => verdict),
    jsonl: config.withLines ? toJsonLines(rows) : undefined,
    neededForSummary,
    unasked: { ...session.unasked },
  };
}
