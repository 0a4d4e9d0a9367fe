import { join } from "node:path";
import { withOwnHistory } from "../../ingest/conversations.ts";
import { createSplitter } from "../../ingest/split/split.ts";
import { linkTurns, NO_TURN } from "../../ingest/turn-order.ts";
import { EARLIER_TURNS_SHOWN } from "../../model/report.ts";
import type { Row } from "../../model/row.ts";
import type { GradedRow, SplitRow, SplitTurn } from "../../model/split-turn.ts";
import type { Verdict } from "../../model/verdict.ts";
import { eachLine, parseLine, placeIn, readSpan, type Span } from "./lines.ts";
import { FILES, type Manifest } from "./manifest.ts";
import type { VerdictUpgrade } from "./upgrade.ts";

interface Located extends Span {
  time: number | undefined;
  /** In its conversation, from 1. */
  position: number;
  previous?: Located;
  last: boolean;
}

const PARENT_KEY = Buffer.from('"parentId":');

interface Wanted {
  verdictSpan: Span;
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
  { depth = EARLIER_TURNS_SHOWN, upgrade }: { depth?: number; upgrade?: VerdictUpgrade } = {},
): Promise<Iterable<[index: number, row: GradedRow]>> {
  const [rowsPath, verdictsPath] = [join(dir, FILES.rows), join(dir, FILES.verdicts)];
  const asked = new Set(indexes);
  const wanted = new Map<number, Wanted>();
  const conversations = new Map<string | null, Located[]>();

  await eachLine(verdictsPath, (line, index, verdictSpan) => {
    if (!asked.has(index)) return;
    const { sessionId } = parseLine<Verdict>(line, `${verdictsPath}:${index + 1}`);
    wanted.set(index, { verdictSpan });
    if (sessionId !== null) conversations.set(sessionId, []);
  });
  let hasParents = false;
  await eachLine(rowsPath, (line, index, { start, length }) => {
    const row = wanted.get(index);
    if (!row && conversations.size === 0) return;
    const { sessionId, time } = placeIn(line, rowsPath);
    const located = { start, length, time, position: 1, last: true };
    hasParents ||= line.includes(PARENT_KEY);
    conversations.get(sessionId)?.push(located);
    if (row) row.rowSpan = located;
  });
  for (const turns of conversations.values()) {
    const rowAt = (index: number): Row => readSpan(rowsPath, turns[index] as Located);
    const times = turns.map(({ time }) => time ?? Number.NaN);
    for (const [index, previous] of linkTurns({ times, hasParents, rowAt })) {
      const [turn, before] = [turns[index], previous === NO_TURN ? undefined : turns[previous]];
      if (!turn || !before) continue;
      Object.assign(turn, { previous: before, position: before.position + 1 });
      before.last = false;
    }
  }

  const split = createSplitter(output);
  const splitRow = (row: Row): SplitRow => ({ row, output: split(row) });

  function turnAt(span: Located): SplitTurn {
    // Format 1 gave a sampled row its position alone.
    const { position: sampledAt, ...row } = readSpan<Row & { position?: number }>(rowsPath, span);
    if (sampledAt) row.excerpt = { position: sampledAt, last: null };
    const earlier = row.excerpt ? [] : turnsBefore(span, depth).map((each) => readSpan<Row>(rowsPath, each));
    const turn = withOwnHistory({ row, earlier, position: span.position, last: span.last }, depth);
    return { ...turn, ...splitRow(row), earlier: turn.earlier.map(splitRow) };
  }

  function* read(): Generator<[number, GradedRow]> {
    for (const index of indexes) {
      const { verdictSpan, rowSpan } = wanted.get(index) ?? {};
      if (!verdictSpan || !rowSpan) continue;
      const turn = turnAt(rowSpan);
      const verdict = readSpan<Verdict>(verdictsPath, verdictSpan);
      upgrade?.(verdict, turn.row);
      yield [index, { turn, verdict }];
    }
  }
  return read();
}

/** Oldest first. */
function turnsBefore({ previous }: Located, depth: number): Located[] {
  const turns: Located[] = [];
  for (let turn = previous; turn && turns.length < depth; turn = turn.previous) turns.unshift(turn);
  return turns;
}
