import type { Estimate } from "../../model/figures/misses.ts";
import { betaSampler, DRAWS, withInterval } from "./beta.ts";

/** Labelled rows by what the judge and the person said. */
export interface Confusion {
  bothPass: number;
  /** The judge passed it and the person failed it. */
  missed: number;
  /** The judge failed it and the person passed it. */
  falseAlarm: number;
  bothFail: number;
}

/** A figure is null where the labels do not define it, as when people failed no row. */
export interface Agreement {
  balancedAccuracy: Estimate | null;
  /** Of finding the rows that fail. */
  f1: Estimate | null;
  kappa: Estimate | null;
  precision: Estimate | null;
  recall: Estimate | null;
}

export interface Counts {
  pass: number;
  fail: number;
}

export function emptyConfusion(): Confusion {
  return { bothPass: 0, missed: 0, falseAlarm: 0, bothFail: 0 };
}

export function cellOf(judge: "PASS" | "FAIL", person: "PASS" | "FAIL"): keyof Confusion {
  if (judge === person) return judge === "PASS" ? "bothPass" : "bothFail";
  return judge === "PASS" ? "missed" : "falseAlarm";
}

export function sizeOf({ bothPass, missed, falseAlarm, bothFail }: Confusion): number {
  return bothPass + missed + falseAlarm + bothFail;
}

export function agreementOf(table: Confusion): Agreement {
  const tables = plausibleTables(table);
  const estimate = (figure: (table: Confusion) => number): Estimate | null =>
    withInterval(figure(table), tables.map(figure));
  return {
    balancedAccuracy: estimate(balancedAccuracy),
    f1: estimate(f1),
    kappa: estimate(kappa),
    precision: estimate(({ bothFail, falseAlarm }) => bothFail / (bothFail + falseAlarm)),
    recall: estimate(({ bothFail, missed }) => bothFail / (bothFail + missed)),
  };
}

/**
 * The pass rate that people would find. Labelled rows count as labelled; the rest of the rows that the judge
 * passed, and of those that it failed, pass as often as the labelled ones did. `others` were not the judge's.
 */
export function correctedPassRate(table: Confusion, judged: Counts, others: Counts): Estimate | null {
  const total = judged.pass + judged.fail + others.pass + others.fail;
  const groups = [
    { passed: table.bothPass, failed: table.missed, size: judged.pass },
    { passed: table.falseAlarm, failed: table.bothFail, size: judged.fail },
  ];
  const rateIf = (shareOf: (passed: number, failed: number) => number): number =>
    groups.reduce((passes, { passed, failed, size }) => {
      const unlabelled = size - passed - failed;
      return passes + passed + (unlabelled === 0 ? 0 : unlabelled * shareOf(passed, failed));
    }, others.pass) / total;

  const beta = betaSampler();
  const draws = Array.from({ length: DRAWS }, () =>
    rateIf((passed, failed) => beta(passed + 0.5, failed + 0.5)),
  );
  return withInterval(
    rateIf((passed, failed) => passed / (passed + failed)),
    draws,
  );
}

function balancedAccuracy({ bothPass, missed, falseAlarm, bothFail }: Confusion): number {
  return (bothFail / (bothFail + missed) + bothPass / (bothPass + falseAlarm)) / 2;
}

function f1({ missed, falseAlarm, bothFail }: Confusion): number {
  return (2 * bothFail) / (2 * bothFail + missed + falseAlarm);
}

function kappa({ bothPass, missed, falseAlarm, bothFail }: Confusion): number {
  const byChance =
    (bothFail + falseAlarm) * (falseAlarm + bothPass) + (bothFail + missed) * (missed + bothPass);
  return (2 * (bothFail * bothPass - missed * falseAlarm)) / byChance;
}

/**
 * Tables of shares drawn from Jeffreys' posterior. Unlike a bootstrap, it does not take a cell that is
 * empty in a small sample to be empty for ever.
 */
function plausibleTables({ bothPass, missed, falseAlarm, bothFail }: Confusion): Confusion[] {
  const beta = betaSampler();
  return Array.from({ length: DRAWS }, () => {
    const failing = beta(bothFail + missed + 1, bothPass + falseAlarm + 1);
    const caught = beta(bothFail + 0.5, missed + 0.5);
    const cleared = beta(bothPass + 0.5, falseAlarm + 0.5);
    return {
      bothPass: (1 - failing) * cleared,
      missed: failing * (1 - caught),
      falseAlarm: (1 - failing) * (1 - cleared),
      bothFail: failing * caught,
    };
  });
}
