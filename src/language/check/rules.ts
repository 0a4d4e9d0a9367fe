import { ruleMistakes } from "../../messages/mistakes/rules.ts";
import type { Rule, Scoring, Severity } from "../../model/ruleset.ts";
import type { Located } from "../files.ts";
import { lineName } from "../keywords/index.ts";
import { layOut } from "../parse/layout.ts";
import { stringValue } from "../parse/literals.ts";
import type { DeclarationOf, Line, RuleKind } from "../parse/syntax.ts";
import { type Token, wordOf } from "../parse/tokens.ts";
import { checkClause, checkWorkedCases } from "./clauses.ts";
import { checkWhole } from "./conditions.ts";
import { type Context, complain } from "./context.ts";
import { checkLinesFitKind } from "./conversation-rules.ts";
import { checkExamples } from "./examples.ts";
import { declareValues, warnOfUnusedLets } from "./lets.ts";
import { Names, nameOf } from "./names.ts";
import { checkOnScale } from "./scoring.ts";
import { warnOfRule } from "./warnings.ts";

export type DeclaredRule = Located<DeclarationOf<RuleKind>>;

/** The rules in force: those declared, as later `adjust` and `disable` statements leave them. */
export function checkRules(declarations: DeclaredRule[], scoring: Scoring, context: Context): Rule[] {
  const names = new Names("rule", declarations, context.files);
  const rules = new Map<DeclaredRule, Rule>();
  for (const declared of declarations) {
    const rule = checkRule(declared, scoring, { ...context, source: declared.source });
    if (names.declared.get(rule.id) === declared) rules.set(declared, rule);
  }
  const disabled = new Set<Rule>();
  for (const change of context.files.declarations) {
    if (change.kind !== "adjust" && change.kind !== "disable") continue;
    const fix = ruleMistakes.useItsFile();
    const target = names.find(change.name, change.source, { fix });
    const rule = target && rules.get(target);
    if (!rule) continue;
    if (change.kind === "disable") disabled.add(rule);
    else
      adjust(rule, change as Located<DeclarationOf<"adjust">>, scoring, {
        ...context,
        source: change.source,
      });
  }
  return [...rules.values()].filter((rule) => !disabled.has(rule));
}

function checkRule(declared: DeclaredRule, scoring: Scoring, outer: Context): Rule {
  const mistakes = declared.source.diagnostics.length;
  const onConversation = declared.kind === "conversation rule";
  const { context, each } = declareValues(declared.lines, declared.damaged, { ...outer, onConversation });
  const onQuestions = declared.kind === "question rule";
  const rule: Rule = {
    id: nameOf(declared.name),
    title: declared.title ? stringValue(declared.title) : null,
    onQuestions,
    ...(onConversation && { onConversation }),
    for: [],
    except: [],
    when: [],
    checks: [],
    clauses: [],
    severity: onQuestions ? "note" : "major",
    cap: null,
    stop: declared.lines.some(({ kind }) => kind === "stop"),
    advice: null,
    examples: checkExamples(declared),
    place: declared.source.placeOf(declared.name.startOffset),
    ...(each && { each }),
  };
  for (const line of declared.lines) takeLine(rule, line, scoring, context);
  checkLinesFitKind(declared);
  warnOfUnusedLets(context);
  if (declared.damaged) return rule;
  checkWorkedCases(rule, declared.lines, context);
  if (rule.checks.length + rule.clauses.length === 0) {
    const fix = ruleMistakes.addCheck();
    complain(context, declared.name, {
      code: "checks-nothing",
      message: ruleMistakes.checksNothing({ id: rule.id }),
      fix,
    });
  } else if (declared.source.diagnostics.slice(mistakes).every(({ severity }) => severity === "warning")) {
    warnOfRule(rule, declared, scoring);
  }
  return rule;
}

function adjust(
  rule: Rule,
  change: Located<DeclarationOf<"adjust">>,
  scoring: Scoring,
  context: Context,
): void {
  if (change.title) rule.title = stringValue(change.title);
  else if (change.lines.length === 0 && !change.damaged) {
    const fix = ruleMistakes.addChange();
    complain(context, change.name, {
      code: "checks-nothing",
      message: ruleMistakes.changesNothing(),
      fix,
    });
  }
  for (const { kind } of change.lines) if (kind === "for" || kind === "except") rule[kind] = [];
  for (const line of change.lines) takeLine(rule, line, scoring, context);
}

function takeLine(rule: Rule, line: Line, scoring: Scoring, context: Context): void {
  if (rule.stop && ["judge", "for", "except"].includes(line.kind)) {
    complain(context, line.tokens[0] as Token, {
      code: "stop-misfit",
      message: ruleMistakes.stopCannotHave({ line: lineName(line.kind) }),
      fix: ruleMistakes.removeLineOrStop(),
    });
  }
  switch (line.kind) {
    case "for":
    case "except":
      rule[line.kind].push(...line.values.map((token) => checkIntentName(token, context)));
      break;
    case "let":
      rule.lets = [...(rule.lets ?? []), layOut(line.tokens)];
      break;
    case "when":
      rule.when.push(checkWhole(line.condition, "when", context));
      break;
    case "require":
    case "forbid":
      rule.checks.push({ kind: line.kind, condition: checkWhole(line.condition, line.kind, context) });
      break;
    case "judge":
      rule.clauses.push(checkClause(line, context));
      break;
    case "severity":
      rule.severity = wordOf(line.value) as Severity;
      break;
    case "cap":
      rule.cap = checkOnScale(line.value, scoring, context);
      break;
    case "cites":
      rule.cites = [...(rule.cites ?? []), ...line.values.map(stringValue)];
      break;
    case "advice":
      rule.advice = stringValue(line.value);
      break;
  }
}

function checkIntentName(token: Token, { intents, source }: Context): string {
  const known = [...intents.declared.keys()];
  const name = token.image;
  intents.find(token, source, {
    fix: known.length > 0 ? ruleMistakes.chooseIntent({ name, known }) : ruleMistakes.declareIntent({ name }),
  });
  return nameOf(token);
}
