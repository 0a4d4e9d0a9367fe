import { join } from "node:path";
import { runFolders } from "../../messages/store/runs.ts";
import type { Report } from "../../model/report.ts";
import type { Row } from "../../model/row.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import type { GradedRow } from "../../model/split-turn.ts";
import type { Verdict } from "../../model/verdict.ts";
import { gatherRows } from "./gather.ts";
import { lineBatches, parseLine } from "./lines.ts";
import { damaged, FILES, type Manifest, readManifest, readStored } from "./manifest.ts";
import { upgradeFormat1, type VerdictUpgrade } from "./upgrade.ts";

export interface StoredRow {
  row: Row;
  verdict: Verdict;
}

export interface StoredRun {
  dir: string;
  manifest: Manifest;
  ruleset: Ruleset;
  summary: Report;
  /** Every row, in the log's order. Each call starts again from the first. */
  rows(): AsyncGenerator<StoredRow>;
  /** The rows at these places in `rows()`, from 0, split and with their last earlier turns. */
  turnsAt(indexes: number[]): Promise<Iterable<[index: number, row: GradedRow]>>;
}

export function openRun(dir: string): StoredRun {
  const manifest = readManifest(dir);
  const ruleset = readStored<Ruleset | null>(dir, FILES.ruleset);
  const summary = readStored<Report | null>(dir, FILES.summary);
  if (!Array.isArray(ruleset?.rules)) throw damaged(join(dir, FILES.ruleset), runFolders.noRules());
  if (!summary?.outcomes || !summary.clusters || !summary.rules) {
    throw damaged(join(dir, FILES.summary), runFolders.notASummary());
  }
  const upgrade = manifest.format === 1 ? upgradeFormat1(ruleset, summary) : undefined;
  return {
    dir,
    manifest,
    ruleset,
    summary,
    rows: () => storedRows(dir, summary.rows, upgrade),
    turnsAt: (indexes) => gatherRows(dir, manifest.output, indexes, upgrade),
  };
}

async function* storedRows(
  dir: string,
  expected: number,
  upgrade?: VerdictUpgrade,
): AsyncGenerator<StoredRow> {
  const [rowsPath, verdictsPath] = [join(dir, FILES.rows), join(dir, FILES.verdicts)];
  const verdicts = records<Verdict>(verdictsPath);
  let count = 0;
  try {
    for await (const row of records<Row>(rowsPath)) {
      count++;
      const { value: verdict } = await verdicts.next();
      if (!verdict || verdict.rowId !== row?.rowId) {
        throw damaged(`${verdictsPath}:${count}`, runFolders.outOfStep());
      }
      upgrade?.(verdict, row);
      yield { row, verdict };
    }
  } finally {
    await verdicts.return();
  }
  if (count !== expected) throw damaged(rowsPath, runFolders.rowCount({ count, expected }));
}

async function* records<Content>(path: string): AsyncGenerator<Content, void> {
  let number = 0;
  for await (const lines of lineBatches(path)) {
    for (const line of lines) yield parseLine<Content>(line, `${path}:${++number}`);
  }
}
