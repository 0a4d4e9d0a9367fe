import { existsSync, realpathSync } from "node:fs";
import { Command } from "commander";
import { inOrder } from "../../../grading/in-order.ts";
import { createReplay, type ReplayedCase } from "../../../grading/replay.ts";
import { inConversations } from "../../../ingest/conversations.ts";
import { createReadReport, readRows } from "../../../ingest/read.ts";
import { commandErrors } from "../../../messages/cli/errors.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { RubricError } from "../../../messages/error.ts";
import { caseMessages } from "../../../messages/store/cases.ts";
import type { Turn } from "../../../model/row.ts";
import { LONGEST_HISTORY } from "../../../model/ruleset.ts";
import { readNamedFile } from "../../../project/disk.ts";
import { readToolsFile } from "../../../project/project.ts";
import { findSettings } from "../../../project/settings/file.ts";
import type { Settings } from "../../../project/settings/schema.ts";
import { openAgent } from "../../../services/agent/agent.ts";
import { ReplayJournal } from "../../../store/replay-journal.ts";
import { checkDestination, checkHoldsOnlyCases, deliver } from "../destination.ts";
import { EXIT } from "../exit.ts";
import { configOption } from "../options.ts";
import { tell, warn } from "../output.ts";
import { showProgress } from "../progress.ts";

interface Options {
  out: string;
  tools?: string;
  system?: string;
  config?: string;
}

export const command = (help: Help): Command =>
  new Command("replay")
    .description(help.replay.about)
    .argument("<cases>", help.replay.cases)
    .requiredOption("--out <file>", help.replay.out)
    .option("--tools <file>", help.replay.tools)
    .option("--system <file>", help.replay.system)
    .addOption(configOption(help))
    .action(replayCases);

async function replayCases(path: string, options: Options): Promise<void> {
  const { out } = options;
  const { settings, folder } = findSettings(".", options.config);
  if (!settings.agent) throw new RubricError(caseMessages.noAgent());
  const tools = options.tools === undefined ? undefined : readToolsFile(options.tools);
  const system = options.system === undefined ? undefined : readNamedFile(options.system);
  await checkOut(out, path);
  const { turns, unreadable } = await readCases(path, settings);

  const journal = new ReplayJournal(out);
  const agent = openAgent(settings.agent, { folder, language: settings.language, warn });
  const replay = createReplay({ agent, settings, journal, tools, system });
  const progress = showProgress((done, seconds) =>
    caseMessages.progress({ done, total: turns.length, seconds }),
  );
  const replayed: ReplayedCase[] = [];
  try {
    const work = (turn: Turn): Promise<ReplayedCase> => replay(turn).finally(() => progress.add(1));
    for await (const batch of inOrder([turns], work, settings.agent.concurrency)) replayed.push(...batch);
  } finally {
    progress.stop();
    await agent.close();
  }
  await deliver(
    replayed.map(({ line }) => line),
    out,
  );

  const countOf = (mark: "resumed" | "endedAtCall"): number => replayed.filter((each) => each[mark]).length;
  if (countOf("resumed") > 0) tell(caseMessages.resumed({ count: countOf("resumed"), file: journal.path }));
  if (countOf("endedAtCall") > 0) tell(caseMessages.cutShort({ count: countOf("endedAtCall") }));
  tell(caseMessages.replayed({ count: replayed.length, out }));
  const failed = replayed.filter(({ failure }) => failure);
  if (failed[0]?.failure)
    warn(caseMessages.failures({ count: failed.length, id: failed[0].rowId, why: failed[0].failure }));
  else journal.remove();
  if (failed.length + unreadable > 0) process.exitCode = EXIT.incomplete;
}

async function checkOut(out: string, cases: string): Promise<void> {
  checkDestination(out, []);
  if (existsSync(out) && existsSync(cases) && realpathSync(cases) === realpathSync(out))
    throw new RubricError(caseMessages.sameFile({ out }));
  await checkHoldsOnlyCases(out);
}

/** Any log will do, as each of its turns comes with its history. */
async function readCases(path: string, settings: Settings): Promise<{ turns: Turn[]; unreadable: number }> {
  const { columns, timezone, language } = settings;
  const read = createReadReport(warn, language);
  const turns: Turn[] = [];
  for await (const batch of inConversations(
    readRows([path], { columns, timezone, keep: "all" }, read),
    LONGEST_HISTORY,
    { whole: true },
  ))
    turns.push(...batch);
  if (turns.length === 0) throw new RubricError(commandErrors.noRows());
  return { turns, unreadable: read.unreadable };
}
