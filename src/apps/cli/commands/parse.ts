import { Command } from "commander";
import { sampleOf } from "../../../grading/sample.ts";
import { inConversations } from "../../../ingest/conversations.ts";
import { createReadReport, readRows } from "../../../ingest/read.ts";
import { createSplitter } from "../../../ingest/split/split.ts";
import { turnSplitter } from "../../../ingest/split/turns.ts";
import type { Help } from "../../../messages/cli/help.ts";
import type { SplitTurn } from "../../../model/split-turn.ts";
import { findSettings } from "../../../project/settings/file.ts";
import { EXIT } from "../exit.ts";
import { filesArgument } from "../files-argument.ts";
import { configOption, encodingOption, sampleOption, sheetOption } from "../options.ts";
import { printWhileRead, warn } from "../output.ts";

interface Options {
  config?: string;
  sheet?: string;
  encoding?: string;
  sample?: number;
}

export const command = (help: Help): Command =>
  new Command("parse")
    .description(help.parse.about)
    .addArgument(filesArgument("<logs...>", help.logs))
    .addOption(sampleOption(help))
    .addOption(configOption(help))
    .addOption(sheetOption(help))
    .addOption(encodingOption(help))
    .action(showRows);

async function showRows(logs: string[], { config, sheet, encoding, sample }: Options): Promise<void> {
  const { settings } = findSettings(".", config);
  const split = turnSplitter(createSplitter(settings.output));
  const read = createReadReport(warn);
  const rows = readRows(
    logs,
    { columns: settings.columns, timezone: settings.timezone, sheet, encoding, keep: [] },
    read,
  );
  const turns = inConversations(rows, settings.history);
  for await (const batch of sample ? sampleOf(turns, sample) : turns) {
    const lines = batch.map((turn) => `${JSON.stringify(shown(split(turn)))}\n`).join("");
    if (!(await printWhileRead(lines))) return;
  }
  if (read.logs.every(({ rows }) => rows === 0)) process.exitCode = EXIT.couldNotRun;
  else if (read.unreadable > 0) process.exitCode = EXIT.incomplete;
}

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
