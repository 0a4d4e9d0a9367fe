import { join } from "node:path";
import { createSplitter } from "../../ingest/split/split.ts";
import { EARLIER_TURNS_SHOWN } from "../../model/report.ts";
import type { Row } from "../../model/row.ts";
import type { GradedRow, SplitRow, SplitTurn } from "../../model/split-turn.ts";
import type { Verdict } from "../../model/verdict.ts";
import { eachLine, type KeptRow, parseLine, placeIn, readSpan, type Span } from "./lines.ts";
import { FILES, type Manifest } from "./manifest.ts";
import type { VerdictUpgrade } from "./upgrade.ts";

interface Located extends Span {
  time: number | undefined;
  /** In its conversation, from 0. */
  place: number;
}

interface Wanted {
  verdictSpan: Span;
  sessionId: string | null;
  rowSpan?: Located;
}

/**
 * Some of a stored run's rows, by their places in it, each with its last earlier turns. Two quick passes
 * find where they lie; each is read only when it is asked for, so the caller can stop when it has enough.
 */
export async function gatherRows(
  dir: string,
  output: Manifest["output"],
  indexes: number[],
  upgrade?: VerdictUpgrade,
): Promise<Iterable<[index: number, row: GradedRow]>> {
  const [rowsPath, verdictsPath] = [join(dir, FILES.rows), join(dir, FILES.verdicts)];
  const asked = new Set(indexes);
  const wanted = new Map<number, Wanted>();
  const conversations = new Map<string | null, Located[]>();

  await eachLine(verdictsPath, (line, index, verdictSpan) => {
    if (!asked.has(index)) return;
    const { sessionId } = parseLine<Verdict>(line, `${verdictsPath}:${index + 1}`);
    wanted.set(index, { verdictSpan, sessionId });
    if (sessionId !== null) conversations.set(sessionId, []);
  });
  await eachLine(rowsPath, (line, index, { start, length }) => {
    const row = wanted.get(index);
    if (!row && conversations.size === 0) return;
    const { sessionId, time } = placeIn(line, rowsPath);
    const located = { start, length, time, place: 0 };
    conversations.get(sessionId)?.push(located);
    if (row) row.rowSpan = located;
  });
  for (const turns of conversations.values()) {
    if (turns.every((turn) => turn.time !== undefined)) turns.sort((a, b) => (a.time ?? 0) - (b.time ?? 0));
    for (const [place, turn] of turns.entries()) turn.place = place;
  }

  const split = createSplitter(output);
  const splitRow = (row: Row): SplitRow => ({ row, output: split(row) });

  function turnAt(span: Located, turns: Located[]): SplitTurn {
    const row = readSpan<KeptRow>(rowsPath, span);
    const { place } = span;
    // A sampled row brings its own history, as does a trace that repeats turns which have no rows.
    const repeated = row.position || (row.before?.length ?? 0) > place ? row.before : undefined;
    const earlier =
      repeated?.slice(-EARLIER_TURNS_SHOWN) ??
      turns
        .slice(Math.max(0, place - EARLIER_TURNS_SHOWN), place)
        .map((each) => readSpan<Row>(rowsPath, each));
    const position = row.position ?? (repeated?.length ?? place) + 1;
    return { ...splitRow(row), earlier: earlier.map(splitRow), position, last: place === turns.length - 1 };
  }

  function* read(): Generator<[number, GradedRow]> {
    for (const index of indexes) {
      const { verdictSpan, sessionId = null, rowSpan } = wanted.get(index) ?? {};
      if (!verdictSpan || !rowSpan) continue;
      const turn = turnAt(rowSpan, conversations.get(sessionId) ?? [rowSpan]);
      const verdict = readSpan<Verdict>(verdictsPath, verdictSpan);
      upgrade?.(verdict, turn.row);
      yield [index, { turn, verdict }];
    }
  }
  return read();
}
