import { Command, CommanderError } from "commander";
import { commandErrors } from "../../messages/cli/errors.ts";
import { HELP, type Help } from "../../messages/cli/help.ts";
import { RubricError } from "../../messages/error.ts";
import type { Language } from "../../model/language.ts";
import { packageVersion } from "../../package.ts";
import { findLanguage } from "../../project/settings/file.ts";
import { EXIT } from "./exit.ts";
import { readerLanguage, speak } from "./language.ts";
import { ReaderLeft, tell } from "./output.ts";
import { withWordedUsage } from "./usage.ts";

/** Only the one that is named is loaded, to keep the start quick. */
const COMMANDS: Record<string, () => Promise<{ command: (help: Help) => Command }>> = {
  init: () => import("./commands/init.ts"),
  explore: () => import("./commands/explore.ts"),
  draft: () => import("./commands/draft.ts"),
  coverage: () => import("./commands/coverage.ts"),
  check: () => import("./commands/check.ts"),
  run: () => import("./commands/run.ts"),
  parse: () => import("./commands/parse.ts"),
  explain: () => import("./commands/explain.ts"),
  test: () => import("./commands/test.ts"),
  fmt: () => import("./commands/fmt.ts"),
  diff: () => import("./commands/diff.ts"),
  compare: () => import("./commands/compare.ts"),
  trend: () => import("./commands/trend.ts"),
  waive: () => import("./commands/waive.ts"),
  handoff: () => import("./commands/handoff.ts"),
  cases: () => import("./commands/cases.ts"),
  replay: () => import("./commands/replay.ts"),
  calibrate: () => import("./commands/calibrate.ts"),
  teach: () => import("./commands/teach.ts"),
  report: () => import("./commands/report.ts"),
  tools: () => import("./commands/tools.ts"),
  studio: () => import("./commands/studio.ts"),
  lsp: () => import("./commands/lsp.ts"),
};

/** Runs one command line, and leaves its status in `process.exitCode`. */
export async function runProgram(args: string[]): Promise<void> {
  try {
    speak(findLanguage("."));
    const program = await programFor(args[0], HELP[readerLanguage()]);
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof ReaderLeft || (error instanceof CommanderError && error.exitCode === 0)) return;
    process.exitCode = EXIT.couldNotRun;
    if (error instanceof RubricError) tell(error.wording);
    else if (!(error instanceof CommanderError)) {
      tell(commandErrors.internal());
      console.error(error);
    }
  }
}

async function programFor(commandName: string | undefined, help: Help): Promise<Command> {
  const program = withWordedUsage(new Command("rubric"), help)
    .description(help.program)
    .version(packageVersion(), "-V, --version", help.version)
    .helpCommand("help [command]", help.help)
    .hook("preAction", (_, command) => speak(languageFor(command)));
  const all = Object.entries(COMMANDS);
  const named = all.filter(([name]) => name === commandName);
  for (const [, load] of named.length > 0 ? named : all)
    program.addCommand(withWordedUsage((await load()).command(help), help));
  return program;
}

/** By `--language`, else by the settings that go with the command's rules or with this folder. */
function languageFor(command: Command): Language {
  const { language, config } = command.opts<{ language?: Language; config?: string }>();
  const [rules] = command.registeredArguments[0]?.name() === "rules" ? command.processedArgs.flat() : [];
  return language ?? findLanguage(rules ?? ".", config);
}
