import type { Condition } from "../../model/condition.ts";
import type { Rule, Scoring } from "../../model/ruleset.ts";
import { selectionsIn } from "../../model/walk.ts";
import { complain } from "./context.ts";
import type { DeclaredRule } from "./rules.ts";

/** Warns of a rule that is well formed but cannot do what its owner means. */
export function warnOfRule(rule: Rule, declared: DeclaredRule, scoring: Scoring): void {
  const warn = (code: string, message: string, fix: string): void =>
    complain(declared, declared.name, { code, message, fix, warning: true });

  if (rule.for.length > 0 && rule.for.every((intent) => rule.except.includes(intent))) {
    warn(
      "never-applies",
      "This rule can never apply: `except` takes away all of `for`.",
      "Keep one of the two lines.",
    );
  }
  const when = rule.when.flatMap((condition) => claimsOf(condition, true));
  if (isImpossible(when)) {
    warn("never-applies", "This rule can never apply: its `when` cannot be true.", "Mend the condition.");
  } else {
    for (const { kind, condition } of rule.checks) {
      if (!isImpossible([...when, ...claimsOf(condition, kind === "forbid")])) continue;
      warn("never-fails", `\`${kind} ${condition.source}\` can never fail.`, "Mend the condition.");
    }
  }

  const isFree = {
    redline: false,
    major: scoring.majorCost === 0,
    minor: scoring.minorCost === 0,
    note: false,
  };
  if (rule.cap === scoring.top) {
    warn(
      "never-costs",
      "A cap at the top of the scale never lowers a score.",
      "Lower the cap, or remove it.",
    );
  } else if (isFree[rule.severity] && rule.cap === null && !rule.stop) {
    const message = `This rule can never cost anything: a ${rule.severity} rule costs 0 here.`;
    warn("never-costs", message, "Give it a cap, or write `severity note` if that is meant.");
  }

  const read = [
    ...rule.checks.flatMap(({ condition }) => selectionsIn(condition)).map(({ noun }) => noun),
    ...rule.clauses.map(({ part }) => (part === "questions" ? "question" : part)),
  ].filter((noun) => !["item", "character", "word", "sentence", "number", "link"].includes(noun));
  if (rule.onQuestions && !read.includes("question")) {
    const message = "A question rule is about suggested questions, and this one does not look at them.";
    complain(declared, declared.name, {
      code: "not-on-questions",
      message,
      fix: "Write `rule` without `question`.",
    });
  } else if (!rule.onQuestions && read.every((noun) => noun === "question")) {
    const message =
      "This rule looks only at suggested questions, yet it is left out of their check and costs points.";
    warn("should-be-question-rule", message, `Write \`question rule ${rule.id}\`.`);
  }
}

interface Claim {
  condition: Condition;
  holds: boolean;
}

/** What must all be so for a condition to have this value. */
function claimsOf(condition: Condition, holds: boolean): Claim[] {
  if ("part" in condition) return claimsOf(condition.part, condition.kind === "not" ? !holds : holds);
  if (condition.kind !== (holds ? "and" : "or") || !("parts" in condition)) return [{ condition, holds }];
  return condition.parts.flatMap((part) => claimsOf(part, holds));
}

function isImpossible(claims: Claim[]): boolean {
  const demanded = new Map<string, boolean>();
  return claims.some((claim) => {
    const [key, holds] = positiveForm(claim);
    const clashes = demanded.get(key) === !holds || constantValue(claim.condition) === !claim.holds;
    demanded.set(key, holds);
    return clashes;
  });
}

/** `no card` is `any card` denied, and so is `answer is not empty` of `answer is empty`. */
function positiveForm({ condition, holds }: Claim): [string, boolean] {
  if (condition.kind !== "test") return [condition.source, holds];
  const { quantifier, subject, test } = condition;
  const isSingle =
    subject.kind === "count"
      ? !subject.apart
      : !/^(any|every|no) /.test(condition.source) && subject.path.length === 0;
  if (isSingle && test)
    return [JSON.stringify([subject, { ...test, negated: false }]), holds !== test.negated];
  return [
    JSON.stringify([quantifier === "no" ? "any" : quantifier, subject, test]),
    holds !== (quantifier === "no"),
  ];
}

/** A count is never below 0, nor a turn's position below 1. */
function constantValue(condition: Condition): boolean | undefined {
  if (condition.kind !== "test") return undefined;
  const { subject, test } = condition;
  const [term] = test?.terms ?? [];
  if (!test || term?.kind !== "number" || (subject.kind !== "count" && subject.noun !== "turn"))
    return undefined;
  const room = Number(term.text) - (subject.kind === "count" ? 0 : 1);
  if ((test.name === "<" && room <= 0) || (test.name === "<=" && room < 0)) return false;
  if ((test.name === ">=" && room <= 0) || (test.name === ">" && room < 0)) return true;
  return undefined;
}
