import { hash } from "node:crypto";
import { caseLine } from "../ingest/formats/cases.ts";
import type { Json } from "../model/json.ts";
import { LONGEST_HISTORY } from "../model/ruleset.ts";
import type { Verdict } from "../model/verdict.ts";
import type { StoredRun } from "../store/runs/open.ts";
import { masked } from "../text/privacy/mask.ts";

/** Places in the run. */
export interface ChosenCases {
  failing: number[];
  passing: number[];
}

/**
 * The rows that fail any of these rules, and so many that keep them and pass. Without `rules`, any rule counts.
 * The passing rows are those whose IDs hash lowest, so the choice is the same each time.
 */
export async function chooseCases(
  run: StoredRun,
  rules: string[] | undefined,
  passing: number,
): Promise<ChosenCases> {
  const failing: number[] = [];
  let candidates: { index: number; rank: string }[] = [];
  const trim = (): void => {
    candidates = candidates.sort((a, b) => (a.rank < b.rank ? -1 : 1)).slice(0, passing);
  };
  let index = 0;
  for await (const { verdict } of run.rows()) {
    const failed = failedRules(verdict);
    const isCovered = !rules || rules.some((id) => verdict.rules[id] === "PASS");
    if (failed.some((id) => !rules || rules.includes(id))) failing.push(index);
    else if (passing > 0 && failed.length === 0 && verdict.outcome === "PASS" && isCovered) {
      if (candidates.push({ index, rank: hash("sha1", verdict.rowId) }) >= 2 * passing) trim();
    }
    index++;
  }
  trim();
  return { failing, passing: candidates.map((each) => each.index) };
}

/** The lines of the file, in the log's order. */
export async function* caseLines(
  run: StoredRun,
  { failing, passing }: ChosenCases,
  mask = false,
): AsyncGenerator<string> {
  const indexes = [...failing, ...passing].sort((a, b) => a - b);
  const rulesetTools = (run.ruleset.tools ?? undefined) as Json | undefined;
  for (const [, { turn, verdict }] of await run.turnsAt(indexes, LONGEST_HISTORY)) {
    const row = turn.row.tools ? turn.row : { rulesetTools, ...turn.row };
    const whole = {
      row,
      earlier: turn.earlier.map((each) => each.row),
      position: turn.position,
      last: turn.last,
    };
    yield caseLine(mask ? masked(whole) : whole, failedRules(verdict));
  }
}

function failedRules({ findings }: Verdict): string[] {
  return findings.flatMap(({ rule, status }) => (status === "FAIL" ? rule : []));
}
