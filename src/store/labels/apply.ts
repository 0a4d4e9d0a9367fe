import { quoted } from "../../ingest/report.ts";
import { labelProblems } from "../../messages/store/labels.ts";
import type { Answers } from "../../model/answers.ts";
import type { Message, Wording } from "../../model/message.ts";
import type { Row } from "../../model/row.ts";
import type { Intent, Rule } from "../../model/ruleset.ts";
import { fold } from "../../text/fold.ts";
import { ruleCalled, unknownRule } from "../rule-names.ts";
import { type Definitions, releasedFingerprint, rowFingerprint, ruleFingerprint } from "./fingerprint.ts";
import type { Label } from "./format.ts";
import { IntentLabels, isIntentLine } from "./intents.ts";
import { type LabelLine, labelLines } from "./read.ts";
import { UnusedLabels } from "./unused.ts";

/** A decision on one rule of one row. */
export interface Decision {
  label: Label;
  /** The row was drawn at random for this rule. */
  random: boolean;
  /** The model that gave the label, where no person did. */
  model?: string;
}

/** A line of a weighted draw. */
export interface DrawnLine extends Pick<LabelLine, "rowId" | "draw" | "stratum" | "model"> {
  rule: string;
  label: Label | null;
}

export interface Labels {
  /** People's labels that may stand in for the judge on this row as it is now, by rule ID. */
  of(row: Row): Map<string, Label> | undefined;
  /** The same for the engine, with the intent that a person chose, also for the turns before a conversation's last. */
  answersOn(row: Row, earlier?: Row[]): Pick<Answers, "labels" | "intent" | "earlierIntents">;
  decisionsOn(row: Row): Map<string, Decision> | undefined;
  /**
   * Every label on this row, by rule or intent. It says whether the row keeps what the rule is meant to
   * demand, so it outlasts an edit of the rule's words.
   */
  marksOn(row: Row): Map<string, Decision> | undefined;
  drawn: readonly DrawnLine[];
  /** By rule ID, how many rows were drawn at random and left blank. */
  blankDraws: ReadonlyMap<string, number>;
  /** The labels that were not used, and why. Ask after the last row. */
  warnings(): Message[];
  /** The same without those for rows that were not met, for a caller that reads only some of the rows. */
  faults(): Message[];
}

export interface LabelOptions {
  /** What the labels are read for, which decides those that are reported as unused. */
  use?: "run" | "calibrate" | "compare" | "teach";
}

interface LabelOnFile extends Decision {
  line: LabelLine;
  rule: string;
  standsInForJudge: boolean;
}

const spelling = (label: Label, words: string): [string, Label][] =>
  words.split(" ").map((word) => [word, label]);
const WORDS = new Map([
  ...spelling("PASS", "pass passed 通过 合格"),
  ...spelling("FAIL", "fail failed 不通过 未通过 不合格"),
]);
/** Of a rule, "yes" could mean kept or broken. Of an intent it is clear. */
const INTENT_WORDS = new Map([
  ...WORDS,
  ...spelling("PASS", "yes 是 属于"),
  ...spelling("FAIL", "no 否 不是 不属于"),
]);

