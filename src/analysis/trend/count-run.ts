import type { StoredRun } from "../../store/runs/open.ts";
import { indexOf } from "../../store/runs/read-index.ts";
import type { SeenRows } from "./seen-rows.ts";
import type { Contribution, PeriodTally, TrendTally } from "./tally.ts";

export interface Counting {
  tally: TrendTally;
  seen: SeenRows;
  /** The number of the first day of the period that holds a time. */
  periodOf(time: number): number;
}

const HASHES = 2 ** 52;
/** An odd step of about 20 bits, so that a 32-bit hash times it still fits a number. */
const STEP = 1_000_003;

/** Adds the rows of one run that no run before it had. A row without a time is dated by `runTime`. */
export async function countRun(
  run: StoredRun,
  place: number,
  runTime: number,
  { tally, seen, periodOf }: Counting,
): Promise<{ counted: number; undated: number }> {
  const contributionOf = tally.contributions(run.ruleset.rules);
  const hasIds = run.summary.read.logs.every(({ columns }) => columns.id);
  const conversations = new Map<PeriodTally, Map<number, Contribution[]>>();
  const copies = new Map<number, number>();
  let [index, rowStart, verdictStart, counted, undated] = [0, 0, 0, 0, 0];

  function addRow(time: number, conversation: number, contribution: Contribution): PeriodTally {
    const period = tally.periodAt(periodOf(time));
    period.runs.set(place, Math.max(time, period.runs.get(place) ?? time));
    const groups = conversations.get(period) ?? new Map<number, Contribution[]>();
    conversations.set(period, groups);
    if (conversation === 0) tally.addConversation(period, [contribution]);
    else if (!groups.get(conversation)?.push(contribution)) groups.set(conversation, [contribution]);
    return period;
  }

  for await (const { results, rows } of indexOf(run)) {
    const contributions = results.map(contributionOf);
    for (const [content, id, time, conversation, result, rowBytes, verdictBytes] of rows) {
      // A line's number differs from export to export. It is used only where nothing else places the row.
      const usesId = hasIds || (time === null && conversation === 0);
      // Equal rows within one run are different rows: the second is a copy only of another run's second.
      const copy = usesId ? 0 : (copies.get(content) ?? 0);
      if (!usesId) copies.set(content, copy + 1);
      if (seen.add((content + (usesId ? id : copy) * STEP) % HASHES)) {
        const contribution = contributions[result] as Contribution;
        const period = addRow(time ?? runTime, conversation, contribution);
        tally.offerExample(period, contribution.failing, () => ({
          run: place,
          index,
          row: { start: rowStart, length: rowBytes },
          verdict: { start: verdictStart, length: verdictBytes },
        }));
        counted++;
        if (time === null) undated++;
      }
      index++;
      rowStart += rowBytes + 1;
      verdictStart += verdictBytes + 1;
    }
  }
  for (const [period, groups] of conversations)
    for (const rows of groups.values()) tally.addConversation(period, rows);
  return { counted, undated };
}
