import { EmbeddedActionsParser, type IOrAlt, type TokenType } from "chevrotain";
import { operatorNamed } from "../../operators/lookup.ts";
import { NOUN_OF_WORD, NOUNS } from "../nouns.ts";
import { PHRASES } from "../tests.ts";
import type { ConditionNode, CountNode, SelectionNode, TermNode, TestNode } from "./syntax.ts";
import { isWord, Name, Numeral, Pattern, Quoted, spelt, type Token, wordOf } from "./tokens.ts";

const AFTER_A_CONDITION = new Set(["EOF", ")", "and", "or"]);

/**
 * The grammar of conditions. Since any keyword may be a name, the parser looks one token ahead and gates
 * make the finer choices. A number given to `or`, `option` or `many` only tells it from others in its rule.
 */
export class ConditionGrammar extends EmbeddedActionsParser {
  protected readonly condition = this.RULE("condition", (): ConditionNode => {
    const first = this.LA(1);
    const head = this.SUBRULE(this.factor);
    const parts = [head];
    const operators: Token[] = [];
    this.MANY(() => {
      operators.push(this.wordAmong(0, ["and", "or"]));
      parts.push(this.SUBRULE2(this.factor));
    });
    return operators.length > 0 ? { kind: "chain", parts, operators, tokens: this.since(first) } : head;
  });

  private readonly factor = this.RULE("factor", (): ConditionNode => {
    const first = this.LA(1);
    return this.OR<ConditionNode>([
      {
        GATE: () => !this.isLoneName(),
        ALT: () => {
          this.words("not");
          return { kind: "not", part: this.SUBRULE(this.factor), tokens: this.since(first) };
        },
      },
      { ALT: () => ({ kind: "brackets", part: this.bracketed(), tokens: this.since(first) }) },
      { GATE: () => this.isLoneName(), ALT: () => ({ kind: "name", name: this.name(), tokens: [first] }) },
      { ALT: () => this.SUBRULE(this.claim) },
    ]);
  });

  private readonly claim = this.RULE("claim", (): ConditionNode => {
    const first = this.LA(1);
    const quantifier = this.OPTION(() => this.wordAmong(0, ["any", "every", "no"]));
    const subject = this.or<SelectionNode | CountNode>(1, [
      { GATE: () => this.sees("count of"), ALT: () => this.SUBRULE(this.count) },
      { ALT: () => this.SUBRULE(this.selection) },
    ]);
    const test = this.OPTION2(() => this.SUBRULE(this.test));
    return { kind: "claim", quantifier, subject, test, tokens: this.since(first) };
  });

  private readonly count = this.RULE("count", (): CountNode => {
    const first = this.words("count of");
    const terms = this.OPTION({
      GATE: () => this.seesCountedTerms(),
      DEF: () => {
        const counted = this.SUBRULE(this.terms);
        this.words("in");
        return counted;
      },
    });
    return { kind: "count", terms: terms ?? [], of: this.SUBRULE(this.selection), tokens: this.since(first) };
  });

