import type { IOrAlt } from "chevrotain";
import { CUE_KINDS } from "../../model/cue.ts";
import { PARTS, SEVERITIES } from "../../model/ruleset.ts";
import { ConditionGrammar } from "./condition-grammar.ts";
import { LazyLookahead } from "./lazy-lookahead.ts";
import { RULE_KINDS, type SourceNode, type StatementBody, type TermNode } from "./syntax.ts";
import { Numeral, type Token, VOCABULARY } from "./tokens.ts";

type Form = IOrAlt<StatementBody>;

/** The grammar of one statement. Each is parsed alone, so that a mistake never spills into the next. */
export class StatementGrammar extends ConditionGrammar {
  constructor() {
    super(VOCABULARY, { maxLookahead: 1, lookaheadStrategy: new LazyLookahead(), skipValidations: true });
    this.performSelfAnalysis();
  }

  readonly statement = this.RULE("statement", (): StatementBody => {
    const lines = [this.intentLine, this.ruleLine, this.exampleLine, this.scoringLine];
    return this.OR([
      { GATE: () => !this.sees("tools STRING"), ALT: () => this.SUBRULE(this.declaration) },
      ...lines.map((line) => ({ ALT: () => this.SUBRULE(line) })),
    ]);
  });

  private readonly declaration = this.RULE("declaration", (): StatementBody => {
    return this.OR([
      this.form("ruleset", () => ({ name: this.string(), version: this.after(0, "version") })),
      this.form("use", () => ({ path: this.string() })),
      this.form("words", () => ({ name: this.name(), ...this.SUBRULE(this.wordList) })),
      this.form("table", () => {
        const name = this.name();
        this.words("from");
        return { name, path: this.string() };
      }),
      this.form("condition", () => {
        const name = this.name();
        this.words(":");
        return { name, condition: this.SUBRULE(this.condition) };
      }),
      ...(["intent", ...RULE_KINDS, "adjust"] as const).map((kind, index) =>
        this.form(kind, () => ({ name: this.name(), title: this.option(index + 1, () => this.string()) })),
      ),
      this.form("disable", () => ({ name: this.name(), because: this.after(6, "because") })),
      this.form("tools from", () => ({ path: this.string() })),
      this.form("policy from", () => ({ path: this.string() })),
      this.form("match any script", () => ({})),
      ...CUE_KINDS.map((kind) =>
        this.form(`${kind} cues`, () => {
          this.words(":");
          return { values: this.SUBRULE(this.strings) };
        }),
      ),
      this.form("scoring", () => ({})),
    ]);
  });

  private readonly strings = this.RULE("strings", (): Token[] => this.listOf(0, () => this.string()));

  private readonly wordList = this.RULE("wordList", () => {
    const given = this.OR<{ terms: TermNode[]; path: Token | undefined }>([
      {
        ALT: () => {
          this.words(":");
          return { terms: this.SUBRULE(this.phrases), path: undefined };
        },
      },
      {
        ALT: () => {
          this.words("from");
          return { terms: [], path: this.string() };
        },
      },
    ]);
    return { ...given, except: this.SUBRULE(this.exceptions) };
  });

  private readonly intentLine = this.RULE("intentLine", (): StatementBody => {
    return this.OR([
      this.form("means", () => ({ value: this.string() })),
      this.form("when", () => ({ condition: this.SUBRULE(this.condition) })),
      this.form("also", () => ({ values: this.listOf(0, () => this.string()) })),
      this.form("continues", () => ({
        value: this.CONSUME(Numeral),
        unit: this.wordAmong(1, ["turns", "turn"]),
      })),
    ]);
  });

  private readonly ruleLine = this.RULE("ruleLine", (): StatementBody => {
    return this.OR([
      this.form("for", () => ({ values: this.listOf(0, () => this.name()) })),
      this.form("except", () => ({ values: this.listOf(1, () => this.name()) })),
      ...(["when", "require", "forbid"] as const).map((kind) =>
        this.form(kind, () => ({ condition: this.SUBRULE(this.condition) })),
      ),
      this.form("each", () => ({ items: this.SUBRULE(this.selection) })),
      this.form("let", () => {
        const name = this.name();
        this.words("be");
        return { name, of: this.SUBRULE(this.namedValue) };
      }),
      this.form("judge", () => ({
        mark: this.option(0, () => this.wordAmong(1, ["visible", "internal"])),
        part: this.wordAmong(2, PARTS),
        never: this.option(1, () => this.words("never")) !== undefined,
        text: this.string(),
        sources: this.option(2, () => this.SUBRULE(this.sources)) ?? [],
      })),
      this.form("severity", () => ({ value: this.wordAmong(3, SEVERITIES) })),
      this.form("cap", () => ({ value: this.CONSUME(Numeral) })),
      this.form("stop", () => ({})),
      this.form("advice", () => ({ value: this.string() })),
      this.form("cites", () => ({ values: this.SUBRULE(this.strings) })),
      this.form("example", () => ({
        expects: this.wordAmong(4, ["fails", "passes", "skips"]),
        answer: this.option(3, () => this.string()),
      })),
    ]);
  });

  private readonly sources = this.RULE("sources", (): SourceNode[] => {
    this.words("using");
    return this.listOf(0, () =>
      this.OR<SourceNode>(
        (
          ["column", "file", "reference", "calls", "earlier calls", "system", "time", "examples"] as const
        ).map((kind) => ({
          ALT: () => {
            this.words(kind);
            return { kind, name: kind === "column" || kind === "file" ? this.string() : undefined };
          },
        })),
      ),
    );
  });

  private readonly exampleLine = this.RULE("exampleLine", (): StatementBody => {
    return this.OR([
      ...(
        [
          "query",
          "answer",
          "earlier query",
          "earlier answer",
          "reference",
          "system",
          "time",
          "step",
          "tools",
        ] as const
      ).map((kind) => this.form(kind, () => ({ value: this.string() }))),
      this.form("column", () => ({ name: this.string(), value: this.string() })),
      ...(["call", "earlier call", "expected call"] as const).map((kind, index) =>
        this.form(kind, () => ({
          name: this.string(),
          arguments: this.option(index, () => this.string()),
          result: kind === "expected call" ? undefined : this.after(index + 3, "returns"),
        })),
      ),
      ...(["no calls", "expected no calls", "turn is not last"] as const).map((kind) =>
        this.form(kind, () => ({})),
      ),
    ]);
  });

  private readonly scoringLine = this.RULE("scoringLine", (): StatementBody => {
    return this.OR([
      this.form("scale", () => ({
        bottom: this.CONSUME(Numeral),
        to: this.words("to"),
        top: this.CONSUME(Numeral),
      })),
      ...(["pass at", "redline cap", "major costs", "minor costs"] as const).map((kind) =>
        this.form(kind, () => ({ value: this.CONSUME(Numeral) })),
      ),
    ]);
  });

  /** A statement that starts with the words of its kind. */
  private form<Kind extends StatementBody["kind"]>(
    kind: Kind,
    rest: () => Omit<StatementBody & { kind: Kind }, "kind">,
  ): Form {
    return {
      GATE: () => this.sees(kind),
      ALT: () => {
        this.words(kind);
        return { kind, ...rest() } as unknown as StatementBody;
      },
    };
  }

  /** A string that may follow, led by this keyword. */
  private after(index: number, keyword: string): Token | undefined {
    return this.option(index, () => {
      this.words(keyword);
      return this.string();
    });
  }
}
