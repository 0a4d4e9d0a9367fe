import { needsOf } from "../../engine/needs.ts";
import { inConversations } from "../../ingest/conversations.ts";
import { type LogSource, readRows } from "../../ingest/read.ts";
import { createSplitter } from "../../ingest/split/split.ts";
import { turnSplitter } from "../../ingest/split/turns.ts";
import type { ReadReport } from "../../model/figures/reading.ts";
import type { Settings } from "../../project/settings/schema.ts";
import { Explorer, type ExplorerOptions } from "./explorer.ts";

export interface LogOptions extends ExplorerOptions {
  settings: Settings;
  sheet?: string | undefined;
  encoding?: string | undefined;
}

/** How far back a repeated question or answer is looked for. */
const HISTORY = 20;

/** An explorer that has read the logs. What could not be read goes into the report. */
export async function readIntoExplorer(
  logs: LogSource[],
  options: LogOptions,
  report: ReadReport,
): Promise<Explorer> {
  const { settings, sheet, encoding, ruleset } = options;
  const { history = 0, columns: keep = [] } = ruleset ? needsOf(ruleset) : {};
  const rows = readRows(
    logs,
    { columns: settings.columns, timezone: settings.timezone, sheet, encoding, keep },
    report,
  );
  const split = turnSplitter(createSplitter(settings.output));
  const explorer = new Explorer(options);
  for await (const turns of inConversations(rows, Math.max(history, HISTORY)))
    for (const turn of turns) explorer.add(split(turn));
  return explorer;
}
