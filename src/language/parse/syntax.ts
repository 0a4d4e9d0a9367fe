import type { CueKind } from "../../model/cue.ts";
import type { Noun } from "../../model/noun.ts";
import type { Token } from "./tokens.ts";

// The tree keeps tokens, so that every message has its place. It admits the usual mistakes, such as a
// judge without its mark, because the checker can explain them better than a parser can.

interface Node {
  tokens: Token[];
}

export type ConditionNode = Node &
  (
    | { kind: "chain"; parts: ConditionNode[]; operators: Token[] }
    | { kind: "not" | "brackets"; part: ConditionNode }
    | { kind: "name"; name: Token }
    | ClaimNode
  );

export interface ClaimNode extends Node {
  kind: "claim";
  quantifier: Token | undefined;
  subject: TermNode;
  test: TestNode | undefined;
}

export interface SelectionNode extends Node {
  kind: "selection";
  /** `earlier` or `previous`. */
  from: Token | undefined;
  picks: Token[];
  noun: Noun;
  word: Token;
  /** `word` is the name of a `let`, and no noun. */
  isNamed?: true;
  column: Token | undefined;
  /** What follows `amount of`, whose noun is `number`. */
  units?: TermNode;
  path: Token[];
  within?: SelectionNode;
  where?: ConditionNode;
}

export interface CountNode extends Node {
  kind: "count";
  terms: TermNode[];
  of: SelectionNode;
}

export interface TestNode extends Node {
  name: string;
  negated: boolean;
  /** `any` or `all`, before `of`. */
  choice: Token | undefined;
  terms: TermNode[];
  except: TermNode[];
  same: Token[];
}

/** A lone token is a string, a number, a pattern or a list's name. */
export type TermNode =
  { kind: "token"; token: Token } | SelectionNode | CountNode | ComputedNode | PhraseNode;

export type PhraseNode = Node &
  (
    | { kind: "any number" }
    | { kind: "forms" | "amount"; of: TermNode }
    | { kind: "linked"; head: TermNode; links: LinkNode[] }
  );

/** `then B`, `near B` or `within 6 words`. */
export type LinkNode = { joiner: Token; term: TermNode } | (Node & { count: Token; unit: Token });

export function tokensOf(node: TermNode): Token[] {
  return node.kind === "token" ? [node.token] : node.tokens;
}

export type ComputedNode = Node &
  (
    | { kind: "arithmetic"; operands: TermNode[]; signs: Token[] }
    | { kind: "group"; terms: TermNode[]; except?: TermNode[] }
    | { kind: "first" | "last"; of: SelectionNode }
    | { kind: "sum" | "smallest" | "largest" | "date"; of: TermNode }
    | { kind: "duration"; amount: Token; unit: Token }
    | { kind: "lookup"; name: Token; keys: TermNode[] }
  );

export interface SourceNode {
  kind: "column" | "file" | "reference" | "calls" | "earlier calls" | "system" | "time" | "examples";
  name: Token | undefined;
}

export const RULE_KINDS = ["rule", "question rule", "conversation rule"] as const;

export type RuleKind = (typeof RULE_KINDS)[number];

type Declared =
  | { kind: "ruleset"; name: Token; version: Token | undefined }
  | { kind: "use" | "tools from" | "policy from"; path: Token }
  | { kind: "words"; name: Token; terms: TermNode[]; path: Token | undefined; except: TermNode[] }
  | { kind: "table"; name: Token; path: Token }
  | { kind: "condition"; name: Token; condition: ConditionNode }
  | { kind: "intent" | RuleKind | "adjust"; name: Token; title: Token | undefined }
  | { kind: "disable"; name: Token }
  | { kind: `${CueKind} cues`; values: Token[] }
  | { kind: "scoring" | "match any script" };

type Said =
  | { kind: "when" | "require" | "forbid"; condition: ConditionNode }
  | { kind: "each"; items: SelectionNode }
  | { kind: "let"; name: Token; of: TermNode }
  | { kind: "for" | "except" | "also" | "cites"; values: Token[] }
  | { kind: "means" | "continues" | "severity" | "cap" | "advice"; value: Token }
  | { kind: "pass at" | "redline cap" | "major costs" | "minor costs"; value: Token }
  | { kind: "scale"; bottom: Token; top: Token }
  | {
      kind: "judge";
      mark: Token | undefined;
      part: Token;
      never: boolean;
      text: Token;
      sources: SourceNode[];
    }
  | { kind: "stop" }
  | { kind: "example"; expects: Token; answer: Token | undefined }
  | {
      kind:
        | "query"
        | "answer"
        | "earlier query"
        | "earlier answer"
        | "reference"
        | "system"
        | "time"
        | "step"
        | "tools";
      value: Token;
    }
  | { kind: "column"; name: Token; value: Token }
  | { kind: "call" | "earlier call" | "expected call"; name: Token; arguments?: Token; result?: Token }
  | { kind: "no calls" | "expected no calls" | "turn is not last" };

export type StatementBody = Declared | Said;

export type Statement = Node & StatementBody;

/** A statement that belongs to the declaration above it. */
export type Line = Node & Said;

export type Declaration = Node &
  Declared & {
    lines: Line[];
    /** One of its lines could not be read, so what it seems to lack may be there. */
    damaged: boolean;
  };

export type DeclarationOf<Kind extends Declared["kind"]> = Declaration & { kind: Kind };

export interface Syntax {
  declarations: Declaration[];
  /** The tokens of each statement that could not be read. */
  unread: Token[][];
  comments: Token[];
  /** The declared names with which the file was read. */
  names: ReadonlySet<string>;
}
