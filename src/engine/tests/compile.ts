import type { TestName } from "../../language/tests.ts";
import { reasons } from "../../messages/findings/reasons.ts";
import type { Test } from "../../model/condition.ts";
import type { Message } from "../../model/message.ts";
import { missing, not, type Truth } from "../../model/truth.ts";
import { isBlank } from "../../text/fold.ts";
import type { Item } from "../item.ts";
import type { Predicate, Program } from "../scope.ts";
import { follows, isErrorTest, isValid, matchExpected } from "./calls.ts";
import { comparison, equality } from "./compare.ts";
import { isGroundedTest, isRepeated } from "./history.ts";
import { withinDomain, withinFolder } from "./places.ts";
import { conformsTo } from "./schema.ts";
import { occurs } from "./text.ts";

export type TestCompiler = (test: Test, program: Program) => Predicate;

const COMPILERS: Record<TestName, TestCompiler> = {
  is: equality,
  "is one of": equality,
  contains: occurs("anywhere"),
  mentions: occurs("alone"),
  matches: occurs("anywhere"),
  "starts with": occurs("start"),
  "ends with": occurs("end"),
  "<": comparison((a, b) => a < b),
  "<=": comparison((a, b) => a <= b),
  ">": comparison((a, b) => a > b),
  ">=": comparison((a, b) => a >= b),
  "conforms to": conformsTo,
  "is within domain": withinDomain,
  "is within folder": withinFolder,
  "is empty": () => isEmpty,
  "is missing": () => isMissing,
  "is truncated": () => (item) => item.row.output.truncated,
  "is an error": () => isErrorTest,
  "is leaked": () => (item) => item.row.output.thinkingLeaked,
  "is broken": () => (item) => item.broken,
  "is repeated": isRepeated,
  "is grounded": isGroundedTest,
  "is valid": isValid,
  follows,
  "match expected": matchExpected,
  "is first": () => (item) => item.value === 1,
  "is last": () => (_, scope) => scope.turn.last ?? missing("the conversation's end"),
};

/** These can sometimes be decided of a value that the log does not show in full. */
const SEE_UNKNOWN = new Set<TestName>(["is empty", "<", "<=", ">", ">="]);

export const MARKS: Partial<Record<TestName, Message>> = {
  "is missing": reasons.noAnswer(),
  "is truncated": reasons.truncated(),
  "is an error": reasons.error(),
  "is leaked": reasons.leaked(),
  "is broken": reasons.broken(),
};

export function compileTest(test: Test, program: Program): Predicate {
  const compiled = COMPILERS[test.name](test, program);
  const seesUnknown = SEE_UNKNOWN.has(test.name);
  const mark = MARKS[test.name];
  const positive: Predicate = (item, scope) => {
    const truth = (!seesUnknown && item.unknown) || compiled(item, scope);
    if (mark && truth === true) scope.step?.notes.push(mark);
    return truth;
  };
  return test.negated ? (item, scope) => not(positive(item, scope)) : positive;
}

function isEmpty(item: Item): Truth {
  const { noun } = item.root;
  if (item.unknown) return noun === "column" || noun === "reference" || item.unknown;
  return item.passages.every(({ text }) => isBlank(text));
}

function isMissing({ row: { output } }: Item): boolean {
  return isBlank(output.formalAnswer) && output.cards.every(({ broken }) => broken) && !output.calls?.length;
}
