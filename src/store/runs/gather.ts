import { join } from "node:path";
import { withOwnHistory } from "../../ingest/conversations.ts";
import { NumberList } from "../../ingest/number-list.ts";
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
  /** Its place in the run. */
  index: number;
  time: number | undefined;
  /** In its conversation, from 1. */
  position: number;
  previous?: Located;
  last: boolean;
}

const PARENT_KEY = Buffer.from('"parentId":');

export interface GatherOptions {
  depth?: number;
  upgrade?: VerdictUpgrade;
  /** The first rows are followed by the other rows of their conversations, for a page to show those whole. */
  withConversations?: boolean;
}

const WHOLE_CONVERSATIONS = 100;
const MOST_FURTHER_ROWS = 1000;

/**
 * Some of a stored run's rows, by their places in it, each with its last earlier turns. Two quick passes
 * find where they lie; each is read only when it is asked for, so the caller can stop when it has enough.
 */
export async function gatherRows(
  dir: string,
  output: Manifest["output"],
  indexes: number[],
  { depth = EARLIER_TURNS_SHOWN, upgrade, withConversations }: GatherOptions = {},
): Promise<Iterable<[index: number, row: GradedRow]>> {
  const [rowsPath, verdictsPath] = [join(dir, FILES.rows), join(dir, FILES.verdicts)];
  const asked = new Set(indexes);
  const wanted = new Map<number, { located: Located; sessionId: string | null }>();
  const verdictEnds = new NumberList();
  const conversations = new Map<string | null, Located[]>();

  await eachLine(verdictsPath, (line, index, verdictSpan) => {
    verdictEnds.push(verdictSpan.start + verdictSpan.length + 1);
    if (!asked.has(index)) return;
    const { sessionId } = parseLine<Verdict>(line, `${verdictsPath}:${index + 1}`);
    if (sessionId !== null) conversations.set(sessionId, []);
  });
  let hasParents = false;
  await eachLine(rowsPath, (line, index, { start, length }) => {
    if (!asked.has(index) && conversations.size === 0) return;
    const { sessionId, time } = placeIn(line, rowsPath);
    const located = { index, start, length, time, position: 1, last: true };
    hasParents ||= line.includes(PARENT_KEY);
    conversations.get(sessionId)?.push(located);
    if (asked.has(index) && index < verdictEnds.length) wanted.set(index, { located, sessionId });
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
    // A row that conversation rules graded needs all its turns. A page gets those as rows of their own.
    const reach = row.conversationHash && !withConversations ? Infinity : depth;
    const earlier = row.excerpt ? [] : turnsBefore(span, reach).map((each) => readSpan<Row>(rowsPath, each));
    const turn = withOwnHistory({ row, earlier, position: span.position, last: span.last }, reach);
    return { ...turn, ...splitRow(row), earlier: turn.earlier.map(splitRow) };
  }

  function toRead(): Iterable<Located> {
    const rows = indexes.flatMap((index) => wanted.get(index) ?? []);
    const own = rows.map(({ located }) => located);
    if (!withConversations) return own;
    const sessions = new Set(rows.slice(0, WHOLE_CONVERSATIONS).map(({ sessionId }) => sessionId));
    const further = [...sessions].flatMap((id) => conversations.get(id) ?? []).slice(0, MOST_FURTHER_ROWS);
    return new Set([...own.slice(0, WHOLE_CONVERSATIONS), ...further, ...own]);
  }

  function* read(): Generator<[number, GradedRow]> {
    for (const located of toRead()) {
      const { index } = located;
      const turn = turnAt(located);
      const start = verdictEnds.at(index - 1);
      const verdict = readSpan<Verdict>(verdictsPath, { start, length: verdictEnds.at(index) - start - 1 });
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
