import type { IOrAlt, ParserMethod } from "chevrotain";
import { TIME_UNITS } from "../../model/value-types.ts";
import { NOUN_OF_WORD, NOUNS } from "../nouns.ts";
import { PhraseGrammar } from "./phrase-grammar.ts";
import type { ComputedNode, ConditionNode, CountNode, SelectionNode, TermNode } from "./syntax.ts";
import { isWord, Name, Numeral, type Token, wordOf } from "./tokens.ts";

type NounNode = Pick<SelectionNode, "noun" | "word" | "isNamed" | "column" | "units">;

export const ARITHMETIC_SIGNS = ["+", "-", "*", "/"];
const UNITS = Object.keys(TIME_UNITS).flatMap((unit) => [`${unit}s`, unit]);
const ENDS = ["first", "last"] as const;
const SUMMARIES = ["sum", "smallest", "largest"] as const;

/** Whether a word names a `let`, and is no list of card types or tools before a noun. */
export function isValueName(token: Token | undefined, after: Token | undefined): boolean {
  const next = wordOf(after);
  if (token?.tokenType !== Name) return false;
  return next === "." || (token.isDeclared === true && next !== "," && !NOUN_OF_WORD.has(next));
}

/** The grammar of what a condition looks at, and of the terms that it is compared with. */
export abstract class ValueGrammar extends PhraseGrammar {
  protected abstract readonly condition: ParserMethod<[], ConditionNode>;

  /** The subject of a test. Unlike a term, it may start with a plural, several picks, `in` and `where`. */
  protected readonly subject = this.RULE("subject", (): TermNode => {
    const first = this.LA(1);
    const head = this.OR<TermNode>([
      { GATE: () => this.seesComputed(), ALT: () => this.SUBRULE(this.operand) },
      { ALT: () => this.SUBRULE(this.selection) },
    ]);
    return this.arithmeticAfter(head, first);
  });

  protected readonly namedValue = this.RULE("namedValue", (): TermNode => {
    return this.OR<TermNode>([
      { GATE: () => this.sees("STRING EOF"), ALT: () => ({ kind: "token", token: this.string() }) },
      { ALT: () => this.SUBRULE(this.subject) },
    ]);
  });

  protected readonly terms = this.RULE("terms", (): TermNode[] =>
    this.listOf(0, () => this.SUBRULE(this.term)),
  );

  private readonly term = this.RULE("term", (): TermNode => {
    const first = this.LA(1);
    return this.linksAfter(this.arithmeticAfter(this.SUBRULE(this.operand), first), first);
  });

  private readonly operand = this.RULE("operand", (): TermNode => {
    return this.OR<TermNode>([
      { GATE: () => this.seesWordedPhrase(), ALT: () => this.SUBRULE(this.wordedPhrase) },
      { GATE: () => this.sees("count of"), ALT: () => this.SUBRULE(this.count) },
      { GATE: () => this.seesComputation(), ALT: () => this.SUBRULE(this.computation) },
      { GATE: () => this.seesValues(), ALT: () => this.SUBRULE(this.values) },
      { ALT: () => ({ kind: "token", token: this.SUBRULE(this.literal) }) },
    ]);
  });

  private readonly computation = this.RULE("computation", (): ComputedNode => {
    const first = this.LA(1);
    const led = <Rest>(words: string, rest: () => Rest): IOrAlt<Rest> => ({
      GATE: () => this.sees(words),
      ALT: () => {
        this.words(words);
        return rest();
      },
    });
    const node = this.OR<object>([
      led("(", () => {
        const [terms, except] = [this.SUBRULE(this.terms), this.SUBRULE(this.exceptions)];
        this.words(")");
        return { kind: "group", terms, except };
      }),
      ...ENDS.map((kind) => led(kind, () => ({ kind, of: this.SUBRULE(this.selection) }))),
      ...SUMMARIES.map((kind) => led(`${kind} of`, () => ({ kind, of: this.SUBRULE(this.summarized) }))),
      led("date of", () => ({ kind: "date", of: this.SUBRULE(this.operand) })),
      { ALT: () => ({ kind: "duration", amount: this.CONSUME(Numeral), unit: this.wordAmong(1, UNITS) }) },
      { ALT: () => ({ kind: "lookup", name: this.name(), keys: this.SUBRULE(this.group) }) },
    ]);
    return { ...node, tokens: this.since(first) } as ComputedNode;
  });

  private readonly summarized = this.RULE("summarized", (): TermNode => {
    const first = this.LA(1);
    return this.OR<TermNode>([
      { ALT: () => ({ kind: "group", terms: this.SUBRULE(this.group), tokens: this.since(first) }) },
      { ALT: () => this.SUBRULE(this.selection) },
    ]);
  });

  private readonly group = this.RULE("group", (): TermNode[] => {
    this.words("(");
    const terms = this.SUBRULE(this.terms);
    this.words(")");
    return terms;
  });

