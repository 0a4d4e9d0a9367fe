import { workerData } from "piscina";
import { toJsonLines } from "../../engine/status-tables.ts";
import { watchNames } from "../../engine/unseen.ts";
import type { Effort } from "../../model/figures/judge.ts";
import type { Turn } from "../../model/row.ts";
import type { Verdict } from "../../model/verdict.ts";
import { openSession, type SessionProject, type Settled } from "../session.ts";

export interface Brief extends SessionProject {
  /** Whether the verdicts are wanted as JSON lines too. */
  withLines: boolean;
}

/** A thread's work on one batch. */
export interface Work {
  verdicts: Verdict[];
  jsonl: string | undefined;
  /** The places of the turns whose split has something for the summary: calls, or a name not met before. */
  telling: number[];
  unasked: Effort;
}

const brief: Brief = workerData;
const session = await openSession(brief, { warn() {} });
const names = watchNames(brief.ruleset);

export default function grade(turns: Turn[]): Work {
  Object.assign(session.unasked, { calls: 0, tokens: 0 });
  // A run with a judge has no threads, so nothing is a promise.
  const rows = turns.map((turn) => session.settle(turn) as Settled);
  const telling: number[] = [];
  for (const [at, { turn }] of rows.entries()) if (names.add(turn) || turn.output.calls) telling.push(at);
  return {
    verdicts: rows.map(({ verdict }) => verdict),
    jsonl: brief.withLines ? toJsonLines(rows) : undefined,
    telling,
    unasked: { ...session.unasked },
  };
}
