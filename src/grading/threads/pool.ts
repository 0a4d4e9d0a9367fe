import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Piscina } from "piscina";
import type { ParsedOutput } from "../../model/output.ts";
import type { Row, Turn } from "../../model/row.ts";
import type { SplitRow, SplitTurn } from "../../model/split-turn.ts";
import type { Verdict } from "../../model/verdict.ts";
import { packagePath } from "../../package.ts";
import type { Settled } from "../ask-loop.ts";
import type { Batch } from "../batch.ts";
import { inOrder } from "../in-order.ts";
import type { Session } from "../session.ts";
import type { WorkerConfig, WorkerResult } from "./worker.ts";

/** Reading and summing up are not shared, so further threads would only wait, and take memory. */
const MAX_THREADS = 4;
/** A thread takes as long to start and warm up as these rows take to grade. */
const ROWS_BEFORE_THREADS = 5000;
/** So that a thread has its next batch at hand while this one is busy. */
const BATCHES_PER_THREAD = 6;
const MOST_WAITING = 48;

/**
 * Grades batches that need no judge, in order. Each goes to another thread if one has room, and is graded on
 * this one if not. Unless `threads` is given, the others start only once the log has proved long.
 */
export async function* gradeInThreads(
  batches: AsyncIterable<Turn[]>,
  session: Session,
  config: WorkerConfig,
  threads?: number,
): AsyncGenerator<Batch> {
  const others = (threads ?? Math.min(MAX_THREADS, availableParallelism())) - 1;
  let rowsToWait = threads === undefined ? ROWS_BEFORE_THREADS : 0;
  let pool: Piscina | undefined;
  let sent = 0;

  async function* oneByOne(): AsyncGenerator<[Turn[]]> {
    for await (const turns of batches) {
      rowsToWait -= turns.length;
      if (others > 0 && rowsToWait < 0) pool ??= await openPool(config, others);
      // Rows from memory never yield to the event loop, which the threads' replies, progress and Ctrl-C need.
      await setImmediate();
      yield [turns];
    }
  }

  function grade(turns: Turn[]): Batch | Promise<Batch> {
    if (!pool || sent >= others * BATCHES_PER_THREAD)
      return { rows: turns.map((turn) => session.settle(turn) as Settled) };
    sent++;
    return pool.run(turns).then((result: WorkerResult) => {
      sent--;
      return batchFrom(turns, result, session);
    });
  }

  try {
    for await (const done of inOrder(oneByOne(), grade, Infinity, MOST_WAITING)) yield* done;
  } finally {
    await pool?.destroy();
  }
}

async function openPool(config: WorkerConfig, threads: number): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  const pool = new Piscina({
    filename: packagePath("dist/worker.js"),
    workerData: config,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: BATCHES_PER_THREAD,
    recordTiming: false,
    // The default of Node 20. That of Node 24 costs each thread 100 MB more.
    resourceLimits: { maxYoungGenerationSizeMb: 48 },
  });
  // A failed batch rejects its own promise. What a thread still sends while the pool is destroyed is no fault.
  return pool.on("error", () => {});
}

function batchFrom(
  turns: Turn[],
  { verdicts, jsonl, neededForSummary, unasked }: WorkerResult,
  session: Session,
): Batch {
  session.unasked.calls += unasked.calls;
  session.unasked.tokens += unasked.tokens;
  const isNeeded = new Set(neededForSummary);
  const rows = turns.map((turn, at) => ({
    turn: new SplitOnDemand(turn, session),
    verdict: verdicts[at] as Verdict,
    plain: !isNeeded.has(at),
  }));
  return { rows, jsonl };
}

/** A turn that another thread has split. Few are needed here, so they are split again and not sent back. */
class SplitOnDemand implements SplitTurn {
  readonly row: Row;
  readonly position: number;
  readonly last: boolean | null;
  #split: SplitTurn | undefined;

  constructor(
    private readonly turn: Turn,
    private readonly session: Session,
  ) {
    ({ row: this.row, position: this.position, last: this.last } = turn);
  }

  get output(): ParsedOutput {
    this.#split ??= this.session.split({ ...this.turn, earlier: [] });
    return this.#split.output;
  }

  get earlier(): SplitRow[] {
    return this.session.split(this.turn).earlier;
  }
}
