// What changed among the `when`, `require`, `forbid` and `judge` lines of a rule or an intent.

import { clauseText, showStatement } from "../../language/format/show-statement.ts";
import { spellIn } from "../../language/keywords/index.ts";
import { quote } from "../../language/parse/literals.ts";
import type { Phrases } from "../../messages/analysis/changes.ts";
import type { Condition, TestCondition } from "../../model/condition.ts";
import type { Literal } from "../../model/expression.ts";
import { canonicalJson } from "../../model/json.ts";
import { meaningOf } from "../../model/meaning.ts";
import { isPhrase, type Phrase, type TextTerm } from "../../model/phrase.ts";
import type { Clause } from "../../model/ruleset.ts";
import { nodesOfKind, ownNodes, type TreeNode, testsIn } from "../../model/walk.ts";
import { itemChanges, without } from "./item-changes.ts";

export interface ConditionLine {
  kind: "each" | "when" | "require" | "forbid";
  condition: Condition;
}

export function conditionChanges(before: ConditionLine[], after: ConditionLine[], say: Phrases): string[] {
  const show = ({ kind, condition }: ConditionLine): string =>
    showStatement(kind, condition.source, say.language);
  return lineChanges(before, after, say, {
    show,
    meaning: ({ kind, condition }) => `${kind} ${meaningOf(condition)}`,
    edit(old, now) {
      if (old.kind !== now.kind) return [];
      const inTerms = termChanges(old.condition, now.condition, show(now), say);
      const isAsWritten = old.condition.source === now.condition.source;
      const inValues =
        isAsWritten && inTerms.length === 0 ? valueChanges(old.condition, now.condition, say) : [];
      if (inValues.length > 0) return inValues;
      return inTerms.length === 0 && isAsWritten ? namedChanges(old.condition, now.condition, say) : inTerms;
    },
  });
}

export function clauseChanges(before: Clause[], after: Clause[], say: Phrases): string[] {
  return lineChanges<Clause>(before, after, say, {
    show: (clause) => showStatement("judge", clauseText(clause), say.language),
    meaning: canonicalJson,
    edit: (old, now) =>
      clauseText(old) !== clauseText(now)
        ? []
        : [
            ...now.sources.flatMap((source, at) =>
              "text" in source && canonicalJson(source) !== canonicalJson(old.sources[at])
                ? say.file(source.name)
                : [],
            ),
            ...(canonicalJson(old.examples) === canonicalJson(now.examples) ? [] : [say.workedCases]),
          ],
  });
}

/** The terms that were added or removed. A phrase whose keywords were only translated is the same term. */
export function termListChanges(
  kind: "term" | "exception",
  [before, after]: [TextTerm[], TextTerm[]],
  say: Phrases,
  list?: string,
): string[] {
  const shown = new Map([...before, ...after].filter(isPhrase).map((term) => [meaningOf(term), term.source]));
  const show = (term: TextTerm): string => (isPhrase(term) && shown.get(meaningOf(term))) || showTerm(term);
  return itemChanges(kind, before.map(show), after.map(show), say, list);
}

function showTerm(term: TextTerm): string {
  if (term.kind === "list") return term.name;
  if (isPhrase(term)) return term.source;
  if (term.kind === "pattern") return `/${term.text}/${term.flags}`;
  return term.kind === "string" ? quote(term.text) : term.text;
}

interface Reading<Line> {
  show(line: Line): string;
  meaning(line: Line): string;
  /** Plainer words than the two lines side by side, where there are such. */
  edit(old: Line, now: Line): string[];
}

/** The order of lines means nothing. Those that have no equal on the other side are paired off in order. */
function lineChanges<Line>(
  before: Line[],
  after: Line[],
  say: Phrases,
  { show, meaning, edit }: Reading<Line>,
): string[] {
  const unmatched = (lines: Line[], others: Line[]): Line[] => {
    const known = new Set(others.map(meaning));
    return lines.filter((line) => !known.has(meaning(line)));
  };
  const [gone, come] = [unmatched(before, after), unmatched(after, before)];
  const changes = come.flatMap((now) => {
    const same = gone.findIndex((line) => show(line) === show(now));
    const [old] =
      same !== -1 || gone.length === come.length || come.length === 1
        ? gone.splice(Math.max(same, 0), 1)
        : [];
    if (!old) return say.lineAdded(show(now));
    const edits = edit(old, now);
    return edits.length > 0 ? edits : `${show(old)} → ${show(now)}`;
  });
  return [...new Set(changes), ...gone.map((line) => say.lineRemoved(show(line)))];
}

