import { teaching } from "../../messages/authoring/teaching.ts";
import { RubricError } from "../../messages/error.ts";
import type { Corpus } from "./corpus.ts";
import { ListLesson, type Marks } from "./list-lesson.ts";
import { type Edit, type Proposal, proposalOf } from "./proposal.ts";
import { rewrite, withoutClauses } from "./rewrite.ts";
import type { Change } from "./search.ts";
import type { TaughtRule } from "./taught-rule.ts";
import { termListsOf } from "./term-lists.ts";

export interface LessonOptions {
  /** The rule's judge clauses are to give way to a check. */
  replaceJudge?: boolean;
}

/** Teaches one rule or intent on one log: which rows to ask about, and what edit their labels support. */
export class Lesson {
  readonly taught: TaughtRule;
  readonly corpus: Corpus;
  /** For each row, 1 if the rule as it stands catches it. */
  readonly caught: Uint8Array;
  readonly options: LessonOptions;
  readonly #lists: ListLesson[];

  constructor(taught: TaughtRule, corpus: Corpus, options: LessonOptions = {}) {
    this.taught = taught;
    this.corpus = corpus;
    this.options = options;
    this.caught = taught.catches(corpus.turns);
    const clauses = taught.rule?.clauses ?? [];
    const newLine = clauses.length > 0 && clauses.every(({ never }) => !never) ? "require" : "forbid";
    this.#lists = termListsOf(taught.declaration, taught.rules, newLine)
      .filter(({ terms }) => terms.length > 0 || clauses.length === 0 || options.replaceJudge)
      .map((list) => new ListLesson(taught, list, corpus, this.caught));
  }

  /** Refuses a rule that no list of terms can improve. */
  check(): this {
    const rule = this.taught.id;
    if (this.#lists.some(({ matters }) => matters)) return this;
    if (this.taught.rule?.clauses.length && !this.options.replaceJudge)
      throw new RubricError(teaching.onlyJudge({ rule }));
    throw new RubricError(
      this.#lists.length === 0 ? teaching.noTerms({ rule }) : teaching.termsDecideNothing({ rule }),
    );
  }

  /** The rows whose labels would teach most. The rule's lists take turns. */
  ask(marks: Marks, count: number, skipped: ReadonlySet<number> = new Set()): number[] {
    const lists = this.#lists.filter(({ matters }) => matters);
    const asked = new Set<number>();
    const turnsOf = (at: number): number =>
      Math.ceil((count - ((at + marks.size) % lists.length)) / lists.length);
    // A list that has run out of rows leaves its share to the others.
    for (const share of [turnsOf, () => count - asked.size]) {
      for (const [at, list] of lists.entries()) {
        if (share(at) > 0)
          for (const row of list.ask(marks, share(at), new Set([...skipped, ...asked]))) asked.add(row);
      }
    }
    return [...asked];
  }

  /** Null unless the edit gets more of the labels right than the rule does. It edits up to `most` of its lists. */
  propose(marks: Marks, most = Infinity): Proposal | null {
    const edits: Edit[] = [];
    const done = new Set<number>();
    for (let lesson: Lesson | undefined = this; lesson; ) {
      const best: { edit: Edit; at: number } | undefined = lesson.#bestEdit(marks, done);
      if (!best) break;
      edits.push(best.edit);
      done.add(best.at);
      const goesOn: boolean = best.edit.errors > 0 && done.size < Math.min(most, this.#lists.length);
      lesson = goesOn ? new Lesson(best.edit.after, this.corpus, this.options) : undefined;
    }
    const edited = edits.at(-1)?.after;
    if (!edited) return null;
    const { source } = edited.declaration;
    const after = this.options.replaceJudge
      ? edited.edited(source, withoutClauses(edited.declaration, source.text))
      : edited;
    return after ? proposalOf(this, edits, after, marks) : null;
  }

  #bestEdit(marks: Marks, done: Set<number>): { edit: Edit; at: number } | undefined {
    const standing = this.errorsOf(this.taught, marks);
    return this.#lists
      .flatMap((list, at) => {
        const edit =
          done.has(at) || !list.matters ? undefined : this.#checked(list, list.suggest(marks), marks);
        return edit && edit.errors < standing ? { edit, at } : [];
      })
      .sort((a, b) => a.edit.errors - b.edit.errors || a.edit.changes.length - b.edit.changes.length)[0];
  }

  /** The changes, less each one that the engine finds to do harm: to the labels, or to an example that held. */
  #checked({ list }: ListLesson, suggested: Change[], marks: Marks): Edit | undefined {
    const wereWrong = this.taught.wrongExamples();
    const tried = (changes: Change[]): (Edit & { broken: number }) | undefined => {
      const after = changes.length > 0 ? this.taught.edited(list.source, rewrite(list, changes)) : undefined;
      if (!after) return undefined;
      const broken = after.wrongExamples().filter((isWrong, at) => isWrong && !wereWrong[at]).length;
      return { before: this.taught, after, list, changes, broken, errors: this.errorsOf(after, marks) };
    };
    let best = tried(suggested);
    for (const change of suggested) {
      const without = tried((best?.changes ?? suggested).filter((each) => each !== change));
      if (without && (!best || (without.broken - best.broken || without.errors - best.errors) < 0))
        best = without;
    }
    return best?.broken === 0 ? best : undefined;
  }

  /** How many of the labels a version of the rule goes against. */
  errorsOf(taught: TaughtRule, marks: Marks): number {
    const caught = taught.catches(this.corpus.turnsAt(marks.keys()));
    return [...marks.values()].filter(({ label }, at) => taught.wants(label) !== (caught[at] === 1)).length;
  }
}
