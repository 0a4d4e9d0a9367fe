import { join } from "node:path";
import { runFolders } from "../../messages/store/runs.ts";
import type { Report } from "../../model/report.ts";
import type { Row } from "../../model/row.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import type { GradedRow } from "../../model/split-turn.ts";
import type { Verdict } from "../../model/verdict.ts";
import { gatherRows } from "./gather.ts";
import { linePairs, parseLine, readSpan, type Span } from "./lines.ts";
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
  /** The rows at these places in `rows()`, from 0, split and with up to `depth` earlier turns. */
  turnsAt(indexes: number[], depth?: number): Promise<Iterable<[index: number, row: GradedRow]>>;
  /** The rows for a page: these, and the rest of the conversations of the first of them. */
  pageRowsAt(indexes: number[]): ReturnType<StoredRun["turnsAt"]>;
  /** One row, by where its two lines lie. */
  rowAt(row: Span, verdict: Span): StoredRow;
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
    turnsAt: (indexes, depth) => gatherRows(dir, manifest.output, indexes, { depth, upgrade }),
    pageRowsAt: (indexes) => gatherRows(dir, manifest.output, indexes, { upgrade, withConversations: true }),
    rowAt(rowSpan, verdictSpan) {
      const row = readSpan<Row>(join(dir, FILES.rows), rowSpan);
      const verdict = readSpan<Verdict>(join(dir, FILES.verdicts), verdictSpan);
      upgrade?.(verdict, row);
      return { row, verdict };
    },
  };
}

async function* storedRows(
  dir: string,
  expected: number,
  upgrade?: VerdictUpgrade,
): AsyncGenerator<StoredRow> {
  const [rowsPath, verdictsPath] = [join(dir, FILES.rows), join(dir, FILES.verdicts)];
  let number = 0;
  for await (const pairs of linePairs(dir, expected)) {
    for (const [rowLine, verdictLine] of pairs) {
      const row = parseLine<Row | null>(rowLine, `${rowsPath}:${++number}`);
      const verdict = parseLine<Verdict | null>(verdictLine, `${verdictsPath}:${number}`);
      if (!row || verdict?.rowId !== row.rowId)
        throw damaged(`${verdictsPath}:${number}`, runFolders.outOfStep());
      upgrade?.(verdict, row);
      yield { row, verdict };
    }
  }
}
