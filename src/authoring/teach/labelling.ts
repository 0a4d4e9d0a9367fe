// Between label files and a lesson's marks.

import { behaviourOf } from "../../analysis/calibration/measurement.ts";
import { teaching } from "../../messages/authoring/teaching.ts";
import { say } from "../../messages/say.ts";
import type { Clause, Rule } from "../../model/ruleset.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import type { Labels } from "../../store/labels/apply.ts";
import type { Chosen, LabelRecord } from "../../store/labels/format.ts";
import { blankRecord } from "../../store/labels/record.ts";
import type { Mark } from "./list-lesson.ts";
import type { TaughtRule } from "./taught-rule.ts";

/** The labels on these rows. Those that a judge gave to measure a proposal are kept out of its making. */
export function marksIn(
  labels: Labels | undefined,
  taught: TaughtRule,
  turns: readonly SplitTurn[],
): Map<number, Mark> {
  const behaviour = taught.rule ? behaviourOf(taught.rule, taught.rules.ruleset) : "";
  const drawnForProposal = new Set(
    labels?.drawn.flatMap(({ rule, draw, rowId }) =>
      rule === taught.id && !draw.startsWith(behaviour) ? rowId : [],
    ),
  );
  const marks = new Map<number, Mark>();
  for (const [at, { row }] of turns.entries()) {
    const decision = labels?.marksOn(row)?.get(taught.id);
    const isHeldOut = decision?.model && decision.random && drawnForProposal.has(row.rowId);
    if (decision && !isHeldOut) marks.set(at, { label: decision.label });
  }
  return marks;
}

/** A line of a label file, with what a person needs to decide it. */
export function recordOf(taught: TaughtRule, turn: SplitTurn, chosen: Chosen): LabelRecord {
  return blankRecord(turn, taught.rule ?? asJudged(taught), chosen, taught.rules.ruleset);
}

/** What the rule or intent is for, as a rule that a judge can decide: by its clauses, or else by its title. */
export function asJudged({ subject, rule, rules }: TaughtRule): Rule {
  if (rule && rule.clauses.length > 0) return { ...rule, checks: [] };
  const name = subject.title ?? subject.id;
  const message =
    "means" in subject
      ? teaching.isOfKind({ kind: subject.means ?? name })
      : teaching.keepsRule({ title: name });
  const text = say(message, /\p{sc=Han}/u.test(JSON.stringify(message.data)) ? "zh" : "en");
  const clause: Clause = { mark: "visible", part: "answer", never: false, text, sources: [] };
  const model = rule ?? {
    ...(rules.ruleset.rules[0] as Rule),
    for: [],
    except: [],
    id: subject.id,
    title: null,
  };
  return { ...model, when: [], checks: [], clauses: [clause], stop: false };
}
