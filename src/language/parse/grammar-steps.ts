import { EmbeddedActionsParser } from "chevrotain";
import { Name, Quoted, spelt, type Token, wordOf } from "./tokens.ts";

/**
 * The steps that the grammar's rules are made of. Since any keyword may be a name, the parser looks one token
 * ahead and gates make the finer choices. A number given to `or`, `option` or `many` only tells it from others
 * in its rule.
 */
export abstract class GrammarSteps extends EmbeddedActionsParser {
  protected key(index: number): Token {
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

  protected since(first: Token): Token[] {
    return this.ACTION(() => {
      const end = (this as unknown as { currIdx: number }).currIdx + 1;
      return this.input.slice(this.input.lastIndexOf(first, end), end);
    });
  }
}
