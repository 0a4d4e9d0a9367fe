import type { Corpus } from "./corpus.ts";
import type { Lesson } from "./lesson.ts";
import type { Marks } from "./list-lesson.ts";
import { rewrite, spell, written } from "./rewrite.ts";
import type { Change } from "./search.ts";
import type { TaughtRule } from "./taught-rule.ts";
import type { TermList } from "./term-lists.ts";

/** The changes to one list, which the engine has checked. */
export interface Edit {
  before: TaughtRule;
  after: TaughtRule;
  list: TermList;
  changes: Change[];
  /** How many of the labels the rule then goes against. */
  errors: number;
}

/** The rows, by their places in the corpus, that would be caught and are not now, and the other way round. */
export interface Flips {
  caught: number[];
  cleared: number[];
}

export interface ProposedChange
  extends Pick<Change, "kind" | "supportedBy" | "opposedBy">,
    Pick<TermList, "line" | "searched"> {
  /** As the rule file spells it. */
  term: string;
  /** What the edit does with this change and would not do without it. */
  flips: Flips;
}

export interface Proposal {
  /** The rule as it would be. */
  after: TaughtRule;
  changes: ProposedChange[];
  flips: Flips;
  /** How many labels there are, and how many of them the rule gets right now and would. */
  labels: { total: number; before: number; after: number };
}

/** Every count here is the engine's, from grading the edited text. */
export function proposalOf(lesson: Lesson, edits: Edit[], after: TaughtRule, marks: Marks): Proposal {
  const { corpus, caught, taught } = lesson;
  const now = after.catches(corpus.turns);
  const changes = edits.flatMap((edit) => edit.changes.map((change) => described(change, edit, corpus)));
  const rightOf = (version: TaughtRule): number => marks.size - lesson.errorsOf(version, marks);
  return {
    after,
    changes,
    flips: flipsBetween([...now.keys()], caught, now),
    labels: { total: marks.size, before: rightOf(taught), after: rightOf(after) },
  };
}

function described(change: Change, { before, after, list, changes }: Edit, corpus: Corpus): ProposedChange {
  const { kind, rows, supportedBy, opposedBy } = change;
  const others = changes.filter((each) => each !== change);
  const without = (others.length > 0 && before.edited(list.source, rewrite(list, others))) || before;
  const turns = corpus.turnsAt(rows);
  return {
    kind,
    line: list.line,
    searched: list.searched,
    term:
      change.kind === "drop"
        ? written(list, list.terms[change.term] ?? [])
        : spell(change.phrase, list.language),
    supportedBy,
    opposedBy,
    flips: flipsBetween([...rows], without.catches(turns), after.catches(turns)),
  };
}

/** `before` and `after` hold one place for each of the rows. */
function flipsBetween(rows: number[], before: Uint8Array, after: Uint8Array): Flips {
  return {
    caught: rows.filter((_, at) => after[at] && !before[at]),
    cleared: rows.filter((_, at) => before[at] && !after[at]),
  };
}

/** The name and new text of each file that differs between two versions. */
export function changedFiles(before: TaughtRule, after: TaughtRule): [name: string, text: string][] {
  return Object.entries(after.rules.texts).filter(([name, text]) => text !== before.rules.texts[name]);
}