/** A label that is stale, unclear or contradicted is reported and never applied. */
export async function readLabels(
  paths: string | string[],
  ruleset: Definitions & { rules: Rule[]; intents?: Intent[] },
  { use = "run" }: LabelOptions = {},
): Promise<Labels> {
  const { rules } = ruleset;
  const unused = new UnusedLabels();
  // A run uses no label on whether a row has one intent: those are for teaching it.
  const intents = use === "run" ? [] : (ruleset.intents ?? []);
  const chosenIntents = new IntentLabels(ruleset.intents ?? [], unused);
  const blankDraws = new Map<string, number>();
  const byRow = new Map<string, LabelOnFile[]>();
  const drawn: DrawnLine[] = [];
  const fingerprints = new Map(
    rules.map((rule) => [rule, ["", ruleFingerprint(rule, ruleset), releasedFingerprint(rule)]]),
  );

  function file(line: LabelLine): void {
    const { rowId, draw, stratum, model, place } = line;
    const rule = ruleCalled(line.rule, rules);
    const id = (rule ?? ruleCalled(line.rule, intents))?.id;
    const label = (id && !rule ? INTENT_WORDS : WORDS).get(fold(line.label).replace(/[.。]$/, ""));
    const random = line.chosen === "random";
    if (id && draw) drawn.push({ rowId, draw, stratum, model, rule: id, label: label ?? null });
    if (line.label === "") {
      if (id && random) blankDraws.set(id, (blankDraws.get(id) ?? 0) + 1);
    } else if (!id && line.chosen === "teach" && use === "run") return;
    else if (!label) unused.add(place, labelProblems.notALabel({ text: quoted(line.label) }));
    else if (!id) unused.add(place, unknownRule(line.rule, [...rules, ...intents]));
    else {
      const standsInForJudge = rule !== undefined && !draw && !model && standsIn(line, rule);
      const filed = { line, rule: id, label, random, model, standsInForJudge };
      if (!byRow.get(rowId)?.push(filed)) byRow.set(rowId, [filed]);
    }
  }

  function standsIn(line: LabelLine, rule: Rule): boolean {
    if (rule.clauses.length === 0) {
      if (use === "run" && line.chosen !== "teach")
        unused.add(line.place, labelProblems.noClause({ rule: rule.id }));
      return false;
    }
    const isStale = !fingerprints.get(rule)?.includes(line.ruleFingerprint);
    if (isStale && (use === "run" || use === "calibrate"))
      unused.add(line.place, labelProblems.staleRule({ rule: rule.id }));
    return !isStale;
  }

  for (const path of [paths].flat()) {
    const unreadable = (line: number, why: Wording): void => unused.add(`${path}:${line}`, why);
    for await (const line of labelLines(path, { unreadable, warn: () => {} })) {
      if (isIntentLine(line)) chosenIntents.add(line);
      else file(line);
    }
  }
  const isEmpty = byRow.size + chosenIntents.byRow.size === 0;
  const unseen = new Set(byRow.keys());
  const forJudge = ({ standsInForJudge }: LabelOnFile): boolean => standsInForJudge;

  function decided(row: Row, isWanted: (filed: LabelOnFile) => boolean): Map<string, Decision> | undefined {
    const filed = byRow.get(row.rowId)?.filter(isWanted);
    unseen.delete(row.rowId);
    return filed?.length
      ? decide(
          filed,
          (id) =>
            rowFingerprint(
              row,
              rules.find((rule) => rule.id === id),
            ),
          unused,
        )
      : undefined;
  }

  function of(row: Row): Map<string, Label> | undefined {
    const decisions = decided(row, forJudge);
    return decisions && new Map([...decisions].map(([rule, { label }]) => [rule, label]));
  }

  return {
    decisionsOn: (row) => decided(row, forJudge),
    marksOn: (row) => decided(row, () => true),
    drawn,
    blankDraws,
    of,
    answersOn(row, earlier = []) {
      const intent = chosenIntents.of(row);
      const chosen = (row.conversationHash ? earlier : []).flatMap((before, at) => {
        const answer = chosenIntents.of(before);
        return answer ? [[at + 1, answer] as const] : [];
      });
      return {
        labels: of(row),
        ...(intent && { intent }),
        ...(chosen.length > 0 && { earlierIntents: new Map(chosen) }),
      };
    },
    warnings() {
      const absent = [...unseen].flatMap((rowId) => byRow.get(rowId) ?? []);
      // What was measured on one log is shown in the runs of others.
      for (const { line } of use === "run" ? absent.filter(forJudge) : absent)
        unused.add(line.place, labelProblems.noSuchRow());
      const warnings = unused.warnings();
      return isEmpty && warnings.length === 0 ? [labelProblems.blank({ files: [paths].flat() })] : warnings;
    },
    faults: () => unused.warnings(),
  };
}

function decide(
  filed: LabelOnFile[],
  fingerprintFor: (rule: string) => string,
  unused: UnusedLabels,
): Map<string, Decision> {
  const isStale = ({ line, rule }: LabelOnFile): boolean =>
    line.rowFingerprint !== "" && line.rowFingerprint !== fingerprintFor(rule);
  const decisions = new Map<string, Decision>();
  for (const each of filed) {
    const { line, rule, label, random, model } = each;
    const others = filed.filter((other) => other.rule === rule && !isStale(other));
    if (isStale(each)) unused.add(line.place, labelProblems.staleRow());
    // A person's label outranks a model's.
    else if (model && others.some((other) => !other.model)) continue;
    else if (others.some((other) => other.label !== label && !other.model === !model))
      unused.add(line.place, labelProblems.contradicted());
    else
      decisions.set(rule, {
        label,
        model: model || undefined,
        random: random || decisions.get(rule)?.random === true,
      });
  }
  return decisions;
}
