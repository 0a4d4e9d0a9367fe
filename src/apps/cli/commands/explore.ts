import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Command } from "commander";
import type { Exploration } from "../../../authoring/explore/exploration.ts";
import { readIntoExplorer } from "../../../authoring/explore/explore-logs.ts";
import { nameTopics } from "../../../authoring/explore/name-topics.ts";
import { keywordsOf } from "../../../authoring/explore/offers.ts";
import { createReadReport } from "../../../ingest/read.ts";
import { EXPLORE_WORDS } from "../../../messages/authoring/explore-words.ts";
import { commandErrors } from "../../../messages/cli/errors.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { notices } from "../../../messages/cli/notices.ts";
import { usage } from "../../../messages/cli/usage.ts";
import { RubricError } from "../../../messages/error.ts";
import { WORDS } from "../../../messages/report/words.ts";
import type { Language } from "../../../model/language.ts";
import { openProject, type ProjectOptions } from "../../../project/project.ts";
import { findSettings } from "../../../project/settings/file.ts";
import { explorePage, exploreTable } from "../../../report/explore/files.ts";
import { renderExploration } from "../../../report/explore/terminal.ts";
import { writing } from "../../../report/run-folder/begin.ts";
import { replaceFile } from "../../../report/run-folder/rewrite.ts";
import { embedderFor } from "../../../services/embeddings/embed.ts";
import { printable } from "../../../text/printable.ts";
import { masked } from "../../../text/privacy/mask.ts";
import { EXIT } from "../exit.ts";
import { filesArgument } from "../files-argument.ts";
import { keepHeapSmall } from "../heap.ts";
import { readerLanguage, speak } from "../language.ts";
import {
  configOption,
  encodingOption,
  formatOption,
  languageOption,
  maskOption,
  sheetOption,
  wholeNumber,
} from "../options.ts";
import { print, screen, warn } from "../output.ts";
import { showProgress } from "../progress.ts";

interface Options extends ProjectOptions {
  rules?: string;
  topics?: number;
  out?: string;
  format: "text" | "json";
  dryRun?: boolean;
  mask?: boolean;
  language?: Language;
  sheet?: string;
  encoding?: string;
}

const MOST_TOPICS = 500;
const TOPICS_SHOWN = 15;
const EXAMPLES_IN_JSON = 5;
const [PAGE, TABLE] = ["explore.html", "explore.csv"];

export const command = (help: Help): Command =>
  new Command("explore")
    .description(help.explore.about)
    .addArgument(filesArgument("<logs...>", help.logs))
    .option("--rules <file>", help.explore.rules)
    .option(
      "--topics <count>",
      help.explore.topics,
      wholeNumber(usage.upTo({ most: MOST_TOPICS }), 1, MOST_TOPICS),
    )
    .option("--out <folder>", help.explore.out)
    .option("--dry-run", help.explore.dryRun)
    .addOption(formatOption(help, ["text", "json"]))
    .addOption(maskOption(help))
    .addOption(languageOption(help.explore.language))
    .addOption(configOption(help))
    .addOption(sheetOption(help))
    .addOption(encodingOption(help))
    .action(explore);

async function explore(logs: string[], options: Options): Promise<void> {
  keepHeapSmall();
  const { out, sheet, encoding } = options;
  const project = options.rules === undefined ? undefined : openProject(options.rules, options);
  const { settings, folder } = project ?? findSettings(".", options.config);
  speak(options.language ?? settings.language);
  const language = readerLanguage();
  if (out !== undefined) await prepareFolder(out, logs);

  const keywords = project ? keywordsOf(project) : language;
  const models = { folder, language, warn };
  const { embeddings, judge } = options.dryRun ? { embeddings: undefined, judge: undefined } : settings;
  const progress = showProgress((_, seconds) => notices.working({ seconds }));
  const read = createReadReport(warn, language);
  let found: Exploration;
  try {
    const reading = { settings, sheet, encoding, language, keywords, ruleset: project?.ruleset };
    const explorer = await readIntoExplorer(logs, reading, read);
    found = await explorer.explore(options.topics, embedderFor(embeddings, models));
    if (judge) found.topics = await nameTopics(found.topics, judge, models);
  } finally {
    progress.stop();
  }
  if (found.rows === 0) throw new RubricError(commandErrors.noRows());
  if (read.unreadable > 0) {
    console.error(WORDS[language].unreadable(read.unreadable));
    process.exitCode = EXIT.incomplete;
  }
  const exploration = options.mask ? masked(found) : found;

  if (out !== undefined) {
    await replaceFile(
      join(out, PAGE),
      explorePage(
        exploration,
        logs.map((log) => basename(log)),
      ),
    );
    await replaceFile(join(out, TABLE), exploreTable(exploration));
  }
  if (options.format === "json") return print(`${JSON.stringify(withFewExamples(exploration), null, 2)}\n`);
  const words = EXPLORE_WORDS[language];
  const next =
    out === undefined ? [words.seeMore] : [words.page(join(out, PAGE)), words.table(join(out, TABLE))];
  const text = renderExploration(exploration, screen(language), options.topics ?? TOPICS_SHOWN);
  await print(`${text}${printable(next.join("\n"))}\n`);
}

async function prepareFolder(folder: string, logs: string[]): Promise<void> {
  await writing(folder, async () => {
    // The page quotes what users said, which does not belong in a ruleset's repository.
    if (mkdirSync(folder, { recursive: true })) writeFileSync(join(folder, ".gitignore"), "*\n");
  });
  const table = join(folder, TABLE);
  const isTable = (log: string): boolean => existsSync(log) && realpathSync(log) === realpathSync(table);
  if (existsSync(table) && logs.some(isTable)) throw new RubricError(commandErrors.outIsLog({ out: table }));
}

function withFewExamples(exploration: Exploration): unknown {
  const lists = (["topics", "sayings", "oddities"] as const).map((list) => [
    list,
    exploration[list].map((group) => ({ ...group, examples: group.examples.slice(0, EXAMPLES_IN_JSON) })),
  ]);
  return { ...exploration, ...Object.fromEntries(lists) };
}
