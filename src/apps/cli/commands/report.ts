import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Command, Option } from "commander";
import { createSplitter } from "../../../ingest/split/split.ts";
import { RubricError } from "../../../messages/error.ts";
import type { Language } from "../../../model/language.ts";
import { renderCsv } from "../../../report/csv.ts";
import { renderReport, SUMMARY_FORMATS } from "../../../report/formats.ts";
import { renderHtml } from "../../../report/html.ts";
import { type Content, pageDataOf, replaceFile, rewriteReports } from "../../../report/run-folder/rewrite.ts";
import { renderWorkbook } from "../../../report/workbook.ts";
import { FILES } from "../../../store/runs/manifest.ts";
import { openRun, type StoredRun } from "../../../store/runs/open.ts";
import { printable } from "../../../text/printable.ts";
import { EXIT } from "../exit.ts";
import { addGateOptions, failedGates, type GateOptions } from "../gates.ts";
import { print, screen } from "../output.ts";

const FORMATS = [...SUMMARY_FORMATS, "html", "xlsx", "csv"] as const;

type Format = (typeof FORMATS)[number];

interface Options extends GateOptions {
  format?: Format;
  out?: string;
  language?: Language;
}

export const command = addGateOptions(
  new Command("report")
    .description("write a stored run's reports again, or give one form of them")
    .argument("<run>", "a folder written by `rubric run --out`")
    .addOption(
      new Option("--format <format>", "give only this form, and change nothing in the folder").choices(
        FORMATS,
      ),
    )
    .option("--out <file>", "write that form to a file, not to standard output")
    .addOption(
      new Option("--language <language>", "of the report's own words (default: the run's)").choices([
        "en",
        "zh",
      ]),
    ),
).action(async (dir: string, options: Options) => {
  const { format = "text", out } = options;
  const run = openRun(dir);
  const language = options.language ?? run.manifest.language;
  checkDestination(dir, run, options);

  if (!options.format) {
    await rewriteReports(dir, run, language);
    console.error(printable(`Wrote ${join(dir, FILES.page)} and ${join(dir, FILES.workbook)}.`));
  }
  const content = await contentOf(run, format, language, out === undefined);
  if (out !== undefined) await replaceFile(out, content);
  else for await (const piece of content) await print(piece.toString());

  const failures = failedGates(run.summary, options);
  for (const failure of failures) console.error(printable(failure));
  if (failures.length > 0) process.exitCode = EXIT.found;
});

function checkDestination(dir: string, run: StoredRun, { format, out }: Options): void {
  if (out === undefined) {
    if (format !== "xlsx") return;
    throw new RubricError("A workbook is written to a file. Add --out report.xlsx.");
  }
  if (out === "") throw new RubricError("--out needs the name of a file.");
  if (!format) throw new RubricError(`Say which form to write to ${out}: add --format ${FORMATS.join("|")}.`);
  if (!existsSync(dirname(out)))
    throw new RubricError(`Could not write ${out}: there is no folder ${dirname(out)}.`);
  if (!existsSync(out)) return;
  if (statSync(out).isDirectory())
    throw new RubricError(`${out} is a folder. Give --out the name of a file.`);
  const isOut = (path: string): boolean => existsSync(path) && realpathSync(path) === realpathSync(out);
  const own = { html: FILES.page, xlsx: FILES.workbook }[format as string];
  if (Object.values(FILES).some((name) => name !== own && isOut(join(dir, name)))) {
    throw new RubricError(`${out} is part of the run itself. Give --out another name.`);
  }
  if (run.manifest.logs.some(isOut)) {
    throw new RubricError(`${out} is the log that was graded. Give --out another name.`);
  }
}

async function contentOf(
  run: StoredRun,
  format: Format,
  language: Language,
  toScreen: boolean,
): Promise<Content> {
  switch (format) {
    case "html":
      return renderHtml(await pageDataOf(run, language));
    case "xlsx":
      return [await renderWorkbook(await pageDataOf(run, language))];
    case "csv":
      return renderCsv(run.rows(), {
        report: run.summary,
        language,
        split: createSplitter(run.manifest.output),
      });
    default:
      return [
        renderReport(
          run.summary,
          format,
          toScreen ? screen(language) : { language, width: 100, color: false },
        ),
      ];
  }
}
