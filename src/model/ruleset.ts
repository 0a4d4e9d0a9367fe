import type { Condition, TestCondition, WordList } from "./condition.ts";
import type { Step } from "./row.ts";
import type { Tool } from "./tool.ts";

/** A checked ruleset, with everything that its files name taken in. It is plain JSON data. */
export interface Ruleset {
  name: string;
  version: string | null;
  scoring: Scoring;
  lists: WordList[];
  intents: Intent[];
  /** In file order, after `adjust` and without those that are disabled. */
  rules: Rule[];
  tools: Tool[] | null;
  /** It declares `match any script`: traditional and simplified characters are alike. */
  anyScript?: true;
  /** The sentences of the policies that it names, if it names any. */
  obligations?: Obligation[];
}

export interface Obligation {
  text: string;
  /** The IDs of the rules that cite it. */
  rules: string[];
  place: Place;
}

export interface Scoring {
  bottom: number;
  top: number;
  passAt: number;
  redlineCap: number;
  majorCost: number;
  minorCost: number;
}

/** Where something is written. Lines and columns count from 1. */
export interface Place {
  /** Relative to the main rule file's folder, or `std/NAME`. */
  file: string;
  line: number;
  column: number;
}

export interface Intent {
  id: string;
  title: string | null;
  means: string | null;
  aliases: string[];
  when: Condition | null;
  /** On how many turns before this one `when` is tried too. */
  continues: number;
  place: Place;
}

export const SEVERITIES = ["redline", "major", "minor", "note"] as const;

export type Severity = (typeof SEVERITIES)[number];

export interface Rule {
  id: string;
  title: string | null;
  /** A `question rule`. */
  onQuestions: boolean;
  /** A `conversation rule`. */
  onConversation?: true;
  for: string[];
  except: string[];
  /** "There is one of these items." With it, the rule's conditions are tried on each of them. */
  each?: TestCondition;
  /** Its `let` lines, for people to read. Their values are taken into the conditions that use them. */
  lets?: string[];
  /** All of them must hold. */
  when: Condition[];
  checks: Check[];
  clauses: Clause[];
  severity: Severity;
  cap: number | null;
  stop: boolean;
  advice: string | null;
  /** Its quotes of the policy. */
  cites?: string[];
  examples: Example[];
  place: Place;
}

export interface Check {
  kind: "require" | "forbid";
  condition: Condition;
}

export const PARTS = ["answer", "cards", "questions", "calls", "conversation"] as const;

export type Part = (typeof PARTS)[number];

/** A statement for the judge. Clauses with equal fields are the same question, whichever rule holds them. */
export interface Clause {
  mark: "visible" | "internal";
  part: Part;
  /** The statement must be false. */
  never: boolean;
  text: string;
  sources: Source[];
  /** With `using examples`, the rule's. They change what the judge is asked, but not what the clause demands. */
  examples?: Omit<Example, "place">[];
}

export type Source =
  | { kind: "column"; name: string }
  | { kind: "file"; name: string; text: string }
  | { kind: "reference" | "calls" | "earlier calls" | "system" | "time" };

export interface Example {
  expects: "fails" | "passes" | "skips";
  /** Oldest first; the last is the turn under test. */
  turns: ExampleTurn[];
  columns: Record<string, string>;
  reference: string | null;
  system: string | null;
  /** As written. */
  time?: string;
  /** Tool definitions as JSON, in place of the ruleset's. */
  tools: string | null;
  /** Null when the example does not state them. */
  expectedCalls: ExampleCall[] | null;
  /** False when it says that the conversation goes on. */
  last: boolean;
  place: Place;
}

export interface ExampleTurn {
  query: string;
  answer: string;
  /** Null when the example does not state them. */
  calls: ExampleCall[] | null;
  steps?: Step[];
}

/** Its arguments and result as written: JSON, or other text. */
export interface ExampleCall {
  name: string;
  arguments: string;
  result: string | null;
}

export function hasConversationRules({ rules }: Pick<Ruleset, "rules">): boolean {
  return rules.some((rule) => rule.onConversation);
}

/** How many turns before a row its rules can see. A conversation rule sees them all. */
export const LONGEST_HISTORY = 200;
