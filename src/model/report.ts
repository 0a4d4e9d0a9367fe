import type { Effort, JudgeUsage } from "./figures/judge.ts";
import type { ReadReport } from "./figures/reading.ts";
import type { Summary } from "./figures/summary.ts";
import type { Wording } from "./message.ts";
import type { WaiverUse } from "./waiver.ts";

/** A run's figures and the facts about it. `--format json` and `summary.json` are this object. */
export type Report = Summary & RunFacts;

export interface RunFacts {
  ruleset: RulesetStamp;
  read: ReadReport;
  judge: JudgeUsage | null;
  /** Why no model was called: `--dry-run` was given, or the settings name no judge. */
  dryRun: "asked" | "no_judge" | null;
  /** What it would take to judge what was not judged. */
  estimate: Effort | null;
  /** The number given with `--sample`. */
  sample: number | null;
  warnings: string[];
  /** `warnings` as data. Runs of the first release have none. */
  warningMessages?: Wording[];
  /** Only where the run was given waivers. */
  waivers?: WaiverUse[];
  /** Only where the ruleset names a policy: how many sentences it has, and those that no rule cites. */
  policy?: { obligations: number; uncovered: string[] };
  /** Columns that a check names and that no row had. */
  absentColumns: string[];
  /** Why the logs seem to be misread. Absent if they do not. */
  misreadings?: Wording[];
}

export interface RulesetStamp {
  name: string;
  version: string | null;
  /** Of the ruleset's content. */
  hash: string;
  /** The git commit that its files came from. */
  commit: string | null;
}

export const EARLIER_TURNS_SHOWN = 10;
