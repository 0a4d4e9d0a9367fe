import { operatorNamed } from "../../operators/lookup.ts";
import { AFTER_A_CONDITION, runsIntoTerm } from "../keywords/index.ts";
import { TEST_SPELLINGS } from "../keywords/test-spellings.ts";
import type { ConditionNode, TestNode } from "./syntax.ts";
import { isWord, type Token, wordOf } from "./tokens.ts";
import { ARITHMETIC_SIGNS, ValueGrammar } from "./value-grammar.ts";

const AFTER_A_VALUE = new Set([...ARITHMETIC_SIGNS, ...TEST_SPELLINGS.map(({ words }) => words[0])]);

export class ConditionGrammar extends ValueGrammar {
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
      {
        GATE: () => !this.seesBracketedValue(),
        ALT: () => ({ kind: "brackets", part: this.bracketed(), tokens: this.since(first) }),
      },
      { GATE: () => this.isLoneName(), ALT: () => ({ kind: "name", name: this.name(), tokens: [first] }) },
      { ALT: () => this.SUBRULE(this.claim) },
    ]);
  });

  private readonly claim = this.RULE("claim", (): ConditionNode => {
    const first = this.LA(1);
    const quantifier = this.OPTION(() => this.wordAmong(0, ["any", "every", "no"]));
    const subject = this.SUBRULE(this.subject);
    const test = this.OPTION2(() => this.SUBRULE(this.test));
    return { kind: "claim", quantifier, subject, test, tokens: this.since(first) };
  });

  private readonly test = this.RULE("test", (): TestNode => {
    const first = this.LA(1);
    const test = this.OR<Omit<TestNode, "tokens">>(
      TEST_SPELLINGS.map(({ words, name, negated }) => ({
        GATE: () => this.seesTest(words),
        ALT: () => {
          this.words(words.join(" "));
          const { takes } = operatorNamed(name);
          const given =
            takes === "nothing" ? { choice: undefined, terms: [], except: [] } : this.SUBRULE(this.choice);
          return { name, negated, ...given, same: takes === "tools" ? this.SUBRULE(this.same) : [] };
        },
      })),
    );
    return { ...test, tokens: this.since(first) };
  });

  private readonly choice = this.RULE("choice", (): Pick<TestNode, "choice" | "terms" | "except"> => {
    const choice = this.OPTION({
      GATE: () => wordOf(this.LA(2)) === "of",
      DEF: () => {
        const word = this.wordAmong(0, ["any", "all"]);
        this.words("of");
        return word;
      },
    });
    return { choice, terms: this.SUBRULE(this.terms), except: this.SUBRULE(this.exceptions) };
  });

  private readonly same = this.RULE("same", (): Token[] => {
    const names = this.OPTION(() => {
      this.words("with same");
      return this.listOf(0, () => this.key(0));
    });
    return names ?? [];
  });

  private isLoneName(): boolean {
    return isWord(this.LA(1)) && AFTER_A_CONDITION.has(wordOf(this.LA(2)));
  }

  private seesTest(words: string[]): boolean {
    return (
      this.sees(words.join(" ")) &&
      !runsIntoTerm(words.at(-1), wordOf(this.LA(words.length + 1)), words.length)
    );
  }

  /** Brackets hold a value, and not a condition, where a sign or a test follows them. */
  private seesBracketedValue(): boolean {
    let [ahead, depth] = [1, 0];
    do {
      const word = wordOf(this.LA(ahead++));
      if (word === "EOF") return false;
      depth += Number(word === "(") - Number(word === ")");
    } while (depth > 0);
    return AFTER_A_VALUE.has(wordOf(this.LA(ahead)));
  }
}
