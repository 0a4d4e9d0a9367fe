import { createGrader } from "../../engine/grader.ts";
import { watchNames } from "../../engine/unused-names.ts";

import { inOrder } from "../../grading/in-order.ts";
import { sampleOf } from "../../grading/sample.ts";
import { openSession, rowsAtOnce } from "../../grading/session.ts";
import { inConversations } from "../../ingest/conversations.ts";
import { createReadReport, type LogSource, readRows } from "../../ingest/read.ts";
import type { JudgeUsage } from "../../model/figures/judge.ts";
import type { ReadReport } from "../../model/figures/reading.ts";
import type { RulesetStamp } from "../../model/report.ts";
import type { Turn } from "../../model/row.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import type { Verdict } from "../../model/verdict.ts";
import { hashOf, type Project } from "../../project/project.ts";
import type { RunOptions } from "../run.ts";
import { type Change, changesBetween } from "./changes.ts";
import { createEffectTally, type Effects } from "./effects.ts";

export interface Diff extends Effects {
  before: Omit<RulesetStamp, "commit">;
  after: Omit<RulesetStamp, "commit">;
  changes: Change[];
  /** The rules behave differently under the same version, or under none. */
  versionIsStale: boolean;
  sample: number | null;
  read: ReadReport;
  judge: JudgeUsage | null;
}

export interface DiffOptions extends Pick<RunOptions, "sample" | "sheet" | "encoding" | "warn"> {
  /** Else the judge's cache alone answers. */
  askJudge?: boolean;
  /** How many rows to keep of each kind of flip. */
  examples: number;
  onRows?: (count: number) => void;
}

interface GradedTwice {
  turn: SplitTurn;
  before: Verdict;
  after: Verdict;
}

/** Reads the logs once, as a stream, and grades each row by the earlier rules and by the project's. */
export async function diffLogs(
  earlier: Ruleset,
  project: Project,
  logs: LogSource[],
  options: DiffOptions,
): Promise<Diff> {
  const { ruleset, settings } = project;
  const { sample, sheet, encoding, warn } = options;
  // One judge serves both sides, so that they share its budget and a clause in both is asked once.
  const session = await openSession(project, { dryRun: !options.askJudge, warn }, [earlier]);
  const earlierGrader = createGrader(earlier, settings.language);

  async function gradeTwice(unsplit: Turn): Promise<GradedTwice> {
    const turn = session.split(unsplit);
    const after = await session.settleBy(session.grader, turn);
    const before = await session.settleBy(earlierGrader, turn);
    return { turn, before: before.verdict, after: after.verdict };
  }

  const read = createReadReport(warn, settings.language);
  const tally = createEffectTally(earlier, ruleset, { ...options, language: settings.language });
  const names = watchNames(ruleset);
  try {
    const keep = session.columns;
    const rows = readRows(
      logs,
      { columns: settings.columns, timezone: settings.timezone, sheet, encoding, keep },
      read,
    );
    const turns = inConversations(rows, session.history, session);
    for await (const graded of inOrder(
      sample ? sampleOf(turns, sample, session) : turns,
      gradeTwice,
      rowsAtOnce(project),
    )) {
      for (const { turn, before, after } of graded) {
        tally.add(turn.row, before, after);
        names.add(turn);
      }
      options.onRows?.(graded.length);
    }
  } finally {
    await session.close();
  }
  for (const warning of names.warnings(read.headers)) warn(warning);

  const changes = changesBetween(earlier, ruleset, settings.language);
  return {
    before: stampOf(earlier),
    after: stampOf(ruleset),
    changes,
    versionIsStale: earlier.version === ruleset.version && changes.some(({ behaviour }) => behaviour),
    ...tally.effects(),
    sample: sample ?? null,
    read,
    judge: session.judge?.usage() ?? null,
  };
}

function stampOf(ruleset: Ruleset): Diff["before"] {
  return { name: ruleset.name, version: ruleset.version, hash: hashOf(ruleset) };
}
