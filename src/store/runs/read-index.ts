import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Row } from "../../model/row.ts";
import { LONGEST_HISTORY } from "../../model/ruleset.ts";
import type { Verdict } from "../../model/verdict.ts";
import { linePairs, parseLine, readSpan } from "./lines.ts";
import { FILES } from "./manifest.ts";
import type { StoredRun } from "./open.ts";
import { contentHash, type IndexBatch, IndexBuilder, ROWS_PER_BATCH } from "./row-index.ts";
import { createResultReader, keepsHistory } from "./row-result.ts";

/** The run's index. Where it is absent, as in format 1, or does not fit the rows, it is worked out from them. */
export function indexOf(run: StoredRun): Iterable<IndexBatch> | AsyncIterable<IndexBatch> {
  return storedIndex(run) ?? buildIndex(run);
}

export function storedIndex({ dir, summary }: StoredRun): IndexBatch[] | undefined {
  try {
    const lines = readFileSync(join(dir, FILES.index), "utf8").split("\n").slice(0, -1);
    const batches: IndexBatch[] = lines.map((line) => JSON.parse(line));
    let [count, rowBytes, verdictBytes] = [0, 0, 0];
    for (const { rows } of batches) {
      count += rows.length;
      for (const row of rows) [rowBytes, verdictBytes] = [rowBytes + row[5] + 1, verdictBytes + row[6] + 1];
    }
    const rowsPath = join(dir, FILES.rows);
    const first = batches[0]?.rows[0];
    const fits =
      count === summary.rows &&
      rowBytes === statSync(rowsPath).size &&
      verdictBytes === statSync(join(dir, FILES.verdicts)).size &&
      (!first || first[0] === contentHash(readSpan<Row>(rowsPath, { start: 0, length: first[5] })));
    return fits ? batches : undefined;
  } catch {
    return undefined;
  }
}

export async function* buildIndex(run: StoredRun): AsyncGenerator<IndexBatch> {
  const { dir, ruleset, summary } = run;
  const [rowsPath, verdictsPath] = [join(dir, FILES.rows), join(dir, FILES.verdicts)];
  const resultOf = createResultReader(ruleset);
  const all = Array.from({ length: summary.tools ? summary.rows : 0 }, (_, index) => index);
  const depth = keepsHistory(ruleset) ? LONGEST_HISTORY : 0;
  const turns = summary.tools ? (await run.turnsAt(all, depth))[Symbol.iterator]() : undefined;
  const builder = new IndexBuilder();
  for await (const pairs of linePairs(dir, summary.rows)) {
    for (const [rowLine, verdictLine] of pairs) {
      const result = resultOf(parseLine<Verdict>(verdictLine, verdictsPath), turns?.next().value?.[1].turn);
      builder.add(parseLine(rowLine, rowsPath), result, rowLine.length, verdictLine.length);
    }
    if (builder.size >= ROWS_PER_BATCH) yield builder.take();
  }
  if (builder.size > 0) yield builder.take();
}
