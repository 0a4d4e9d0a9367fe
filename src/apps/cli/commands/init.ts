import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { relative } from "pathe";
import { firstLook } from "../../../authoring/init/first-look.ts";
import { RULES, SAMPLE, SETTINGS, starterFiles } from "../../../authoring/init/starter.ts";
import { type Survey, surveyLog } from "../../../authoring/init/survey.ts";
import { MissingColumnsError } from "../../../ingest/read.ts";
import { initMessages } from "../../../messages/authoring/init.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { RubricError } from "../../../messages/error.ts";
import { systemProblem } from "../../../messages/system.ts";
import type { Language } from "../../../model/language.ts";
import type { Wording } from "../../../model/message.ts";
import { readFromDisk } from "../../../project/disk.ts";
import { findSettings } from "../../../project/settings/file.ts";
import { type Settings, settingsSchema } from "../../../project/settings/schema.ts";
import { excerpt, printable } from "../../../text/printable.ts";
import { readerLanguage, speak, worded } from "../language.ts";
import { encodingOption, languageOption, sheetOption } from "../options.ts";
import { print, warn } from "../output.ts";

interface Options {
  from?: string;
  query?: string;
  answer?: string;
  sheet?: string;
  encoding?: string;
  language?: Language;
}

export const command = (help: Help): Command =>
  new Command("init")
    .description(help.init.about)
    .argument("[folder]", help.init.folder, ".")
    .option("--from <log>", help.init.from)
    .option("--query <column>", help.init.query)
    .option("--answer <column>", help.init.answer)
    .addOption(sheetOption(help))
    .addOption(encodingOption(help))
    .addOption(languageOption(help.init.language))
    .action(initialise);

async function initialise(folder: string, options: Options): Promise<void> {
  const { from, query, answer, sheet, encoding } = options;
  if (from === undefined && (query ?? answer ?? sheet ?? encoding) !== undefined) {
    throw new RubricError(initMessages.needsLog());
  }
  const own = existsSync(join(folder, SETTINGS)) ? findSettings(folder).settings : undefined;
  const survey = from === undefined ? undefined : await look(from, own ?? settingsSchema.parse({}), options);
  const reader = options.language ?? own?.writtenLanguage ?? readerLanguage();
  // The rules' words must be the log's, while a Chinese reader keeps Chinese reports on an English log.
  const language = options.language ?? survey?.language ?? reader;
  speak(reader === "zh" ? reader : language);

  const log = from === undefined || from === "-" ? undefined : relative(folder, from);
  const files = {
    ...starterFiles(language, survey, log),
    [SETTINGS]: starterFiles(readerLanguage(), survey, log)[SETTINGS] ?? "",
  };
  const written = Object.entries(files).map(([name, text]) => {
    const path = join(folder, name);
    if (create(folder, path, text)) return initMessages.wrote({ path });
    const lines = name === ".gitignore" ? linesLacking(path, text) : [];
    const kept = initMessages.kept({ path });
    return lines.length > 0 ? initMessages.lacks({ kept, lines }) : kept;
  });
  const blocks = [
    survey && from ? [initMessages.read({ rows: survey.rows, log: from }), ...findings(survey)] : [],
    survey ? await firstLook(survey.firstTurns, readerLanguage()) : [],
    written,
    nextSteps(folder, options, survey),
  ];
  await print(`${printable(blocks.flatMap((lines) => lines.map(worded).join("\n") || []).join("\n\n"))}\n`);
}

function nextSteps(
  folder: string,
  { from, sheet, encoding }: Options,
  survey: Survey | undefined,
): Wording[] {
  const flags = (given: object): string[] =>
    Object.entries(given).flatMap(([flag, value]) => (value ? [`--${flag}`, value] : []));
  const line = (...words: string[]): string => `  rubric ${words.map(forShell).join(" ")}`;
  const rules = join(folder, RULES);
  if (from === undefined) return [initMessages.next(), line("run", rules, join(folder, SAMPLE))];
  return [
    initMessages.explore(),
    line("explore", from, ...flags({ rules, out: join(folder, "explore"), sheet, encoding })),
    initMessages.draft({ rules }),
    line(
      "draft",
      worded(initMessages.policyFile()),
      from,
      ...flags({ out: join(folder, worded(initMessages.draftFile())), sheet, encoding }),
    ),
    initMessages.grade(),
    line("run", rules, from, ...flags({ sheet, encoding, by: survey?.groupedBy })),
  ];
}

async function look(
  log: string,
  { columns, output }: Settings,
  { query, answer, sheet, encoding }: Options,
): Promise<Survey> {
  const named = { ...columns, ...(query && { query }), ...(answer && { answer }) };
  try {
    return await surveyLog(log, { columns: named, output, sheet, encoding, warn });
  } catch (error) {
    if (!(error instanceof MissingColumnsError && error.canPickColumns)) throw error;
    const headers = error.headers.slice(0, 40).map((header) => `"${excerpt(header, 60)}"`);
    throw new RubricError(initMessages.whichColumns({ log, headers, quotedLog: forShell(log) }));
  }
}

function findings({ columns, ...survey }: Survey): string[] {
  const names = {
    ...survey,
    columns: Object.entries(columns).map(([field, header]) =>
      field === header ? field : `${field} = ${header}`,
    ),
  };
  return (["columns", "intents", "cardTypes", "tools"] as const).flatMap((kind) =>
    names[kind].length > 0
      ? `  ${worded(initMessages[kind]())}: ${excerpt(names[kind].join(", "), 200)}`
      : [],
  );
}

/** False if something is there already, even a link that leads nowhere. */
function create(folder: string, path: string, text: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    const why = code === "EEXIST" ? initMessages.notFolder({ folder }) : systemProblem(error);
    throw new RubricError(initMessages.cannotWrite({ path, why }));
  }
}

function linesLacking(path: string, wanted: string): string[] {
  const present = String(readFromDisk(resolve(path)))
    .split("\n")
    .map((line) => line.trim());
  return wanted.split("\n").filter((line) => /^[^#]/.test(line) && !present.includes(line));
}

/** A header comes from the log, so it must not run as a command when the line is pasted. */
function forShell(word: string): string {
  if (/^[\p{L}\p{N}_./:-]+$/u.test(word)) return word;
  return /["$`!%\n]|\\(?:\\|$)/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
