import type { IOrAlt } from "chevrotain";
import { GrammarSteps } from "./grammar-steps.ts";
import type { LinkNode, TermNode } from "./syntax.ts";
import { Numeral, Pattern, Quoted, type Token, wordOf } from "./tokens.ts";

const DISTANCE_UNITS = ["words", "word", "sentences", "sentence"];
const AFTER_COUNTED = new Set(["EOF", "where", "and", "or", "<", ">", "<=", ">=", "is"]);
const SHOWS_A_PHRASE = /^(?:\(|then|near|within) |^(?:a number|forms of|amount of)$/;

/** The grammar of what is looked for in a text. */
export abstract class PhraseGrammar extends GrammarSteps {
  protected readonly phrases = this.RULE("phrases", (): TermNode[] =>
    this.listOf(0, () => this.SUBRULE(this.phrase)),
  );

  private readonly phrase = this.RULE("phrase", (): TermNode => {
    const first = this.LA(1);
    return this.linksAfter(this.SUBRULE(this.phrasePart), first);
  });

  protected readonly phrasePart = this.RULE("phrasePart", (): TermNode => {
    const first = this.LA(1);
    return this.OR<TermNode>([
      { GATE: () => this.seesWordedPhrase(), ALT: () => this.SUBRULE(this.wordedPhrase) },
      {
        ALT: () => {
          this.words("(");
          const [terms, except] = [this.SUBRULE(this.phrases), this.SUBRULE(this.exceptions)];
          this.words(")");
          return { kind: "group", terms, except, tokens: this.since(first) };
        },
      },
      { ALT: () => ({ kind: "token", token: this.SUBRULE(this.literal) }) },
    ]);
  });

  protected readonly wordedPhrase = this.RULE("wordedPhrase", (): TermNode => {
    const first = this.LA(1);
    return this.OR<TermNode>([
      {
        ALT: () => {
          this.words("a number");
          return { kind: "any number", tokens: this.since(first) };
        },
      },
      ...(["forms", "amount"] as const).map((kind) => ({
        ALT: () => {
          this.words(`${kind} of`);
          return { kind, of: this.SUBRULE(this.phrasePart), tokens: this.since(first) };
        },
      })),
    ]);
  });

  protected readonly exceptions = this.RULE("exceptions", (): TermNode[] => {
    const terms = this.OPTION(() => {
      this.words("except");
      return this.SUBRULE(this.phrases);
    });
    return terms ?? [];
  });

  /** The checker settles what each `within` belongs to, and whether `then` and `near` are mixed. */
  private readonly link = this.RULE("link", (): LinkNode => {
    const first = this.LA(1);
    return this.OR<LinkNode>([
      { ALT: () => ({ joiner: this.wordAmong(1, ["then", "near"]), term: this.SUBRULE(this.phrasePart) }) },
      {
        ALT: () => {
          this.words("within");
          return {
            count: this.CONSUME(Numeral),
            unit: this.wordAmong(2, DISTANCE_UNITS),
            tokens: this.since(first),
          };
        },
      },
    ]);
  });

  protected readonly literal = this.RULE("literal", (): Token => {
    const take = (type: typeof Quoted): IOrAlt<Token> => ({ ALT: () => this.CONSUME(type) });
    return this.OR([take(Quoted), take(Numeral), take(Pattern), { ALT: () => this.name() }]);
  });

  protected linksAfter(head: TermNode, first: Token): TermNode {
    const links: LinkNode[] = [];
    this.MANY2(() => void links.push(this.SUBRULE(this.link)));
    return links.length > 0 ? { kind: "linked", head, links, tokens: this.since(first) } : head;
  }

  protected seesWordedPhrase(): boolean {
    return ["a number", "forms of", "amount of"].some((words) => this.sees(words));
  }

  /** Whether terms with a phrase among them come next, and then `in`. A lone `amount of` is counted as items. */
  protected seesCountedPhrase(): boolean {
    let [isPhrase, depth] = [false, 0];
    for (let ahead = 1; depth >= 0; ahead++) {
      const word = wordOf(this.LA(ahead));
      if (AFTER_COUNTED.has(word)) return false;
      if (depth === 0 && word === "in") return isPhrase;
      const words = `${word} ${wordOf(this.LA(ahead + 1))}`;
      const isItems = words === "amount of" && ahead === 1;
      isPhrase ||= depth === 0 && !isItems && SHOWS_A_PHRASE.test(words) && (word !== "(" || ahead === 1);
      isPhrase ||= depth === 0 && word === "," && this.sees("amount of");
      depth += Number(word === "(") - Number(word === ")");
    }
    return false;
  }
}
