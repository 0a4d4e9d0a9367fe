import { spellIn } from "../../language/keywords/index.ts";
import { quote } from "../../language/parse/literals.ts";
import { PHRASES, type Phrases } from "../../messages/analysis/changes.ts";
import type { Condition, WordList } from "../../model/condition.ts";
import { canonicalJson } from "../../model/json.ts";
import type { Language } from "../../model/language.ts";
import type { Intent, Rule, Ruleset, Scoring } from "../../model/ruleset.ts";
import type { Tool } from "../../model/tool.ts";
import { conditionsOf, listsNamedIn } from "../../model/walk.ts";
import { itemChanges, valueChange, without } from "./item-changes.ts";

import { type ConditionLine, clauseChanges, conditionChanges, termListChanges } from "./lines.ts";

/** One difference between two rulesets. It reads as `subject: text`. */
export interface Change {
  /** The ID of a rule or an intent, a list's name, or a word for the whole, such as "Scoring". */
  subject: string;
  text: string;
  /** It can change a verdict. A title, advice or an example cannot. */
  behaviour: boolean;
}

interface Differences {
  behaviour?: string[];
  wording?: string[];
}

const SCORING: Record<keyof Scoring, string> = {
  bottom: "scale from",
  top: "scale to",
  passAt: "pass at",
  redlineCap: "redline cap",
  majorCost: "major costs",
  minorCost: "minor costs",
};

/** What changed in the rules, in plain words. Layout, comments and moves between files are no change. */
export function changesBetween(before: Ruleset, after: Ruleset, language: Language): Change[] {
  const say = PHRASES[language];
  const lists = listChanges(before.lists, after.lists, say);
  const used = new Set<string>();
  /** A change to a list is told of each rule and intent that uses it, then and now. */
  const throughLists = (old: Condition[], now: Condition[]): string[] =>
    listsIn(now, after).flatMap((name) => {
      if (!listsIn(old, before).includes(name)) return [];
      used.add(name);
      return lists.get(name) ?? [];
    });

  const intents = membersChanges("intent", before.intents, after.intents, say, (old, now) => {
    const { behaviour, wording } = intentChanges(old, now, say);
    return { behaviour: [...throughLists(whenOf(old), whenOf(now)), ...behaviour], wording };
  });
  const rules = membersChanges("rule", before.rules, after.rules, say, (old, now) => {
    const { behaviour, wording } = ruleChanges(old, now, say);
    return { behaviour: [...throughLists(conditionsOf(old), conditionsOf(now)), ...behaviour], wording };
  });
  const scoring = (Object.keys(SCORING) as (keyof Scoring)[]).flatMap((key) =>
    valueChange(keyword(SCORING[key], say), before.scoring[key], after.scoring[key], say),
  );
  const withWhen = ({ intents }: Ruleset): string[] => intents.flatMap(({ id, when }) => (when ? id : []));
  const stops = ({ rules }: Ruleset): string[] => rules.flatMap(({ id, stop }) => (stop ? id : []));
  const reordered = (ids: (ruleset: Ruleset) => string[]): Differences => ({
    behaviour: isReordered(ids(before), ids(after)) ? [say.reordered] : [],
  });
  return [
    ...about(say.subject.ruleset, {
      behaviour:
        before.anyScript === after.anyScript
          ? []
          : [(after.anyScript ? say.lineAdded : say.lineRemoved)(keyword("match any script", say))],
      wording: [
        ...valueChange(say.name, before.name, after.name, say),
        ...valueChange(keyword("version", say), before.version, after.version, say),
      ],
    }),
    ...about(say.subject.scoring, { behaviour: scoring }),
    ...about(say.subject.tools, toolChanges(before.tools ?? [], after.tools ?? [], say)),
    ...about(say.subject.policy, {
      wording: itemChanges("sentence", policyOf(before), policyOf(after), say),
    }),
    ...about(say.subject.intents, reordered(withWhen)),
    ...intents,
    ...about(say.subject.rules, reordered(stops)),
    ...rules,
    ...[...lists].flatMap(([name, wording]) => (used.has(name) ? [] : about(name, { wording }))),
  ];
}

function keyword(english: string, { language }: Phrases): string {
  return spellIn(language, english, "start");
}

function about(subject: string, { behaviour = [], wording = [] }: Differences): Change[] {
  return [
    ...[...new Set(behaviour)].map((text) => ({ subject, text, behaviour: true })),
    ...wording.map((text) => ({ subject, text, behaviour: false })),
  ];
}

function membersChanges<Member extends Rule | Intent>(
  kind: "rule" | "intent",
  before: Member[],
  after: Member[],
  say: Phrases,
  compare: (old: Member, now: Member) => Differences,
): Change[] {
  const olds = new Map(before.map((member) => [member.id, member]));
  const ids = new Set(after.map(({ id }) => id));
  const gone = before.filter(({ id }) => !ids.has(id));
  const changes = after.flatMap((now) => {
    const old = olds.get(now.id);
    if (old) return about(now.id, compare(old, now));
    const twin = kind === "rule" ? gone.findIndex((each) => compare(each, now).behaviour?.length === 0) : -1;
    const [renamed] = twin === -1 ? [] : gone.splice(twin, 1);
    return about(now.id, { behaviour: [renamed ? say.renamed(renamed.id) : say.added[kind]] });
  });
  return [...changes, ...gone.flatMap(({ id }) => about(id, { behaviour: [say.removed[kind]] }))];
}

