import { Command } from "commander";
import { sampleOf } from "../../../grading/sample.ts";
import { inConversations } from "../../../ingest/conversations.ts";
import { createReadReport, readRows } from "../../../ingest/read.ts";
import { createSplitter } from "../../../ingest/split/split.ts";
import { turnSplitter } from "../../../ingest/split/turns.ts";
import type { SplitTurn } from "../../../model/split-turn.ts";
import { findSettings } from "../../../project/settings/file.ts";
import { EXIT } from "../exit.ts";
import { configOption, encodingOption, sampleOption, sheetOption } from "../options.ts";
import { print, warn } from "../output.ts";

interface Options {
  config?: string;
  sheet?: string;
  encoding?: string;
  sample?: number;
}

export const command = new Command("parse")
  .description("show each row as the rules see it, as JSON lines")
  .argument("<logs...>", "log files; - is standard input")
  .addOption(sampleOption())
  .addOption(configOption())
  .addOption(sheetOption())
  .addOption(encodingOption())
  .action(async (logs: string[], { config, sheet, encoding, sample }: Options) => {
    const { settings } = findSettings(".", config);
    const split = turnSplitter(createSplitter(settings.output));
    const read = createReadReport(warn);
    const rows = readRows(logs, { columns: settings.columns, sheet, encoding, keep: [] }, read);
    const turns = inConversations(rows, settings.history);
    for await (const batch of sample ? sampleOf(turns, sample) : turns) {
      await print(batch.map((turn) => `${JSON.stringify(shown(split(turn)))}\n`).join(""));
    }
    if (read.logs.every(({ rows }) => rows === 0)) process.exitCode = EXIT.couldNotRun;
    else if (read.unreadable > 0) process.exitCode = EXIT.incomplete;
  });

function shown({ row, output, earlier }: SplitTurn): object {
  const { rowId, sessionId, query, answer, referenceOutput, intent, expectedCalls } = row;
  const previousTurns = earlier.map(({ row, output: { formalAnswer, cards } }) => ({
    query: row.query,
    answer: formalAnswer,
    ...(cards.length > 0 && { cards }),
  }));
  return {
    row: { rowId, sessionId, query, answer, referenceOutput, intent, expectedCalls },
    context: { previousTurns },
    parsedOutput: output,
  };
}
