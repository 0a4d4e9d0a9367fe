import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Command } from "commander";
import { type RunOptions, runLogs } from "../../../analysis/run.ts";
import { toJsonLines } from "../../../engine/status-tables.ts";
import type { Batch } from "../../../grading/batch.ts";
import { RubricError } from "../../../messages/error.ts";
import { openProject, type Project, type ProjectOptions, showDiagnostics } from "../../../project/project.ts";
import { renderReport, SUMMARY_FORMATS, type SummaryFormat } from "../../../report/formats.ts";
import type { RunWriter } from "../../../report/run-folder/begin.ts";
import { isIncomplete } from "../../../services/judge/usage.ts";
import { printable } from "../../../text/printable.ts";
import { EXIT } from "../exit.ts";
import { addGateOptions, failedGates, type GateOptions } from "../gates.ts";
import {
  configOption,
  countOf,
  encodingOption,
  formatOption,
  sampleOption,
  sheetOption,
  toolsOption,
} from "../options.ts";
import { print, screen, warn } from "../output.ts";
import { showProgress } from "../progress.ts";

interface Options
  extends ProjectOptions,
    GateOptions,
    Pick<RunOptions, "dryRun" | "sample" | "sheet" | "encoding" | "by" | "threads"> {
  format: SummaryFormat | "jsonl";
  out?: string;
  labels?: string[];
}

const repeated = (value: string, before: string[] = []): string[] => [...before, value];

export const command = addGateOptions(
  new Command("run")
    .description("grade logs by a rule file")
    .argument("<rules>", "a rule file")
    .argument("<logs...>", "log files; - is standard input")
    .option("--out <folder>", "keep the run there, with its reports")
    .option("--dry-run", "ask no model; run every check and use cached answers")
    .addOption(sampleOption())
    .addOption(formatOption([...SUMMARY_FORMATS, "jsonl"]))
    .option("--by <column>", "break the figures down by a column (may be repeated)", repeated)
    .option("--labels <file>", "people's decisions, to stand in for the judge's (may be repeated)", repeated)
    .option(
      "--threads <number>",
      "how many threads grade (default: one a core, up to 4)",
      countOf("threads", 64),
    )
    .addOption(configOption())
    .addOption(toolsOption())
    .addOption(sheetOption())
    .addOption(encodingOption()),
).action(async (rules: string, logs: string[], options: Options) => {
  // With memory to spare, V8 lets garbage grow to four times the live heap, on each thread.
  setFlagsFromString("--heap-growing-percent=50");
  const { format, out } = options;
  const project = openProject(rules, options);
  for (const warning of showDiagnostics(project)) console.error(`${warning}\n`);
  const labels =
    options.labels &&
    (await (
      await import("../../../store/labels/apply.ts")
    ).readLabels(options.labels, project.ruleset.rules));
  const writer = out === undefined ? undefined : await beginWriting(out, project, logs, options);

  const withLines = writer !== undefined || format === "jsonl";
  const progress = showProgress();
  async function onBatch({ rows, jsonl }: Batch): Promise<void> {
    progress.add(rows.length);
    if (!withLines) return;
    const lines = jsonl ?? toJsonLines(rows);
    await writer?.add(rows, lines);
    if (format === "jsonl") await print(lines);
  }
  const report = await runLogs(project, logs, { ...options, labels, warn, withLines, onBatch }).finally(
    progress.stop,
  );
  if (report.rows + report.read.unreadable === 0) throw new RubricError("There are no rows to grade.");
  await writer?.finish(report);

  if (format !== "jsonl") await print(renderReport(report, format, screen(project.settings.language)));
  if (format !== "text" && report.dryRun && report.estimate) {
    const why = report.dryRun === "asked" ? "" : ", as the settings name no judge";
    warn(
      `This was a dry run${why}. Judging would take ${report.estimate.calls} calls and about ${report.estimate.tokens} tokens.`,
    );
  }
  if (out !== undefined) console.error(printable(`Report: ${join(out, "report.html")}`));
  const failures = failedGates(report, options);
  for (const failure of failures) console.error(printable(failure));
  if (failures.length > 0) process.exitCode = EXIT.found;
  else if (report.read.unreadable > 0 || (report.judge && isIncomplete(report.judge)))
    process.exitCode = EXIT.incomplete;
});

async function beginWriting(
  out: string,
  project: Project,
  logs: string[],
  { by = [], sample }: Options,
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
    sampled: sample !== undefined,
  });
  process.on("exit", () => writer.abandon());
  return writer;
}