function ruleChanges(old: Rule, now: Rule, say: Phrases): Required<Differences> {
  const differ = (label: string, read: (rule: Rule) => string | number | null): string[] =>
    valueChange(label, read(old), read(now), say);
  const examples = (rule: Rule): string => canonicalJson(rule.examples.map(({ place: _, ...said }) => said));
  const eachOf = ({ each }: Rule): ConditionLine[] => (each ? [{ kind: "each", condition: each }] : []);
  const whens = (rule: Rule): ConditionLine[] => rule.when.map((condition) => ({ kind: "when", condition }));
  return {
    behaviour: [
      ...differ("", (rule) =>
        keyword(rule.onConversation ? "conversation rule" : rule.onQuestions ? "question rule" : "rule", say),
      ),
      ...differ("", (rule) => keyword(rule.severity, say)),
      ...differ(keyword("cap", say), (rule) => rule.cap),
      ...differ(keyword("for", say), (rule) => rule.for.toSorted().join(", ")),
      ...differ(keyword("except", say), (rule) => rule.except.toSorted().join(", ")),
      ...(old.stop === now.stop
        ? []
        : [now.stop ? say.lineAdded(keyword("stop", say)) : say.lineRemoved(keyword("stop", say))]),
      ...conditionChanges(eachOf(old), eachOf(now), say),
      ...conditionChanges(whens(old), whens(now), say),
      ...conditionChanges(old.checks, now.checks, say),
      ...clauseChanges(old.clauses, now.clauses, say),
    ],
    wording: [
      ...differ(say.title, (rule) => rule.title && quote(rule.title)),
      ...differ(keyword("cites", say), (rule) => rule.cites?.map(quote).join(", ") ?? null),
      ...differ(keyword("advice", say), (rule) => rule.advice && quote(rule.advice)),
      ...(examples(old) === examples(now) ? [] : [say.examples(old.examples.length, now.examples.length)]),
    ],
  };
}

function intentChanges(old: Intent, now: Intent, say: Phrases): Required<Differences> {
  const whens = (intent: Intent): ConditionLine[] =>
    whenOf(intent).map((condition) => ({ kind: "when", condition }));
  const quoted = (label: string, key: "title" | "means"): string[] =>
    valueChange(label, old[key] && quote(old[key]), now[key] && quote(now[key]), say);
  return {
    behaviour: [
      ...conditionChanges(whens(old), whens(now), say),
      ...valueChange(keyword("continues", say), old.continues, now.continues, say),
      ...itemChanges("alias", old.aliases.map(quote), now.aliases.map(quote), say),
      ...quoted(keyword("means", say), "means"),
      // The log's intent column may name an intent by its title, and the judge reads it.
      ...quoted(say.title, "title"),
    ],
    wording: [],
  };
}

/** By the name of each list that changed. */
function listChanges(before: WordList[], after: WordList[], say: Phrases): Map<string, string[]> {
  const olds = new Map(before.map((list) => [list.name, list]));
  const changes = after.map(({ name, terms, except }): [string, string[]] => {
    const old = olds.get(name);
    if (!old) return [name, [say.added.list]];
    return [
      name,
      [
        ...termListChanges("term", [old.terms, terms], say, name),
        ...termListChanges("exception", [old.except, except], say, name),
      ],
    ];
  });
  const gone = without(
    [...olds.keys()],
    after.map(({ name }) => name),
  );
  return new Map([...changes, ...gone.map((name): [string, string[]] => [name, [say.removed.list]])]);
}

function toolChanges(before: Tool[], after: Tool[], say: Phrases): Differences {
  const names = (tools: Tool[]): string[] => tools.map(({ name }) => name);
  const olds = new Map(before.map((tool) => [tool.name, tool]));
  const differing = (read: (tool: Tool) => unknown): string[] =>
    names(after.filter((now) => canonicalJson(read(olds.get(now.name) ?? now)) !== canonicalJson(read(now))));
  return {
    behaviour: [
      ...itemChanges("tool", names(before), names(after), say),
      ...differing(({ description: _, ...definition }) => definition).map(say.definition),
    ],
    wording: differing(({ description }) => description).map(say.description),
  };
}

function policyOf({ obligations = [] }: Ruleset): string[] {
  return obligations.map(({ text }) => quote(text));
}

function whenOf({ when }: Intent): Condition[] {
  return when ? [when] : [];
}

function listsIn(conditions: Condition[], { lists }: Ruleset): string[] {
  return listsNamedIn(conditions, lists).map(({ name }) => name);
}

/** Among those that are on both sides. */
function isReordered(before: string[], after: string[]): boolean {
  return (
    before.filter((id) => after.includes(id)).join() !== after.filter((id) => before.includes(id)).join()
  );
}
