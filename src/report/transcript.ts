// Runs in the report page and the studio, so it works on what a page holds.

import { type Evidence, type Outcome, placeInTurn, worstOutcome } from "../model/verdict.ts";
import { evidenceToMark } from "./marks.ts";
import type { PageData, ShownRow, ShownRule } from "./page-data.ts";
import type { ShownTurn } from "./shown-turn.ts";

export interface TranscriptTurn {
  position: number;
  turn: ShownTurn;
  /** Absent where the page has the turn only as another row's history. */
  row?: ShownRow;
  /** Of its own findings and of the conversation's, with places as they are within this turn. */
  evidence: Evidence[];
  /** The broken conversation rules whose evidence lies in it. */
  citedBy: ShownRule[];
}

export interface Transcript {
  /** In order. Regenerated answers share a position, and a position that the page lacks is skipped. */
  turns: TranscriptTurn[];
  /** The row that holds the results of the conversation rules, if the page has it. */
  lastRow: ShownRow | undefined;
  /** Undefined where rows that the page lacks could change it. */
  outcome: Outcome | undefined;
}

/** All that the page holds of the conversation that this row is in. */
export function transcriptOf(data: Pick<PageData, "rows" | "turns" | "rules">, open: ShownRow): Transcript {
  const { sessionId } = open.verdict;
  const rows = (
    sessionId === null ? [open] : data.rows.filter(({ verdict }) => verdict.sessionId === sessionId)
  ).sort((a, b) => a.position - b.position || a.index - b.index);
  const textAt = (place: number): ShownTurn => data.turns[place] as ShownTurn;
  const blank = (position: number, place: number, row?: ShownRow): TranscriptTurn => ({
    position,
    turn: textAt(place),
    row,
    evidence: [],
    citedBy: [],
  });
  const turns = rows.map((row) => blank(row.position, row.turn, row));
  const byPosition = new Map(turns.map((turn) => [turn.position, turn]));
  for (const { earlier, position } of rows) {
    for (const [at, place] of earlier.entries()) {
      const turn = blank(position - earlier.length + at, place);
      if (byPosition.has(turn.position)) continue;
      byPosition.set(turn.position, turn);
      turns.push(turn);
    }
  }

  for (const own of turns) {
    if (!own.row) continue;
    const { verdict } = own.row;
    const holderOf = (place: string): TranscriptTurn | undefined => {
      const back = Number(/^earlier\[-(\d+)\]/.exec(place)?.[1] ?? 0);
      return back === 0 ? own : byPosition.get(own.position - back);
    };
    for (const each of evidenceToMark(verdict, own.turn))
      holderOf(each.in)?.evidence.push({ ...each, in: placeInTurn(each.in) });
    for (const { rule: id, status, evidence } of verdict.findings) {
      const rule = status === "FAIL" && data.rules.find((each) => each.id === id && each.onConversation);
      if (rule)
        for (const holder of new Set(evidence.map((each) => holderOf(each.in)))) holder?.citedBy.push(rule);
    }
  }

  const lastRow = rows.findLast((row) => !row.goesOn && !row.superseded);
  const isWhole = lastRow !== undefined && new Set(rows.map((row) => row.position)).size >= lastRow.position;
  const worst = worstOutcome(rows.map(({ verdict }) => verdict.outcome));
  return {
    turns: turns.sort((a, b) => a.position - b.position),
    lastRow,
    outcome: isWhole || worst === "FAIL" ? worst : undefined,
  };
}
