import { join } from "node:path";
import { Readable } from "node:stream";
import { Command, Option } from "commander";
import { addCleanConversations } from "../../../analysis/clean-conversations.ts";
import { createSplitter } from "../../../ingest/split/split.ts";
import { commandErrors } from "../../../messages/cli/errors.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { notices } from "../../../messages/cli/notices.ts";
import { RubricError } from "../../../messages/error.ts";
import type { Language } from "../../../model/language.ts";
import { renderCsv } from "../../../report/csv.ts";
import { renderReport, SUMMARY_FORMATS } from "../../../report/formats.ts";
import { renderHtml } from "../../../report/html.ts";
import { type Content, pageDataOf, rewriteReports } from "../../../report/run-folder/rewrite.ts";
import { renderWorkbook } from "../../../report/workbook.ts";
import { FILES } from "../../../store/runs/manifest.ts";
import { openRun, type StoredRun } from "../../../store/runs/open.ts";
import { masked } from "../../../text/privacy/mask.ts";
import { checkDestination, deliver } from "../destination.ts";
import { EXIT } from "../exit.ts";
import { addGateOptions, failedGates, type GateOptions } from "../gates.ts";
import { languageOfRun } from "../language.ts";
import { languageOption, maskOption } from "../options.ts";
import { screen, tell } from "../output.ts";

const FORMATS = [...SUMMARY_FORMATS, "html", "xlsx", "csv"] as const;

type Format = (typeof FORMATS)[number];

interface Options extends GateOptions {
  format?: Format;
  out?: string;
  mask?: boolean;
  language?: Language;
}

export const command = (help: Help): Command =>
  addGateOptions(
    help,
    new Command("report")
      .description(help.report.about)
      .argument("<run>", help.runFolder)
      .addOption(new Option("--format <format>", help.report.format).choices(FORMATS))
      .option("--out <file>", help.report.out)
      .addOption(maskOption(help))
      .addOption(languageOption(help.report.language)),
  ).action(writeReport);

async function writeReport(dir: string, options: Options): Promise<void> {
  const { format = "text", out } = options;
  const run = openRun(dir);
  const language = options.language ?? languageOfRun(run);
  checkOptions(dir, options);
  await addCleanConversations(run);

  if (!options.format) {
    await rewriteReports(dir, run, language, options.mask);
    tell(notices.wroteReports({ page: join(dir, FILES.page), workbook: join(dir, FILES.workbook) }));
  }
  await deliver(await contentOf(run, format, language, options), out, format === "csv");

  const failures = failedGates(run.summary, options);
  for (const failure of failures) tell(failure);
  if (failures.length > 0) process.exitCode = EXIT.found;
}

function checkOptions(dir: string, { format, out }: Options): void {
  if (out === undefined && format === "xlsx") throw new RubricError(commandErrors.workbookNeedsFile());
  if (out && !format) throw new RubricError(commandErrors.whichForm({ out, formats: FORMATS }));
  checkDestination(out, [dir], { html: FILES.page, xlsx: FILES.workbook }[format as string]);
}

async function contentOf(
  run: StoredRun,
  format: Format,
  language: Language,
  { out, mask }: Options,
): Promise<Content> {
  const report = mask ? masked(run.summary) : run.summary;
  switch (format) {
    case "html":
      return renderHtml(await pageDataOf(run, language, mask));
    case "xlsx":
      return [await renderWorkbook(await pageDataOf(run, language, mask))];
    case "csv":
      return renderCsv(mask ? Readable.from(run.rows()).map((each) => masked(each)) : run.rows(), {
        report,
        language,
        split: createSplitter(run.manifest.output),
      });
    default:
      return [
        renderReport(
          report,
          format,
          out === undefined ? screen(language) : { language, width: 100, color: false },
        ),
      ];
  }
}
