import { sampleOf } from "../../grading/sample.ts";
import { inConversations } from "../../ingest/conversations.ts";
import { createReadReport, type LogSource, type ReadOptions, readRows } from "../../ingest/read.ts";
import { createSplitter } from "../../ingest/split/split.ts";
import { turnSplitter } from "../../ingest/split/turns.ts";
import type { Warn } from "../../model/message.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import type { Settings } from "../../project/settings/schema.ts";
import type { Sample } from "./trial.ts";

const MOST_ROWS = 2000;

/** The rows that a draft is tried on: all of a short log, or a sample of a long one. With no log, none. */
export async function readSample(
  logs: LogSource[],
  { columns, timezone, output, history, language }: Settings,
  { sheet, encoding, warn }: Pick<ReadOptions, "sheet" | "encoding"> & { warn: Warn },
): Promise<Sample> {
  const split = turnSplitter(createSplitter(output));
  let turns: SplitTurn[] = [];
  if (logs.length > 0) {
    const rows = readRows(
      logs,
      { columns, timezone, sheet, encoding, keep: [] },
      createReadReport(warn, language),
    );
    for await (const batch of sampleOf(inConversations(rows, history), MOST_ROWS)) turns = batch.map(split);
  }
  return { turns, split };
}
