// Run folder 1 is upgraded as it is read. Its files are never changed.

import type { Condition } from "../../model/condition.ts";
import type { BlindSpot } from "../../model/figures/gaps.ts";
import type { Report } from "../../model/report.ts";
import type { Row } from "../../model/row.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import type { Verdict } from "../../model/verdict.ts";
import { addFindingKeys } from "../finding-keys.ts";
import { type ConditionV1, upgradeCondition } from "./upgrade-condition.ts";
import { reasonUpgrader } from "./upgrade-reasons.ts";

/** Brings a stored verdict up to the current format, in place. */
export type VerdictUpgrade = (verdict: Verdict, row: Row) => void;

/** Upgrades the ruleset and the summary in place, and gives the function that does so for each verdict. */
export function upgradeFormat1(ruleset: Ruleset, summary: Report): VerdictUpgrade {
  upgradeConditions(ruleset);
  const upgradeReason = reasonUpgrader(ruleset.rules);
  for (const each of [...summary.clusters.flatMap(({ examples }) => examples), ...summary.unjudged]) {
    upgradeReason(each);
  }
  for (const spot of summary.blindSpots) addColumn(spot);

  return (verdict, row) => {
    for (const finding of verdict.findings) {
      upgradeReason(finding);
      addColumn(finding);
    }
    addFindingKeys(verdict, row);
  };
}

function upgradeConditions({ intents, rules }: Ruleset): void {
  const upgraded = (stored: Condition): Condition => upgradeCondition(stored as unknown as ConditionV1);
  for (const intent of intents) intent.when &&= upgraded(intent.when);
  for (const rule of rules) {
    rule.when = rule.when.map(upgraded);
    for (const check of rule.checks) check.condition = upgraded(check.condition);
  }
}

function addColumn(gap: Partial<Pick<BlindSpot, "missing" | "column">>): void {
  const column = /^column "(.*)"$/s.exec(gap.missing ?? "")?.[1];
  if (column !== undefined) gap.column = column;
}