  private readonly count = this.RULE("count", (): CountNode => {
    const first = this.words("count of");
    const terms = this.OPTION({
      GATE: () => this.seesCountedTerms() || this.seesCountedPhrase(),
      DEF: () => {
        const counted = this.SUBRULE(this.terms);
        this.words("in");
        return counted;
      },
    });
    return { kind: "count", terms: terms ?? [], of: this.SUBRULE(this.selection), tokens: this.since(first) };
  });

  protected readonly selection = this.RULE("selection", (): SelectionNode => {
    const first = this.LA(1);
    const values = this.SUBRULE(this.values);
    const within = this.OPTION(() => {
      this.words("in");
      return this.SUBRULE2(this.values);
    });
    const where = this.OPTION2(() => {
      this.words("where");
      return this.bracketed();
    });
    return { ...values, within, where, tokens: this.since(first) };
  });

  private readonly values = this.RULE("values", (): SelectionNode => {
    const first = this.LA(1);
    const from = this.OPTION(() => this.wordAmong(0, ["earlier", "previous"]));
    const picks = this.OPTION2({
      GATE: () => !this.seesNamedValue() && this.seesPicks(),
      DEF: () => this.listOf(0, () => this.key(1)),
    });
    const named = this.SUBRULE(this.noun);
    const path: Token[] = [];
    this.MANY(() => {
      this.words(".");
      path.push(this.key(2));
    });
    return { kind: "selection", from, picks: picks ?? [], ...named, path, tokens: this.since(first) };
  });

  private readonly noun = this.RULE("noun", (): NounNode => {
    return this.OR<NounNode>([
      {
        GATE: () => this.sees("card types"),
        ALT: () => ({ noun: "card types", word: this.words("card types"), column: undefined }),
      },
      {
        GATE: () => this.sees("amount of"),
        ALT: () => ({
          noun: "number",
          word: this.words("amount of"),
          column: undefined,
          units: this.SUBRULE(this.phrasePart),
        }),
      },
      {
        GATE: () => this.seesNamedValue(),
        ALT: () => ({ noun: "item", word: this.SUBRULE(this.valueName), isNamed: true, column: undefined }),
      },
      ...[...NOUN_OF_WORD].map(([word, noun]) => ({
        ALT: () => ({ noun, word: this.words(word), column: noun === "column" ? this.string() : undefined }),
      })),
    ]);
  });

  private readonly valueName = this.RULE("valueName", (): Token => this.name());

  /** The checker settles which sign binds tighter. */
  private arithmeticAfter(head: TermNode, first: Token): TermNode {
    const [operands, signs]: [TermNode[], Token[]] = [[head], []];
    this.MANY(() => {
      signs.push(this.wordAmong(1, ARITHMETIC_SIGNS));
      operands.push(this.SUBRULE(this.operand));
    });
    return signs.length > 0 ? { kind: "arithmetic", operands, signs, tokens: this.since(first) } : head;
  }

  protected bracketed(): ConditionNode {
    this.words("(");
    const condition = this.SUBRULE(this.condition);
    this.words(")");
    return condition;
  }

  /** The word that follows a run of single tokens with commas between them. */
  private afterList(): string {
    let ahead = 2;
    while (wordOf(this.LA(ahead)) === ",") ahead += 2;
    return wordOf(this.LA(ahead));
  }

  private seesPicks(): boolean {
    if (this.sees("amount of")) return false;
    return !NOUN_OF_WORD.has(wordOf(this.LA(1))) || NOUN_OF_WORD.has(wordOf(this.LA(2)));
  }

  private seesCountedTerms(): boolean {
    return this.afterList() === "in" && (!NOUN_OF_WORD.has(wordOf(this.LA(1))) || wordOf(this.LA(2)) === ",");
  }

  /** In a term's place only a singular noun is one; `links` there is a list's name. */
  private seesValues(): boolean {
    const [word, next] = [wordOf(this.LA(1)), wordOf(this.LA(2))];
    if (this.sees("NAME .")) return true;
    if (word === "column") return next === "STRING";
    if (word === "earlier" || word === "previous") return NOUN_OF_WORD.has(next) || next === "STRING";
    return Object.hasOwn(NOUNS, word) || NOUN_OF_WORD.has(next);
  }

  private seesNamedValue(): boolean {
    return isValueName(this.LA(1), this.LA(2));
  }

  private seesComputation(): boolean {
    const [word, next] = [wordOf(this.LA(1)), wordOf(this.LA(2))];
    if (word === "NUMBER") return UNITS.includes(next);
    if (word === "first" || word === "last") return isWord(this.LA(2)) || next === "STRING";
    return word === "(" || this.sees("NAME (") || (next === "of" && [...SUMMARIES, "date"].includes(word));
  }

  /** It starts with something other than items of the log. */
  private seesComputed(): boolean {
    const isConstant =
      this.sees("NUMBER") || (this.sees("STRING") && ARITHMETIC_SIGNS.includes(wordOf(this.LA(2))));
    return isConstant || this.sees("count of") || this.seesComputation();
  }
}
