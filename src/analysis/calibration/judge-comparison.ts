import { isWorkedCase } from "../../grading/worked-cases.ts";
import type { Rule } from "../../model/ruleset.ts";
import type { Labels } from "../../store/labels/apply.ts";
import { rowFingerprint } from "../../store/labels/fingerprint.ts";
import type { Label } from "../../store/labels/format.ts";
import type { StoredRun } from "../../store/runs/open.ts";
import { testUnits, type Unit } from "../compare/chance.ts";
import { judgeFinding } from "./tally.ts";

/** A difference that chance would give less often than this is called real. */
const SIGNIFICANCE = 0.05;

/** How one run's judge did on the labelled rows that both runs put to it. */
export interface JudgeScore {
  right: number;
  /** It passed a row that a person failed. */
  missed: number;
  falseAlarms: number;
  /** It was unsure, failed, or found the clause not applicable. These count as not right. */
  undecided: number;
}

export interface JudgeComparison {
  rule: string;
  title: string | null;
  compared: number;
  /** Labelled rows that either run shows its judge as worked cases. They are not compared. */
  cases: number;
  run: JudgeScore;
  against: JudgeScore;
  /** The IDs of the rows that only `run` gets right, and only `against`. */
  gained: string[];
  lost: string[];
  p: number;
  better: "run" | "against" | null;
}

interface Judged {
  rowId: string;
  conversation: string;
  person: Label;
  /** Null where the judge gave neither a pass nor a fail. */
  judge: Label | null;
}

/** Two wordings of a rule, or two models, on the same labels. Each pair is one rule as each run has it. */
export async function compareJudges(
  run: StoredRun,
  against: StoredRun,
  pairs: [Rule, Rule][],
  labels: Labels,
): Promise<JudgeComparison[]> {
  const [ours, theirs] = [await labelledIn(run, pairs, labels), await labelledIn(against, pairs, labels)];
  return pairs.map(([{ id, title }], at) => {
    const all = [...(ours[at] ?? [])];
    const both = all.flatMap(([key, now]): [Judged, Judged][] => {
      const before = theirs[at]?.get(key);
      return now === "case" || before === "case" || !before ? [] : [[now, before]];
    });
    const onlyRight = (side: 0 | 1): string[] =>
      both.filter((pair) => isRight(pair[side]) && !pair.every(isRight)).map(([{ rowId }]) => rowId);
    const { p, direction } = testUnits(byConversation(both));
    return {
      rule: id,
      title,
      compared: both.length,
      cases: all.filter(([, each]) => each === "case").length,
      run: scoreOf(both.map(([now]) => now)),
      against: scoreOf(both.map(([, before]) => before)),
      gained: onlyRight(0),
      lost: onlyRight(1),
      p,
      better: p >= SIGNIFICANCE ? null : direction > 0 ? "run" : "against",
    };
  });
}

/** For each rule, the rows that a person labelled and the judge was asked about, by ID and content. */
async function labelledIn(
  run: StoredRun,
  pairs: [Rule, Rule][],
  labels: Labels,
): Promise<Map<string, Judged | "case">[]> {
  const tallies = pairs.map((pair) => ({ pair, rows: new Map<string, Judged | "case">() }));
  for await (const { row, verdict } of run.rows()) {
    const marks = labels.marksOn(row);
    for (const { pair, rows } of marks ? tallies : []) {
      const [{ id }] = pair;
      const mark = marks?.get(id);
      const wasAsked = verdict.findings.some(
        ({ rule, by, status }) => rule === id && by === "judge" && status !== "NOT_RUN",
      );
      if (!mark || mark.model || !wasAsked) continue;
      const { rowId, sessionId } = row;
      const judge = judgeFinding(verdict, id)?.status ?? null;
      const judged = { rowId, conversation: sessionId ?? rowId, person: mark.label, judge };
      rows.set(
        `${rowFingerprint(row)} ${rowId}`,
        pair.some((rule) => isWorkedCase(row, rule)) ? "case" : judged,
      );
    }
  }
  return tallies.map(({ rows }) => rows);
}

function isRight({ judge, person }: Judged): boolean {
  return judge === person;
}

function scoreOf(rows: Judged[]): JudgeScore {
  const wrong = rows.filter((row) => !isRight(row));
  const saying = (verdict: Label | null): number => wrong.filter(({ judge }) => judge === verdict).length;
  return {
    right: rows.length - wrong.length,
    missed: saying("PASS"),
    falseAlarms: saying("FAIL"),
    undecided: saying(null),
  };
}

function byConversation(pairs: [Judged, Judged][]): Iterable<Unit> {
  const units = new Map<string, Unit>();
  for (const [now, before] of pairs) {
    const unit = units.get(now.conversation) ?? {
      before: { hits: 0, total: 0 },
      after: { hits: 0, total: 0 },
    };
    unit.before = { hits: unit.before.hits + Number(isRight(before)), total: unit.before.total + 1 };
    unit.after = { hits: unit.after.hits + Number(isRight(now)), total: unit.after.total + 1 };
    units.set(now.conversation, unit);
  }
  return units.values();
}
