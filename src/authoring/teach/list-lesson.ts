import { stringValue } from "../../language/parse/literals.ts";
import { roleOf, spanOfAll, type Token } from "../../language/parse/tokens.ts";
import type { Label } from "../../store/labels/format.ts";
import { tokensOf } from "../../text/whole-words.ts";
import { chooseRows } from "./choose-rows.ts";
import type { Corpus, IndexedTexts } from "./corpus.ts";
import type { Beliefs, Knowledge } from "./learner.ts";
import type { Phrases } from "./phrases.ts";
import { forced, rewrite } from "./rewrite.ts";
import { type Change, searchChanges, type WrittenTerm } from "./search.ts";
import type { TaughtRule } from "./taught-rule.ts";
import type { TermList } from "./term-lists.ts";

/** A label on a row. */
export interface Mark {
  label: Label;
  /** The owner pointed this row out, so an edit for it alone is worth proposing. */
  insists?: boolean;
  /** The words that they pointed at. */
  quote?: string;
}

/** By the rows' places in the corpus. */
export type Marks = ReadonlyMap<number, Mark>;

/** A row is worth catching from this chance on. The F1 that can be reached is about twice as much. */
const WORTH_CATCHING = 0.37;
/** How much more than another row a labelled one counts, and one that the owner insists on. */
const [LABELLED, INSISTED] = [1.5, 20];
/** With more written terms than this, they are taken as one and none is dropped. */
const MOST_TERMS_APART = 30;

/**
 * Teaches one list of terms. The rule is graded with the terms found in every row and in none, which shows what
 * a label says of the terms, wherever in the rule they stand: under `forbid`, `require`, `not` or `when`.
 */
export class ListLesson {
  readonly list: TermList;
  readonly #taught: TaughtRule;
  readonly #corpus: Corpus;
  readonly #caughtIfFound: Uint8Array;
  readonly #known: Omit<Knowledge, "wanted">;
  readonly #matters: Uint8Array;
  #written: WrittenTerm[] | undefined;

  constructor(taught: TaughtRule, list: TermList, corpus: Corpus, caught: Uint8Array) {
    this.list = list;
    this.#taught = taught;
    this.#corpus = corpus;
    const [ifFound = caught, ifNot = ifFound] = [true, false].map((isFound) =>
      taught.edited(list.source, forced(list, isFound))?.catches(corpus.turns),
    );
    this.#caughtIfFound = ifFound;
    this.#matters = ifFound.map((each, row) => Number(each !== ifNot[row]));
    this.#known = {
      rows: [...this.#matters.keys()].filter((row) => this.#matters[row]),
      found: this.#matters.map((matters, row) =>
        Number(matters && list.terms.length > 0 && caught[row] === ifFound[row]),
      ),
    };
  }

  get matters(): boolean {
    return this.#known.rows.length > 0;
  }

  ask(marks: Marks, count: number, skipped: ReadonlySet<number>): number[] {
    const { knowledge, beliefs } = this.#learn(marks);
    return chooseRows(knowledge, beliefs, count, skipped);
  }

  /** What the search would change. The engine has not checked it yet. */
  suggest(marks: Marks): Change[] {
    const { knowledge, beliefs } = this.#learn(marks);
    const gains = new Float32Array(this.#matters.length);
    for (const row of knowledge.rows) gains[row] = sharpened(beliefs.chances[row] as number) - WORTH_CATCHING;
    // A false alarm that the owner went looking for says little about the rule's other findings.
    const checked = [...knowledge.wanted.keys()].filter(
      (row) => knowledge.found[row] && !marks.get(row)?.insists,
    );
    if (checked.length === 0)
      for (const row of knowledge.rows) if (knowledge.found[row]) gains[row] = 1 - WORTH_CATCHING;
    const [wanted, unwanted] = [new Map<number, string[]>(), new Map<number, string[]>()];
    for (const [row, isWanted] of knowledge.wanted) {
      const { insists, quote } = marks.get(row) as Mark;
      gains[row] = (Number(isWanted) - WORTH_CATCHING) * (insists ? INSISTED : LABELLED);
      if (isWanted) wanted.set(row, quote ? tokensOf(quote) : beliefs.bestPassage(row));
      else unwanted.set(row, this.#texts.index.tokensIn(row));
    }
    this.#written ??= this.#writtenTerms();
    const { index } = this.#texts;
    const rowLength = index.sentenceAt.length / index.size;
    const insisted = new Set([...marks].flatMap(([row, { insists }]) => (insists ? row : [])));
    return searchChanges(this.#written, {
      phrases: this.#phrases,
      gains,
      wanted,
      unwanted,
      insisted,
      rowLength,
    });
  }

  get #texts(): IndexedTexts {
    return this.#corpus.textsOf(this.list.searched);
  }

  get #phrases(): Phrases {
    return this.#texts.phrases[this.list.insideWords ? "inside" : "whole"];
  }

  #learn(marks: Marks): { knowledge: Knowledge; beliefs: Beliefs } {
    const labelled = [...marks].filter(([row]) => this.#matters[row]).sort(([a], [b]) => a - b);
    const wanted = new Map(
      labelled.map(([row, { label }]) => [
        row,
        this.#taught.wants(label) === (this.#caughtIfFound[row] === 1),
      ]),
    );
    const knowledge = { ...this.#known, wanted };
    return { knowledge, beliefs: this.#texts.learner.learn(knowledge) };
  }

  /** The engine says in which rows each is found, by grading the rule with that term alone. */
  #writtenTerms(): WrittenTerm[] {
    const { terms, source } = this.list;
    const found = Int32Array.from(this.#known.rows.filter((row) => this.#known.found[row]));
    const stringsIn = (tokens: Token[]) =>
      this.#textsIn(tokens).map((text) => this.#phrases.find({ kind: "words", text }));
    if (terms.length === 0) return [];
    if (terms.length > MOST_TERMS_APART)
      return [{ rows: found, strings: stringsIn(terms.flat()), canDrop: false }];
    const { start, end } = spanOfAll(terms.flat());
    const comments =
      this.#taught.rules.ruleFiles.find((file) => file.source === source)?.syntax.comments ?? [];
    const hasComment = comments.some(({ startOffset }) => start < startOffset && startOffset < end);
    return terms.map((term, at) => {
      const others = [...terms.keys()].flatMap((other): Change[] =>
        other === at ? [] : [{ kind: "drop", term: other, rows: found, supportedBy: [], opposedBy: [] }],
      );
      const caught = this.#taught
        .edited(source, rewrite(this.list, others))
        ?.catches(this.#corpus.turnsAt(found));
      return {
        rows: found.filter((row, place) => caught?.[place] === this.#caughtIfFound[row]),
        strings: stringsIn(term),
        canDrop: !hasComment && !term.some((token) => ["NAME", "PATTERN"].includes(roleOf(token))),
      };
    });
  }

  /** A term's strings, with those of the lists that it names. */
  #textsIn(tokens: Token[]): string[] {
    return tokens.flatMap((token) => {
      if (roleOf(token) === "STRING") return stringValue(token);
      const list = this.#taught.rules.ruleset.lists.find(({ name }) => token.isName && name === token.image);
      return list?.terms.flatMap((term) => (term.kind === "string" ? term.text : [])) ?? [];
    });
  }
}

/** The learner is held back from certainty by its regularisation. This undoes some of that. */
function sharpened(chance: number): number {
  return 1 / (1 + ((1 - chance) / chance) ** 1.5 / 1.3);
}
