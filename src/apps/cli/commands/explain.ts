import { Command } from "commander";
import { openSession } from "../../../grading/session.ts";
import { inConversations } from "../../../ingest/conversations.ts";
import { createReadReport, readRows } from "../../../ingest/read.ts";
import { commandErrors } from "../../../messages/cli/errors.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { RubricError } from "../../../messages/error.ts";
import { general } from "../../../messages/general.ts";
import type { Turn } from "../../../model/row.ts";
import { openProject, type ProjectOptions } from "../../../project/project.ts";
import { renderExplanation } from "../../../report/explain.ts";
import { filesArgument } from "../files-argument.ts";
import { configOption, encodingOption, sheetOption, toolsOption } from "../options.ts";
import { print, screen, warn } from "../output.ts";

interface Options extends ProjectOptions {
  row: string;
  dryRun?: boolean;
  sheet?: string;
  encoding?: string;
}

export const command = (help: Help): Command =>
  new Command("explain")
    .description(help.explain.about)
    .argument("<rules>", help.ruleFile)
    .addArgument(filesArgument("<logs...>", help.logs))
    .requiredOption("--row <id>", help.explain.row)
    .option("--dry-run", help.cachedOnly)
    .addOption(configOption(help))
    .addOption(toolsOption(help))
    .addOption(sheetOption(help))
    .addOption(encodingOption(help))
    .action(explainRow);

async function explainRow(rules: string, logs: string[], options: Options): Promise<void> {
  const { sheet, encoding, dryRun } = options;
  const project = openProject(rules, options);
  const { settings, ruleset } = project;
  const session = await openSession(project, { dryRun, warn });
  try {
    const rows = readRows(
      logs,
      { columns: settings.columns, timezone: settings.timezone, sheet, encoding, keep: session.columns },
      createReadReport(warn, settings.language),
    );
    const found = await findTurn(inConversations(rows, Math.max(session.history, 2), session), options.row);
    const { turn, answers } = await session.settle(found);
    await print(
      renderExplanation(turn, session.grader.explain(turn, answers), ruleset, screen(settings.language)),
    );
  } finally {
    await session.close();
  }
}

async function findTurn(batches: AsyncIterable<Turn[]>, rowId: string): Promise<Turn> {
  let first: Turn[] | undefined;
  for await (const turns of batches) {
    const found = turns.find(({ row }) => row.rowId === rowId);
    if (found) return found;
    first ??= turns.slice(0, 3);
  }
  const parts = [commandErrors.noSuchRow({ id: rowId })];
  if (first?.length) parts.push(commandErrors.firstIds({ ids: first.map(({ row }) => row.rowId) }));
  throw new RubricError(general.sentences({ parts }));
}
