import { Command } from "commander";
import { openSession } from "../../../grading/session.ts";
import { inConversations } from "../../../ingest/conversations.ts";
import { createReadReport, readRows } from "../../../ingest/read.ts";
import { RubricError } from "../../../messages/error.ts";
import type { Turn } from "../../../model/row.ts";
import { openProject, type ProjectOptions } from "../../../project/project.ts";
import { renderExplanation } from "../../../report/explain.ts";
import { configOption, encodingOption, sheetOption, toolsOption } from "../options.ts";
import { print, screen, warn } from "../output.ts";

interface Options extends ProjectOptions {
  row: string;
  dryRun?: boolean;
  sheet?: string;
  encoding?: string;
}

export const command = new Command("explain")
  .description("show how one row is graded, rule by rule")
  .argument("<rules>", "a rule file")
  .argument("<logs...>", "log files; - is standard input")
  .requiredOption("--row <id>", "the row's id, or its number if the log has no ids")
  .option("--dry-run", "ask no model; use cached answers")
  .addOption(configOption())
  .addOption(toolsOption())
  .addOption(sheetOption())
  .addOption(encodingOption())
  .action(async (rules: string, logs: string[], options: Options) => {
    const { sheet, encoding, dryRun } = options;
    const project = openProject(rules, options);
    const { settings, ruleset } = project;
    const session = await openSession(project, { dryRun, warn });
    try {
      const rows = readRows(
        logs,
        { columns: settings.columns, sheet, encoding, keep: session.columns },
        createReadReport(warn),
      );
      const found = await findTurn(inConversations(rows, Math.max(session.history, 2)), options.row);
      const { turn, answers } = await session.settle(found);
      await print(
        renderExplanation(turn, session.grader.explain(turn, answers), ruleset, screen(settings.language)),
      );
    } finally {
      await session.close();
    }
  });

async function findTurn(batches: AsyncIterable<Turn[]>, rowId: string): Promise<Turn> {
  let first: Turn[] | undefined;
  for await (const turns of batches) {
    const found = turns.find(({ row }) => row.rowId === rowId);
    if (found) return found;
    first ??= turns.slice(0, 3);
  }
  const ids = first?.map(({ row }) => `"${row.rowId}"`).join(", ");
  throw new RubricError(`No row has the id "${rowId}".${ids ? ` The log's first ids are ${ids}.` : ""}`);
}
