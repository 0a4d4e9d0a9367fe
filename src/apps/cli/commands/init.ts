import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command, Option } from "commander";
import { relative } from "pathe";
import { RULES, SAMPLE, SETTINGS, starterFiles, TEMPLATES } from "../../../authoring/init/starter.ts";
import { type Survey, surveyLog } from "../../../authoring/init/survey.ts";
import { MissingColumnsError } from "../../../ingest/read.ts";
import { RubricError } from "../../../messages/error.ts";
import type { Language } from "../../../model/language.ts";
import { readFromDisk } from "../../../project/disk.ts";
import { findSettings } from "../../../project/settings/file.ts";
import { type Settings, settingsSchema } from "../../../project/settings/schema.ts";
import { excerpt, printable } from "../../../text/printable.ts";
import { encodingOption, sheetOption } from "../options.ts";
import { print, warn } from "../output.ts";

interface Options {
  from?: string;
  query?: string;
  answer?: string;
  sheet?: string;
  encoding?: string;
  language?: Language;
}

export const command = new Command("init")
  .description("write a ruleset, a sample log and settings to start from")
  .argument("[folder]", "where to write them", ".")
  .option("--from <log>", "fit them to this log")
  .option("--query <column>", "the log's column of what the user said, if its header is unusual")
  .option("--answer <column>", "the log's column of what the agent said, if its header is unusual")
  .addOption(sheetOption())
  .addOption(encodingOption())
  .addOption(
    new Option("--language <language>", "of comments and reports (default: the log's, else en)").choices([
      "en",
      "zh",
    ]),
  )
  .action(async (folder: string, options: Options) => {
    const { from, query, answer, sheet, encoding } = options;
    if (from === undefined && (query ?? answer ?? sheet ?? encoding) !== undefined) {
      throw new RubricError("--query, --answer, --sheet and --encoding describe a log. Name it with --from.");
    }
    const own = existsSync(join(folder, SETTINGS)) ? findSettings(folder).settings : undefined;
    const survey =
      from === undefined ? undefined : await look(from, own ?? settingsSchema.parse({}), options);
    const language = options.language ?? survey?.language ?? own?.language ?? "en";
    const { said } = TEMPLATES[language];

    const log = from === undefined || from === "-" ? undefined : relative(folder, from);
    const written = Object.entries(starterFiles(language, survey, log)).map(([name, text]) => {
      const path = join(folder, name);
      if (create(folder, path, text)) return said.wrote(path);
      const lacking = name === ".gitignore" ? linesLacking(path, text) : [];
      return said.kept(path) + (lacking.length > 0 ? said.lacks(lacking.join(" ")) : "");
    });
    const flags = Object.entries({ sheet, encoding, by: survey?.groupedBy }).flatMap(([flag, value]) =>
      value ? [`--${flag}`, value] : [],
    );
    const next = ["rubric", "run", join(folder, RULES), from ?? join(folder, SAMPLE), ...flags];
    const blocks = [
      survey && from ? [said.read(survey.rows, from), ...findings(survey, language)] : [],
      written,
      [said.next, `  ${next.map(forShell).join(" ")}`],
    ];
    await print(`${printable(blocks.flatMap((lines) => lines.join("\n") || []).join("\n\n"))}\n`);
  });

async function look(
  log: string,
  { columns, output }: Settings,
  { query, answer, sheet, encoding }: Options,
): Promise<Survey> {
  const named = { ...columns, ...(query && { query }), ...(answer && { answer }) };
  try {
    return await surveyLog(log, { columns: named, output, sheet, encoding, warn });
  } catch (error) {
    if (!(error instanceof MissingColumnsError)) throw error;
    const headers = error.headers.slice(0, 40).map((header) => `"${excerpt(header, 60)}"`);
    throw new RubricError(
      `It is not clear which columns of ${log} hold what the user and the agent said. It has ${headers.join(", ") || "none"}.\n` +
        `Name the two:\n\n  rubric init --from ${forShell(log)} --query COLUMN --answer COLUMN`,
    );
  }
}

function findings({ columns, ...survey }: Survey, language: Language): string[] {
  const { found } = TEMPLATES[language].said;
  const names = {
    ...survey,
    columns: Object.entries(columns).map(([field, header]) =>
      field === header ? field : `${field} = ${header}`,
    ),
  };
  return (Object.keys(found) as (keyof typeof found)[]).flatMap((kind) =>
    names[kind].length > 0 ? `  ${found[kind]}: ${excerpt(names[kind].join(", "), 200)}` : [],
  );
}

/** False if something is there already, even a link that leads nowhere. */
function create(folder: string, path: string, text: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
    return true;
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    throw new RubricError(
      `Could not write ${path}: ${code === "EEXIST" ? `${folder} is a file, not a folder.` : message}`,
    );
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
