import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { watchNames } from "../engine/unused-names.ts";
import { inOrder } from "../grading/in-order.ts";
import { sampleOf } from "../grading/sample.ts";
import { openSession, rowsAtOnce, type SessionOptions } from "../grading/session.ts";
import { inConversations } from "../ingest/conversations.ts";
import { createReadReport, type LogSource, type ReadOptions, readRows } from "../ingest/read.ts";
import { say } from "../messages/say.ts";
import type { Report } from "../model/report.ts";
import type { GradedRow } from "../model/split-turn.ts";
import { currentCommit } from "../project/git.ts";
import { hashOf, type Project } from "../project/project.ts";
import { isDrawnFrom } from "./clean-conversations.ts";
import { findMisreadings } from "./misreadings.ts";
import { policyFacts } from "./policy-facts.ts";
import { createTally } from "./summary.ts";

export interface RunOptions extends SessionOptions, Pick<ReadOptions, "sheet" | "encoding" | "keepOthers"> {
  sample?: number;
  /** The sample takes conversations whole, even if no rule needs that. */
  sampleWhole?: boolean;
  /** The columns to break the figures down by. */
  by?: string[];
  /** No one will read the report's clusters. */
  withoutClusters?: boolean;
  /** Given the rows as they are graded, in the log's order. */
  onBatch?: (rows: GradedRow[]) => void | Promise<void>;
}

/** A sample's earlier turns are not among its rows, so those that a report shows must come with them. */
const SAMPLE_HISTORY = 10;

/** The main job: grades the logs as a stream, and sums them up. */
export async function runLogs(project: Project, logs: LogSource[], options: RunOptions): Promise<Report> {
  const { ruleset, settings } = project;
  const { by = [], sample, sheet, encoding, keepOthers, warn } = options;
  const read = createReadReport(warn, settings.language);
  const tally = createTally(ruleset, {
    by,
    language: settings.language,
    withoutClusters: options.withoutClusters,
  });
  const names = watchNames(ruleset);
  const session = await openSession(project, options);
  const whole = session.whole || options.sampleWhole === true;
  try {
    const keep = [...new Set([...session.columns, ...by])];
    const rows = readRows(
      logs,
      { columns: settings.columns, timezone: settings.timezone, sheet, encoding, keep, keepOthers },
      read,
    );
    const turns = inConversations(rows, Math.max(session.history, sample ? SAMPLE_HISTORY : 0), session);
    for await (const graded of inOrder(
      sample ? sampleOf(turns, sample, { whole }) : turns,
      session.settle,
      rowsAtOnce(project),
    )) {
      for (const { turn, verdict } of graded) {
        tally.add(turn, verdict);
        names.add(turn);
      }
      await options.onBatch?.(graded);
      // Rows from memory never yield to the event loop, which progress and Ctrl-C need.
      await setImmediate();
    }
  } finally {
    await session.close();
  }

  const judge = session.judge?.usage() ?? null;
  const warnings = [
    ...names.warnings(read.headers),
    ...(options.labels?.warnings() ?? []),
    ...(options.waivers?.warnings({ isSample: sample !== undefined }) ?? []),
  ];
  const misreadings = findMisreadings(read, ruleset);
  for (const warning of [...misreadings, ...warnings]) warn(warning);
  const { name, version } = ruleset;
  return {
    ...tally.summary(!whole && isDrawnFrom(read, sample)),
    ruleset: { name, version, hash: hashOf(ruleset), commit: currentCommit(dirname(project.path)) },
    read,
    judge,
    dryRun: options.dryRun ? "asked" : settings.judge ? null : "no_judge",
    estimate: judge?.needed ?? (session.unasked.calls > 0 ? session.unasked : null),
    sample: sample ?? null,
    warnings: warnings.map((each) => say(each, settings.language)),
    warningMessages: warnings,
    ...(options.waivers && { waivers: options.waivers.uses }),
    ...policyFacts(ruleset),
    absentColumns: names.absentColumns(),
    ...(misreadings.length > 0 && { misreadings }),
  };
}
