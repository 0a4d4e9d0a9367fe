import type { SplitTurn } from "../../model/split-turn.ts";
import { examplesInsertion } from "../add-examples.ts";
import type { Lesson } from "./lesson.ts";
import type { Proposal } from "./proposal.ts";
import type { TaughtRule } from "./taught-rule.ts";

/** The proposed rule with an example for each change: the shortest labelled row that supports it and holds. */
export function withExamples({ corpus }: Lesson, { after, changes }: Proposal): TaughtRule {
  const lengthOf = ({ row }: SplitTurn): number => row.query.length + row.answer.length;
  const used = new Set<SplitTurn>();
  let taught = after;
  for (const { supportedBy } of changes) {
    const [turn] = corpus
      .turnsAt(supportedBy)
      .filter((each) => !used.has(each))
      .sort((a, b) => lengthOf(a) - lengthOf(b));
    if (!turn) continue;
    used.add(turn);
    taught = withExample(taught, turn) ?? taught;
  }
  return taught;
}

function withExample(taught: TaughtRule, turn: SplitTurn): TaughtRule | undefined {
  const { rule, rules, declaration } = taught;
  if (!rule) return undefined;
  const { source } = declaration;
  const [graded] = taught.grade([turn]);
  const status = graded?.verdict.rules[rule.id];
  const expects = status === "FAIL" ? "fails" : status === "PASS" ? "passes" : "skips";
  const { at, text } = examplesInsertion(rules, rule, [{ turn, expects }]);
  const edited = taught.edited(source, source.text.slice(0, at) + text + source.text.slice(at));
  return edited?.wrongExamples().at(-1) === false ? edited : undefined;
}
