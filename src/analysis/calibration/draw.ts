import { createHash } from "node:crypto";
import type { Rule } from "../../model/ruleset.ts";
import type { Labels } from "../../store/labels/apply.ts";
import type { LabelRecord } from "../../store/labels/format.ts";
import { blankRecord } from "../../store/labels/record.ts";
import type { StoredRun } from "../../store/runs/open.ts";
import { judgeFinding } from "./tally.ts";
import { planDraw } from "./weighted-draw.ts";

interface Ticket {
  /** The row's place in the run. */
  index: number;
  lot: number;
  rule: Rule;
}

/**
 * For each rule, so many of the rows that the judge passed or failed, beyond those drawn and labelled already.
 * The lot goes by the row's ID alone, so rules share their rows, and a file labelled only from the top down
 * is still a random sample. The judge's verdict is left out, as it would sway the person.
 */
export async function drawSample(
  run: StoredRun,
  rules: Rule[],
  size: number,
  labels?: Labels,
): Promise<LabelRecord[]> {
  const drawn = new Map(rules.map((rule): [Rule, Ticket[]] => [rule, []]));
  let index = 0;
  for await (const { row, verdict } of run.rows()) {
    const decisions = labels?.decisionsOn(row);
    const lot = createHash("sha256").update(`label ${row.rowId}`).digest().readUIntBE(0, 6);
    for (const [rule, tickets] of drawn) {
      if (!judgeFinding(verdict, rule.id) || decisions?.get(rule.id)?.random) continue;
      if (tickets.push({ index, lot, rule }) >= 2 * size) drawn.set(rule, lowest(tickets, size));
    }
    index++;
  }

  const tickets = lowest(
    [...drawn.values()].flatMap((each) => lowest(each, size)),
    Infinity,
  );
  const rows = new Map(await run.turnsAt([...new Set(tickets.map((ticket) => ticket.index))]));
  return tickets.flatMap(({ index, rule }): LabelRecord[] => {
    const turn = rows.get(index)?.turn;
    return turn ? [blankRecord(turn, rule, "random", run.ruleset)] : [];
  });
}

function lowest(tickets: Ticket[], count: number): Ticket[] {
  return tickets.sort((first, second) => first.lot - second.lot).slice(0, count);
}

/** For a rule of checks, so many more rows of its weighted draw. A row that has a label already comes with it. */
export async function drawForChecks(
  run: StoredRun,
  rule: Rule,
  size: number,
  labels?: Labels,
): Promise<LabelRecord[]> {
  const drawn = (await planDraw(rule, run.ruleset, run.rows)).next(size, labels);
  const rows = new Map(await run.turnsAt(drawn.map(({ index }) => index)));
  return drawn.flatMap(({ index, cells }): LabelRecord[] => {
    const turn = rows.get(index)?.turn;
    if (!turn) return [];
    const { label = null, model } = labels?.marksOn(turn.row)?.get(rule.id) ?? {};
    return [{ ...blankRecord(turn, rule, "random", run.ruleset), ...cells, label, model }];
  });
}
