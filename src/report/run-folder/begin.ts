import { closeSync, openSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { toJsonLines } from "../../engine/status-tables.ts";
import { RubricError } from "../../messages/error.ts";
import { runFolders } from "../../messages/store/runs.ts";
import { systemProblem } from "../../messages/system.ts";
import type { Report } from "../../model/report.ts";
import type { Row } from "../../model/row.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import type { GradedRow, SplitTurn } from "../../model/split-turn.ts";
import { packageVersion } from "../../package.ts";
import { LABELS_HEADER } from "../../store/labels/format.ts";
import { gatherRows } from "../../store/runs/gather.ts";
import { rowLine } from "../../store/runs/lines.ts";
import { FILES, hashOfFile, type Manifest, RUN_FORMAT } from "../../store/runs/manifest.ts";
import { draftFor } from "../../store/runs/replace.ts";
import { IndexBuilder, ROWS_PER_BATCH } from "../../store/runs/row-index.ts";
import { createResultReader } from "../../store/runs/row-result.ts";
import { masked } from "../../text/privacy/mask.ts";
import { renderHtml } from "../html.ts";
import { buildPageData } from "../page-data.ts";
import { createPicker } from "../picker.ts";
import { reviewLines } from "../review.ts";
import { renderWorkbook } from "../workbook.ts";

export interface RunStart extends Pick<Manifest, "logs" | "judge" | "language" | "output" | "masked"> {
  ruleset: Ruleset;
  /** The text of each file that the ruleset was made from. */
  files: Record<string, string>;
  /** The `--by` columns. */
  by: string[];
  /** Only some of the log's rows will be added. */
  sampled?: boolean;
}

export interface RunWriter {
  /** In the log's order. `jsonl` is their verdicts, where they have been written out already. */
  add(batch: GradedRow[], jsonl?: string): Promise<void>;
  /** Writes the reports and puts the folder in place. */
  finish(report: Report): Promise<void>;
  /** Leaves everything as it was before the run. It does nothing after `finish`. */
  abandon(): void;
}

/** Refuses at once a folder that may not be replaced. Nothing appears under `dir` before `finish`. */
export async function beginRun(dir: string, start: RunStart): Promise<RunWriter> {
  const { ruleset, language, output } = start;
  const draft = await writing(dir, () => draftFor(dir));
  const path = (name: string): string => join(draft.path, name);
  const store = (name: string, content: unknown): void =>
    writeFileSync(path(name), `${JSON.stringify(content, null, 2)}\n`);
  const picker = createPicker(start.by);

  const index = new IndexBuilder();
  const resultOf = createResultReader(ruleset);
  const open = new Map<string, number>();
  function append(name: string, text: string): void {
    const file = open.get(name) ?? openSync(path(name), "w");
    open.set(name, file);
    writeFileSync(file, text);
  }
  const appendIndex = (): void => append(FILES.index, `${JSON.stringify(index.take())}\n`);
  function closeAll(): void {
    for (const file of open.values()) closeSync(file);
    open.clear();
  }

  await writing(dir, async () => {
    store(FILES.ruleset, ruleset);
    store(FILES.ruleFiles, start.files);
    append(FILES.rows, "");
    append(FILES.verdicts, "");
    append(FILES.review, LABELS_HEADER);
  });

  return {
    add: (batch, jsonl = toJsonLines(batch)) =>
      writing(dir, async () => {
        const verdictLines = jsonl.split("\n");
        let rowLines = "";
        for (const [at, { turn, verdict }] of batch.entries()) {
          const line = rowLine(start.sampled ? withHistory(turn) : turn.row);
          rowLines += line;
          picker.add(turn.row, verdict);
          const result = resultOf(verdict, turn);
          index.add(turn.row, result, Buffer.byteLength(line) - 1, Buffer.byteLength(verdictLines[at] ?? ""));
          if (index.size === ROWS_PER_BATCH) appendIndex();
        }
        append(FILES.rows, rowLines);
        append(FILES.verdicts, jsonl);
        append(FILES.review, batch.map((graded) => reviewLines(graded, ruleset)).join(""));
      }),
    finish: (report) =>
      writing(dir, async () => {
        appendIndex();
        closeAll();
        const manifest: Manifest = {
          format: RUN_FORMAT,
          rubric: packageVersion(),
          time: new Date().toISOString(),
          ruleset: report.ruleset,
          logs: start.logs,
          judge: start.judge && { baseUrl: withoutSecrets(start.judge.baseUrl), model: start.judge.model },
          language,
          output,
          masked: start.masked,
          reviewHash: await hashOfFile(path(FILES.review)),
        };
        store(FILES.manifest, manifest);
        store(FILES.summary, report);
        const rows = await gatherRows(draft.path, output, picker.picked(), { withConversations: true });
        const shown = buildPageData({ report, ruleset, language }, rows);
        const data = start.masked ? masked(shown) : shown;
        await writeFile(path(FILES.page), renderHtml(data));
        writeFileSync(path(FILES.workbook), await renderWorkbook(data));
        await draft.publish();
      }),
    abandon() {
      closeAll();
      draft.discard();
    },
  };
}

/** A full disk or a folder without permission is the user's to put right. */
export async function writing<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new RubricError(runFolders.couldNotWrite({ path, why: systemProblem(error) }));
  }
}

/** A sampled row's neighbours are not in the folder, so it brings the earlier turns that it was graded with. */
function withHistory({ row, earlier, position, last }: SplitTurn): Row {
  const before = earlier.map(({ row: { before: _before, ...turn } }) => turn);
  return { ...row, before, excerpt: { position, last } };
}

/** Some gateways take a key in the address itself. */
function withoutSecrets(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname;
}
