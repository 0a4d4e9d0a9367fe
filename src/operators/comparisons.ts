import { comparableValue, numberOf } from "../evaluation/comparing.ts";
import type { TestCompiler } from "../evaluation/scope.ts";
import { literalsOf } from "../evaluation/search.ts";
import { facts } from "../messages/findings/facts.ts";
import type { Json } from "../model/json.ts";
import { NOT_A_NUMBER, or, type Truth } from "../model/truth.ts";
import { readTime } from "../text/time.ts";
import type { Operator } from "./operator.ts";

export const lessThan: Operator = {
  name: "<",
  negative: null,
  zh: { positive: ["小于", "少于", "早于"], negative: [] },
  help: { en: "A smaller number or an earlier date.", zh: "更小的数，或更早的日期。" },
  takes: "quantity",
  ...comparison((a, b) => a < b),
};

export const atMost: Operator = {
  name: "<=",
  negative: null,
  zh: { positive: ["不超过", "不大于", "至多", "最多", "小于等于", "不晚于"], negative: [] },
  help: { en: "At most this number, or no later than this date.", zh: "不超过这个数，或不晚于这个日期。" },
  takes: "quantity",
  ...comparison((a, b) => a <= b),
};

export const greaterThan: Operator = {
  name: ">",
  negative: null,
  zh: { positive: ["大于", "超过", "多于", "晚于"], negative: [] },
  help: { en: "A greater number or a later date.", zh: "更大的数，或更晚的日期。" },
  takes: "quantity",
  ...comparison((a, b) => a > b),
};

export const atLeast: Operator = {
  name: ">=",
  negative: null,
  zh: { positive: ["不少于", "不小于", "至少", "最少", "大于等于", "不早于"], negative: [] },
  help: { en: "At least this number, or no earlier than this date.", zh: "不少于这个数，或不早于这个日期。" },
  takes: "quantity",
  ...comparison((a, b) => a >= b),
};

function comparison(
  holds: (a: number, b: number) => boolean,
): Pick<Operator, "fitsNumbers" | "seesUnknown" | "resultFrom" | "holdsFor" | "says" | "compile"> {
  return {
    fitsNumbers: true,
    seesUnknown: true,
    resultFrom(least, limit) {
      const result = holds(least, limit);
      return result === holds(Infinity, limit) ? result : undefined;
    },
    holdsFor: (sign) => holds(sign, 0),
    says({ place, value, isTime, terms, holds: held }) {
      // `at most` is said as `not more than`, and `at least` as `not less than`.
      const isStrict = !holds(0, 0);
      const [less, more] = isTime ? [facts.before, facts.after] : [facts.less, facts.more];
      return (holds(0, 1) === isStrict ? less : more)({ place, value, terms, holds: held === isStrict });
    },
    compile: compileComparison(holds),
  };
}

function compileComparison(holds: (a: number, b: number) => boolean): TestCompiler {
  const compare = (a: Json | undefined, b: Json | undefined, zone: string | undefined): Truth => {
    const read =
      typeof a === "number" || typeof b === "number" || numberOf(a) !== undefined ? numberOf : timeOf;
    const [first, second] = [read(a, zone), read(b, zone)];
    return first === undefined || second === undefined ? NOT_A_NUMBER : holds(first, second);
  };
  return ({ terms, rowValues }, program) => {
    const limits = literalsOf(terms, program).map(({ literal }) => numberOf(literal.text) ?? literal.text);
    return (item, scope) => {
      const { timezone } = scope.turn.row;
      const against = (limit: Json | undefined): Truth => {
        const truth = compare(comparableValue(item), limit, timezone);
        // A count that the log shows only in part is decided if it would be so however much more there is.
        const isSure = item.noun === "count" && truth === compare(Number.MAX_SAFE_INTEGER, limit, timezone);
        return isSure ? truth : (item.unknown ?? truth);
      };
      let truth: Truth = false;
      for (const limit of limits) truth = or(truth, against(limit));
      if (!rowValues) return truth;
      const others = rowValues(scope, item);
      for (const other of others) truth = or(truth, other.unknown ?? against(comparableValue(other)));
      return others.length === 0 ? (item.unknown ?? NOT_A_NUMBER) : truth;
    };
  };
}

function timeOf(value: Json | undefined, zone: string | undefined): number | undefined {
  return typeof value === "string" ? readTime(value, undefined, zone) : undefined;
}