  private readonly selection = this.RULE("selection", (): SelectionNode => {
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
      GATE: () => this.seesPicks(),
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

  private readonly noun = this.RULE("noun", (): Pick<SelectionNode, "noun" | "word" | "column"> => {
    return this.OR<Pick<SelectionNode, "noun" | "word" | "column">>([
      {
        GATE: () => this.sees("card types"),
        ALT: () => ({ noun: "card types", word: this.words("card types"), column: undefined }),
      },
      ...[...NOUN_OF_WORD].map(([word, noun]) => ({
        ALT: () => ({ noun, word: this.words(word), column: noun === "column" ? this.string() : undefined }),
      })),
    ]);
  });

  private readonly test = this.RULE("test", (): TestNode => {
    const first = this.LA(1);
    const test = this.OR<Omit<TestNode, "tokens">>(
      PHRASES.map(({ words, name, negated }) => ({
        GATE: () => this.sees(words.join(" ")),
        ALT: () => {
          this.words(words.join(" "));
          const { takes } = operatorNamed(name);
          const given = takes === "nothing" ? { choice: undefined, terms: [] } : this.SUBRULE(this.choice);
          return { name, negated, ...given, same: takes === "tools" ? this.SUBRULE(this.same) : [] };
        },
      })),
    );
    return { ...test, tokens: this.since(first) };
  });

  private readonly choice = this.RULE("choice", (): Pick<TestNode, "choice" | "terms"> => {
    const choice = this.OPTION({
      GATE: () => wordOf(this.LA(2)) === "of",
      DEF: () => {
        const word = this.wordAmong(0, ["any", "all"]);
        this.words("of");
        return word;
      },
    });
    return { choice, terms: this.SUBRULE(this.terms) };
  });

  private readonly same = this.RULE("same", (): Token[] => {
    const names = this.OPTION(() => {
      this.words("with same");
      return this.listOf(0, () => this.key(0));
    });
    return names ?? [];
  });

  private readonly terms = this.RULE("terms", (): TermNode[] =>
    this.listOf(0, () => this.SUBRULE(this.term)),
  );

  private readonly term = this.RULE("term", (): TermNode => {
    return this.OR<TermNode>([
      { GATE: () => this.sees("count of"), ALT: () => this.SUBRULE(this.count) },
      { GATE: () => this.seesValues(), ALT: () => this.SUBRULE(this.values) },
      { ALT: () => ({ kind: "token", token: this.SUBRULE(this.literal) }) },
    ]);
  });

  protected readonly literal = this.RULE("literal", (): Token => {
    const take = (type: TokenType): IOrAlt<Token> => ({ ALT: () => this.CONSUME(type) });
    return this.OR([take(Quoted), take(Numeral), take(Pattern), { ALT: () => this.name() }]);
  });

  private bracketed(): ConditionNode {
    this.words("(");
    const condition = this.SUBRULE(this.condition);
    this.words(")");
    return condition;
  }

  private key(index: number): Token {
    return this.or(index, [{ ALT: () => this.string() }, { ALT: () => this.name() }]);
  }

  /** Takes these keywords or signs, and gives the first. */
  protected words(phrase: string): Token {
    return phrase.split(" ").map((word) => this.CONSUME(spelt(word)))[0] as Token;
  }

  protected wordAmong(index: number, words: readonly string[]): Token {
    return this.or(
      index,
      words.map((word) => ({ ALT: () => this.words(word) })),
    );
  }

  protected string(): Token {
    return this.CONSUME(Quoted);
  }

  protected name(): Token {
    const token: Token = this.CONSUME(Name);
    this.ACTION(() => Object.assign(token, { isName: true }));
    return token;
  }

  protected listOf<Element>(index: 0 | 1, element: () => Element): Element[] {
    const elements: Element[] = [];
    const list = { SEP: spelt(","), DEF: () => void elements.push(element()) };
    if (index === 0) this.AT_LEAST_ONE_SEP(list);
    else this.AT_LEAST_ONE_SEP1(list);
    return elements;
  }

  protected sees(phrase: string): boolean {
    return phrase.split(" ").every((word, index) => wordOf(this.LA(index + 1)) === word);
  }

  private since(first: Token): Token[] {
    return this.ACTION(() => {
      const end = (this as unknown as { currIdx: number }).currIdx + 1;
      return this.input.slice(this.input.lastIndexOf(first, end), end);
    });
  }

  private isLoneName(): boolean {
    return isWord(this.LA(1)) && AFTER_A_CONDITION.has(wordOf(this.LA(2)));
  }

  /** The word that follows a run of single tokens with commas between them. */
  private afterList(): string {
    let ahead = 2;
    while (wordOf(this.LA(ahead)) === ",") ahead += 2;
    return wordOf(this.LA(ahead));
  }

  private seesPicks(): boolean {
    return !NOUN_OF_WORD.has(wordOf(this.LA(1))) || NOUN_OF_WORD.has(wordOf(this.LA(2)));
  }

  private seesCountedTerms(): boolean {
    return this.afterList() === "in" && (!NOUN_OF_WORD.has(wordOf(this.LA(1))) || wordOf(this.LA(2)) === ",");
  }

  /** In a term's place only a singular noun is one; `links` there is a list's name. */
  private seesValues(): boolean {
    const [word, next] = [wordOf(this.LA(1)), wordOf(this.LA(2))];
    if (word === "column") return next === "STRING";
    if (word === "earlier" || word === "previous") return NOUN_OF_WORD.has(next) || next === "STRING";
    return Object.hasOwn(NOUNS, word) || NOUN_OF_WORD.has(next);
  }
}
