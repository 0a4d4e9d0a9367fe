import { Command, Option } from "commander";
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
import { type Explained, renderConversation } from "../../../report/explain-conversation.ts";
import { filesArgument } from "../files-argument.ts";
import { configOption, encodingOption, sheetOption, toolsOption } from "../options.ts";
import { print, screen, warn } from "../output.ts";

interface Options extends ProjectOptions {
  row?: string;
  conversation?: string;
  dryRun?: boolean;
  sheet?: string;
  encoding?: string;
}

export const command = (help: Help): Command =>
  new Command("explain")
    .description(help.explain.about)
    .argument("<rules>", help.ruleFile)
    .addArgument(filesArgument("<logs...>", help.logs))
    .option("--row <id>", help.explain.row)
    .addOption(new Option("--conversation <id>", help.explain.conversation).conflicts("row"))
    .option("--dry-run", help.cachedOnly)
    .addOption(configOption(help))
    .addOption(toolsOption(help))
    .addOption(sheetOption(help))
    .addOption(encodingOption(help))
    .action(explain);

async function explain(rules: string, logs: string[], options: Options): Promise<void> {
  const { sheet, encoding, dryRun } = options;
  if ((options.row ?? options.conversation) === undefined)
    throw new RubricError(commandErrors.rowOrConversation());
  const project = openProject(rules, options);
  const { settings, ruleset } = project;
  const session = await openSession(project, { dryRun, warn });
  try {
    const rows = readRows(
      logs,
      { columns: settings.columns, timezone: settings.timezone, sheet, encoding, keep: session.columns },
      createReadReport(warn, settings.language),
    );
    const found = await find(inConversations(rows, Math.max(session.history, 2), session), options);
    const explained = await Promise.all(
      [found].flat().map(async (each) => {
        const { turn, answers } = await session.settle(each);
        return { turn, ...session.grader.explain(turn, answers) };
      }),
    );
    const first = explained[0] as Explained;
    const terminal = screen(settings.language);
    await print(
      Array.isArray(found)
        ? renderConversation(explained, terminal)
        : renderExplanation(first.turn, first, ruleset, terminal),
    );
  } finally {
    await session.close();
  }
}

/** The row with the ID, or else the turns of the conversation with it, in order. */
async function find(
  batches: AsyncIterable<Turn[]>,
  { row: rowId, conversation }: Options,
): Promise<Turn | Turn[]> {
  const id = (rowId ?? conversation) as string;
  const members: Turn[] = [];
  let first: Turn[] | undefined;
  for await (const turns of batches) {
    const found = turns.find(({ row }) => row.rowId === rowId);
    if (found) return found;
    members.push(...turns.filter(({ row }) => (row.sessionId ?? row.rowId) === id));
    first ??= turns.slice(0, 20);
  }
  if (members.length > 0) return members.sort((a, b) => a.position - b.position);
  const ids = new Set(first?.map(({ row }) => (rowId === undefined ? row.sessionId : null) ?? row.rowId));
  const parts = [(rowId === undefined ? commandErrors.noSuchConversation : commandErrors.noSuchRow)({ id })];
  if (ids.size > 0) parts.push(commandErrors.firstIds({ ids: [...ids].slice(0, 3) }));
  throw new RubricError(general.sentences({ parts }));
}
