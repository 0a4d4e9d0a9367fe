import { join } from "node:path";
import { Command, Option } from "commander";
import { type RunOptions, runLogs } from "../../../analysis/run.ts";
import { toJsonLines } from "../../../engine/status-tables.ts";
import { commandErrors } from "../../../messages/cli/errors.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { notices } from "../../../messages/cli/notices.ts";
import { RubricError } from "../../../messages/error.ts";
import { general } from "../../../messages/general.ts";
import type { Report } from "../../../model/report.ts";
import type { GradedRow } from "../../../model/split-turn.ts";
import { openProject, type Project, type ProjectOptions, showDiagnostics } from "../../../project/project.ts";
import { renderReport, SUMMARY_FORMATS, type SummaryFormat } from "../../../report/formats.ts";
import type { RunWriter } from "../../../report/run-folder/begin.ts";
import { isIncomplete } from "../../../services/judge/usage.ts";
import { Waivers } from "../../../store/waivers/waivers.ts";
import { nearest } from "../../../text/nearest.ts";
import { masked } from "../../../text/privacy/mask.ts";
import { EXIT } from "../exit.ts";
import { filesArgument } from "../files-argument.ts";
import { addGateOptions, failedGates, type GateOptions, hasGates } from "../gates.ts";
import { keepHeapSmall } from "../heap.ts";
import { addMeasurements } from "../measurements.ts";
import {
  configOption,
  encodingOption,
  formatOption,
  maskOption,
  repeated,
  sampleOption,
  sheetOption,
  toolsOption,
} from "../options.ts";
import { print, printWhileRead, ReaderLeft, screen, tell, warn } from "../output.ts";
import { showProgress } from "../progress.ts";

interface Options
  extends ProjectOptions,
    GateOptions,
    Pick<RunOptions, "dryRun" | "sample" | "sheet" | "encoding" | "by"> {
  format: SummaryFormat | "jsonl";
  out?: string;
  mask?: boolean;
  labels?: string[];
  waivers?: string[];
}

export const command = (help: Help): Command =>
  addGateOptions(
    help,
    new Command("run")
      .description(help.run.about)
      .argument("<rules>", help.ruleFile)
      .addArgument(filesArgument("<logs...>", help.logs))
      .option("--out <folder>", help.run.out)
      .option("--dry-run", help.run.dryRun)
      .addOption(sampleOption(help))
      .addOption(formatOption(help, [...SUMMARY_FORMATS, "jsonl"]))
      .option("--by <column>", help.run.by, repeated)
      .option("--labels <file>", help.run.labels, repeated)
      .option("--waivers <file>", help.waivers, repeated)
      .addOption(maskOption(help))
      // Released scripts may pass it. Copying rows between threads cost nearly all that the threads saved.
      .addOption(new Option("--threads <number>").hideHelp())
      .addOption(configOption(help))
      .addOption(toolsOption(help))
      .addOption(sheetOption(help))
      .addOption(encodingOption(help)),
  ).action(gradeLogs);

async function gradeLogs(rules: string, logs: string[], options: Options): Promise<void> {
  keepHeapSmall();
  const { format, out, mask } = options;
  const project = openProject(rules, options);
  for (const warning of showDiagnostics(project)) console.error(`${warning}\n`);
  const labels =
    options.labels &&
    (await (await import("../../../store/labels/apply.ts")).readLabels(options.labels, project.ruleset));
  const waivers =
    options.waivers &&
    (await Waivers.read(options.waivers, project.ruleset.rules, project.settings.timezone));
  const writer = out === undefined ? undefined : await beginWriting(out, project, logs, options);

  const withLines = writer !== undefined || format === "jsonl";
  const onlyPrints = writer === undefined && !hasGates(options);
  const progress = showProgress();
  async function onBatch(rows: GradedRow[]): Promise<void> {
    progress.add(rows.length);
    if (!withLines) return;
    const lines = toJsonLines(rows);
    await writer?.add(rows, lines);
    if (format !== "jsonl") return;
    const shown = mask ? toJsonLines(rows.map(({ verdict }) => masked({ verdict }))) : lines;
    if (!(await printWhileRead(shown)) && onlyPrints) throw new ReaderLeft();
  }
  const report = await runLogs(project, logs, {
    ...options,
    sampleWhole: options.minCleanConversations !== undefined,
    keepOthers: writer !== undefined,
    withoutClusters: format === "jsonl" && onlyPrints,
    labels,
    waivers,
    warn,
    onBatch,
  }).finally(progress.stop);
  if (report.rows + report.read.unreadable === 0) throw new RubricError(commandErrors.noRows());
  checkBreakdowns(report);
  await addMeasurements(report, project, labels);
  await writer?.finish(report);

  if (format !== "jsonl")
    await print(renderReport(mask ? masked(report) : report, format, screen(project.settings.language)));
  if (format !== "text" && report.dryRun && report.estimate) {
    warn(notices.dryRun({ noJudge: report.dryRun === "no_judge", ...report.estimate }));
  }
  if (out !== undefined) tell(notices.report({ path: join(out, "report.html") }));
  const failures = failedGates(report, options);
  for (const failure of failures) tell(failure);
  if (failures.length > 0) process.exitCode = EXIT.found;
  else if (report.read.unreadable > 0 || (report.judge && isIncomplete(report.judge)))
    process.exitCode = EXIT.incomplete;
}

/** Any row of a JSON log may bring a new column, so this is known only at the end. */
function checkBreakdowns({ breakdowns, read: { headers }, rows }: Report): void {
  for (const breakdown of breakdowns) {
    if (breakdown.by !== "column" || rows === 0) continue;
    const { column, groups } = breakdown;
    if (headers.includes(column) || groups.some(({ value }) => value !== null)) continue;
    const meant = nearest(column, headers);
    const hint = meant
      ? general.didYouMean({ meant })
      : commandErrors.columnsAre({ headers: headers.slice(0, 40) });
    throw new RubricError(general.sentences({ parts: [commandErrors.absentGroup({ column }), hint] }));
  }
}

async function beginWriting(
  out: string,
  project: Project,
  logs: string[],
  { by = [], sample, mask }: Options,
): Promise<RunWriter> {
  const { judge, language, output } = project.settings;
  const { beginRun } = await import("../../../report/run-folder/begin.ts");
  const writer = await beginRun(out, {
    ruleset: project.ruleset,
    files: project.texts,
    logs,
    judge: judge ? { baseUrl: judge.base_url, model: judge.model } : null,
    language,
    output,
    by,
    masked: mask || undefined,
    sampled: sample !== undefined,
  });
  process.on("exit", () => writer.abandon());
  return writer;
}
