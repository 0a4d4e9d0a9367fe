import { dirname } from "node:path";
import { Command, Option } from "commander";
import { type TrendResult, trendOf } from "../../../analysis/trend/trend.ts";
import { commandErrors } from "../../../messages/cli/errors.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { notices } from "../../../messages/cli/notices.ts";
import { RubricError } from "../../../messages/error.ts";
import { TREND_WORDS } from "../../../messages/report/trend.ts";
import { PERIOD_LENGTHS, type PeriodLength } from "../../../model/figures/trend.ts";
import type { Language } from "../../../model/language.ts";
import { findSettings } from "../../../project/settings/file.ts";
import { renderPage } from "../../../report/html.ts";
import type { Content } from "../../../report/run-folder/rewrite.ts";
import { trendOutline } from "../../../report/trend/outline.ts";
import { buildTrendPage } from "../../../report/trend/page-data.ts";
import { shiftText, titleOf } from "../../../report/trend/sentences.ts";
import { renderOutline } from "../../../report/versions/outline.ts";
import { readManifest } from "../../../store/runs/manifest.ts";
import { openRun } from "../../../store/runs/open.ts";
import { printable } from "../../../text/printable.ts";
import { masked } from "../../../text/privacy/mask.ts";
import { checkDestination, deliver } from "../destination.ts";
import { EXIT } from "../exit.ts";
import { filesArgument } from "../files-argument.ts";
import { languageOfRun, worded } from "../language.ts";
import { configOption, languageOption, maskOption } from "../options.ts";
import { screen, tell } from "../output.ts";

const FORMATS = ["text", "json", "markdown", "html"] as const;

type Format = (typeof FORMATS)[number];

interface Options {
  per: PeriodLength;
  format?: Format;
  out?: string;
  mask?: boolean;
  failOnRegression?: boolean;
  language?: Language;
  config?: string;
}

export const command = (help: Help): Command =>
  new Command("trend")
    .description(help.trend.about)
    .addArgument(filesArgument("<runs...>", help.trend.runs, { folders: true }))
    .addOption(new Option("--per <period>", help.trend.per).choices(PERIOD_LENGTHS).default("week"))
    .addOption(new Option("--format <format>", help.trend.format).choices(FORMATS))
    .option("--out <file>", help.trend.out)
    .option("--fail-on-regression", help.trend.failOnRegression)
    .addOption(maskOption(help))
    .addOption(languageOption(help.report.language))
    .addOption(configOption(help))
    .action(showTrend);

async function showTrend(folders: string[], options: Options): Promise<void> {
  const { per, out } = options;
  const language = options.language ?? languageOfRun({ manifest: readManifest(folders.at(-1) ?? "") });
  checkDestination(out, folders);
  const { timezone } = findSettings(".", options.config).settings;
  const result = await trendOf(folders, { per, timezone, language });
  if (result.trend.periods.length === 0) throw new RubricError(commandErrors.noRows());

  const inFormat = (format: Format): Content => contentOf(result, format, language, options);
  const format = options.format ?? (out === undefined ? "text" : "html");
  await deliver(inFormat(format), out);
  if (out !== undefined) {
    await deliver(inFormat("text"), undefined);
    tell(notices.report({ path: out }));
  }
  for (const text of result.warnings) tell(notices.warning({ text }));
  if (!options.failOnRegression) return;
  for (const shift of result.trend.worsened) {
    console.error(printable(TREND_WORDS[language].gate(`${shift.start} ${shiftText(shift, language)}`)));
    process.exitCode = EXIT.found;
  }
}

function contentOf(
  result: TrendResult,
  format: Format,
  language: Language,
  { out = "", mask }: Options,
): Content {
  const { trend } = result;
  if (format === "html") {
    const { rows, ...data } = buildTrendPage(result, { language, folder: dirname(out), open: openRun });
    return renderPage("trend", titleOf(trend, language), data, { rows: mask ? masked(rows) : rows });
  }
  const warnings = result.warnings.map(worded);
  if (format === "json") return [`${JSON.stringify({ ...trend, warnings }, null, 2)}\n`];
  const terminal = screen(language);
  return [renderOutline(trendOutline(trend, warnings, language, terminal.width), format, terminal)];
}
