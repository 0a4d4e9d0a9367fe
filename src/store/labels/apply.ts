import { quoted } from "../../ingest/report.ts";
import { say } from "../../messages/say.ts";
import { labelProblems } from "../../messages/store/labels.ts";
import type { Wording } from "../../model/message.ts";
import type { Row } from "../../model/row.ts";
import type { Rule } from "../../model/ruleset.ts";
import { fold } from "../../text/fold.ts";
import { ruleCalled, unknownRule } from "../rule-names.ts";
import { rowFingerprint, ruleFingerprint } from "./fingerprint.ts";
import type { Label } from "./format.ts";
import { type LabelLine, labelLines } from "./read.ts";
import { UnusedLabels } from "./unused.ts";

/** A person's decision on one rule of one row. */
export interface Decision {
  label: Label;
  /** The row was drawn at random for this rule. */
  random: boolean;
}

export interface Labels {
  /** The labels that hold for this row as it is now, by rule ID. */
  of(row: Row): Map<string, Label> | undefined;
  decisionsOn(row: Row): Map<string, Decision> | undefined;
  /** By rule ID, how many rows were drawn at random and left blank. */
  blankDraws: ReadonlyMap<string, number>;
  /** The labels that were not used, and why. Ask after the last row. */
  warnings(): Wording[];
  /** The same without those for rows that were not met, for a caller that reads only some of the rows. */
  faults(): Wording[];
}

interface LabelOnFile extends Decision {
  line: LabelLine;
  rule: string;
}

const WORDS = new Map<string, Label>([
  ...["pass", "passed", "通过", "合格"].map((word) => [word, "PASS"] as const),
  ...["fail", "failed", "不通过", "未通过", "不合格"].map((word) => [word, "FAIL"] as const),
]);

/** A label that is stale, unclear or contradicted is reported and never applied. */
export async function readLabels(paths: string | string[], rules: Rule[]): Promise<Labels> {
  const unused = new UnusedLabels();
  const blankDraws = new Map<string, number>();
  const byRow = new Map<string, LabelOnFile[]>();
  const fingerprints = new Map(rules.map((rule) => [rule, ruleFingerprint(rule)]));

  function file(line: LabelLine): void {
    const rule = ruleCalled(line.rule, rules);
    const label = WORDS.get(fold(line.label).replace(/[.。]$/, ""));
    const random = line.chosen === "random";
    if (line.label === "") {
      if (rule && random) blankDraws.set(rule.id, (blankDraws.get(rule.id) ?? 0) + 1);
    } else if (!label) unused.add(line.place, labelProblems.notALabel({ text: quoted(line.label) }));
    else if (!rule) unused.add(line.place, unknownRule(line.rule, rules));
    else if (rule.clauses.length === 0) {
      unused.add(line.place, labelProblems.noClause({ rule: rule.id }));
    } else if (line.ruleFingerprint && line.ruleFingerprint !== fingerprints.get(rule)) {
      unused.add(line.place, labelProblems.staleRule({ rule: rule.id }));
    } else if (!byRow.get(line.rowId)?.push({ line, rule: rule.id, label, random })) {
      byRow.set(line.rowId, [{ line, rule: rule.id, label, random }]);
    }
  }

  for (const path of [paths].flat()) {
    const unreadable = (line: number, why: Wording): void => unused.add(`${path}:${line}`, say(why, "en"));
    for await (const line of labelLines(path, { unreadable, warn: () => {} })) file(line);
  }
  const isEmpty = byRow.size === 0;
  const unseen = new Set(byRow.keys());

  function decisionsOn(row: Row): Map<string, Decision> | undefined {
    const filed = byRow.get(row.rowId);
    if (!filed) return undefined;
    unseen.delete(row.rowId);
    return decide(filed, rowFingerprint(row), unused);
  }

  return {
    decisionsOn,
    blankDraws,
    of(row) {
      const decisions = decisionsOn(row);
      return decisions && new Map([...decisions].map(([rule, { label }]) => [rule, label]));
    },
    warnings() {
      for (const { line } of [...unseen].flatMap((rowId) => byRow.get(rowId) ?? [])) {
        unused.add(line.place, labelProblems.noSuchRow());
      }
      const warnings = unused.warnings();
      return isEmpty && warnings.length === 0 ? [labelProblems.blank({ files: [paths].flat() })] : warnings;
    },
    faults: () => unused.warnings(),
  };
}

function decide(filed: LabelOnFile[], fingerprint: string, unused: UnusedLabels): Map<string, Decision> {
  const isStale = ({ line }: LabelOnFile): boolean =>
    line.rowFingerprint !== "" && line.rowFingerprint !== fingerprint;
  const decisions = new Map<string, Decision>();
  for (const each of filed) {
    const { line, rule, label, random } = each;
    if (isStale(each)) unused.add(line.place, labelProblems.staleRow());
    else if (filed.some((other) => other.rule === rule && other.label !== label && !isStale(other))) {
      unused.add(line.place, labelProblems.contradicted());
    } else decisions.set(rule, { label, random: random || decisions.get(rule)?.random === true });
  }
  return decisions;
}
