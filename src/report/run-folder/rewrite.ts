import { createWriteStream, existsSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { isDeepStrictEqual } from "node:util";
import { addCleanConversations } from "../../analysis/clean-conversations.ts";
import type { Measurement } from "../../model/figures/misses.ts";
import type { Language } from "../../model/language.ts";
import type { Report } from "../../model/report.ts";
import { LABELS_HEADER } from "../../store/labels/format.ts";
import { FILES, hashOfFile, readStored } from "../../store/runs/manifest.ts";
import { openRun, type StoredRun } from "../../store/runs/open.ts";
import { buildIndex, storedIndex } from "../../store/runs/read-index.ts";
import { masked } from "../../text/privacy/mask.ts";
import { renderHtml } from "../html.ts";
import { buildPageData, type PageData } from "../page-data.ts";
import { createPicker } from "../picker.ts";
import { awaitsReview, reviewLines } from "../review.ts";
import { renderWorkbook } from "../workbook.ts";
import { writing } from "./begin.ts";

export type Content = Iterable<string | Buffer> | AsyncIterable<string | Buffer>;

/** Writes a stored run's reports again. A `review.csv` that is there is left alone: it may be filled in. */
export async function rewriteReports(
  dir: string,
  run: StoredRun,
  language: Language,
  mask = false,
): Promise<void> {
  const manifest = { ...run.manifest, ...(mask && { masked: true }) };
  const data = await pageDataOf(run, language, manifest.masked);
  await replaceFile(join(dir, FILES.page), renderHtml(data));
  await replaceFile(join(dir, FILES.workbook), [await renderWorkbook(data)]);
  if (!storedIndex(run)) await replaceFile(join(dir, FILES.index), indexLines(run));

  const review = join(dir, FILES.review);
  if (!existsSync(review)) {
    await replaceFile(review, reviewOf(run));
    manifest.reviewHash = await hashOfFile(review);
  }
  if (isDeepStrictEqual(manifest, run.manifest)) return;
  await replaceFile(join(dir, FILES.manifest), [`${JSON.stringify(manifest, null, 2)}\n`]);
}

/** Puts measurements into a stored run's figures, and into its reports. Nothing else in the folder changes. */
export async function keepMeasurements(
  run: StoredRun,
  measurements: Map<string, Measurement>,
): Promise<void> {
  const stored = readStored<Report>(run.dir, FILES.summary);
  for (const rule of [...stored.rules, ...run.summary.rules])
    rule.measured = measurements.get(rule.id) ?? rule.measured;
  await replaceFile(join(run.dir, FILES.summary), [`${JSON.stringify(stored, null, 2)}\n`]);
  await rewriteReports(run.dir, run, run.manifest.language);
}

export async function pageDataOf(run: StoredRun, language: Language, mask = false): Promise<PageData> {
  await addCleanConversations(run);
  const { summary: report, ruleset } = run;
  const picker = createPicker(report.breakdowns.flatMap((each) => (each.by === "column" ? each.column : [])));
  for await (const { row, verdict } of run.rows()) picker.add(row, verdict);
  const data = buildPageData({ report, ruleset, language }, await run.pageRowsAt(picker.picked()));
  return mask ? masked(data) : data;
}

/** The file is either as it was or whole. A link is followed; a pipe or device is written to, not replaced. */
export async function replaceFile(path: string, content: Content): Promise<void> {
  await writing(path, async () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) return pipeline(content, createWriteStream(path));
    const target = existing ? realpathSync(path) : path;
    const unfinished = `${target}.${process.pid}.unfinished`;
    const discard = (): void => rmSync(unfinished, { force: true });
    process.once("exit", discard);
    try {
      await pipeline(content, createWriteStream(unfinished));
      renameSync(unfinished, target);
    } finally {
      process.off("exit", discard);
      discard();
    }
  });
}

async function* indexLines(run: StoredRun): AsyncGenerator<string> {
  for await (const batch of buildIndex(openRun(run.dir))) yield `${JSON.stringify(batch)}\n`;
}

async function* reviewOf(run: StoredRun): AsyncGenerator<string> {
  const awaiting: number[] = [];
  let index = 0;
  for await (const { verdict } of run.rows()) {
    if (awaitsReview(verdict)) awaiting.push(index);
    index++;
  }
  yield LABELS_HEADER;
  for (const [, graded] of await run.turnsAt(awaiting)) yield reviewLines(graded, run.ruleset);
}