/** The condition's meaning without its words, card types, tools and schemas. */
function outlineOf(condition: Condition): string {
  const outline = JSON.stringify(condition, (key, value) => {
    if (key === "schema") return undefined;
    if (key === "except" || key === "cues") return undefined;
    return key === "terms"
      ? value.filter((term: TreeNode) => !isWording(term))
      : value?.kind === "pick"
        ? value.of
        : value;
  });
  return meaningOf(JSON.parse(outline));
}

function isWording(term: TreeNode): term is Literal | Phrase {
  return term.kind === "string" || term.kind === "pattern" || isPhrase(term);
}

/** For two conditions that differ in nothing but their terms, card types, tools and schemas. */
function termChanges(before: Condition, after: Condition, line: string, say: Phrases): string[] {
  if (outlineOf(before) !== outlineOf(after)) return [];
  const terms = (test: TestCondition): TextTerm[] =>
    [
      ...ownNodes(test).flatMap((node) => (node.kind === "occurrences" ? node.terms : [])),
      ...(test.test?.terms ?? []),
    ].filter(isWording);
  const picks = (test: TestCondition): string[] =>
    ownNodes(test).flatMap((node) => (node.kind === "pick" ? node.names.map(quote) : []));
  const cues = ({ test }: TestCondition): string[] =>
    (test?.cues ?? []).map(
      ({ kind, text }) => `${spellIn(say.language, `${kind} cues`, "start")} ${quote(text)}`,
    );
  const olds = testsIn(before);
  return testsIn(after).flatMap((now, at) => {
    const old = olds[at] as TestCondition;
    return [
      ...termListChanges("term", [terms(old), terms(now)], say),
      ...termListChanges("exception", [old.test?.except ?? [], now.test?.except ?? []], say),
      ...itemChanges("cue", cues(old), cues(now), say),
      ...itemChanges("name", picks(old), picks(now), say),
      ...(canonicalJson(old.test?.schema) === canonicalJson(now.test?.schema) ? [] : [say.schema(line)]),
    ];
  });
}

/** For two conditions that read alike: the tables in them whose rows differ, or else the `let`s that do. */
function valueChanges(before: Condition, after: Condition, say: Phrases): string[] {
  const rowsOf = (condition: Condition, table: string): string[] =>
    nodesOfKind("lookup", condition)
      .find(({ name }) => name === table)
      ?.rows.map((row) => row.join(", ")) ?? [];
  const tables = [...new Set(nodesOfKind("lookup", after).map(({ name }) => name))].filter(
    (name) => rowsOf(before, name).length > 0,
  );
  const inTables = tables.flatMap((name) => {
    const [old, now] = [rowsOf(before, name), rowsOf(after, name)];
    const [added, removed] = [without(now, old), without(old, now)];
    return added.length + removed.length > 0 ? say.table(name, removed, added) : [];
  });
  const olds = new Map(nodesOfKind("let", before).map((named) => [named.name, meaningOf(named)]));
  const changed = nodesOfKind("let", after).filter((named) => olds.get(named.name) !== meaningOf(named));
  // Of values that are made from each other, the innermost is the one that was edited.
  const edited = changed.filter(
    (named) => !nodesOfKind("let", named.of).some((inner) => changed.includes(inner)),
  );
  return inTables.length > 0 ? inTables : [...new Set(edited.map(({ name }) => say.value(name)))];
}

/** For two conditions that read alike: the named conditions in them that do not. */
function namedChanges(before: Condition, after: Condition, say: Phrases): string[] {
  const olds = partsOf(before);
  return partsOf(after).flatMap((now, at) => {
    const old = olds[at];
    if (!old || old.source === now.source) return old ? namedChanges(old, now, say) : [];
    return say.condition(after.source, `${old.source} → ${now.source}`);
  });
}

function partsOf(condition: Condition): Condition[] {
  if ("parts" in condition) return condition.parts;
  if ("part" in condition) return [condition.part];
  return ownNodes(condition).flatMap((node) => (node.kind === "where" ? node.condition : []));
}
