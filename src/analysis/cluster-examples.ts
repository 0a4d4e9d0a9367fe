import type { ClusterExample, Pattern } from "../model/figures/clusters.ts";
import type { Language } from "../model/language.ts";
import type { Row } from "../model/row.ts";
import type { Finding } from "../model/verdict.ts";
import { excerpt } from "../text/printable.ts";
import { gistOf } from "./evidence.ts";

interface Seen extends Pattern {
  example: ClusterExample;
}

const COUNTED_TRIGGERS = 200;
const LISTED_PATTERNS = 12;
const EXAMPLES = 3;
const LONGEST_TEXT = 300;
const CANDIDATES = 12;

/** What a cluster keeps of its rows: how often each trigger occurred, and some examples to choose from. */
export class ClusterExamples {
  private readonly triggers = new Map<string, Seen>();
  private readonly first: ClusterExample[] = [];

  constructor(private readonly language: Language) {}

  add(row: Row, finding: Finding): void {
    if (this.first.length < CANDIDATES) this.first.push(this.exampleOf(row, finding));
    for (const [index, { trigger }] of finding.evidence.entries()) {
      if (!trigger || finding.evidence.findIndex((other) => other.trigger === trigger) < index) continue;
      const seen = this.triggers.get(trigger);
      if (seen) seen.count++;
      else if (this.triggers.size < COUNTED_TRIGGERS) {
        this.triggers.set(trigger, { trigger, count: 1, example: this.exampleOf(row, finding, trigger) });
      }
    }
  }

  patterns(): Pattern[] {
    return this.commonest().map(({ trigger, count }) => ({ trigger, count }));
  }

  /** Of different triggers, conversations and words as far as there are such. */
  examples(): ClusterExample[] {
    const candidates = [...this.commonest().map((seen) => seen.example), ...this.first];
    const chosen: ClusterExample[] = [];
    for (const alike of [sameConversationOrWords, sameConversation, sameRow]) {
      for (const candidate of candidates) {
        if (chosen.length < EXAMPLES && !chosen.some((other) => alike(candidate, other)))
          chosen.push(candidate);
      }
    }
    return chosen;
  }

  private commonest(): Seen[] {
    return [...this.triggers.values()].sort((a, b) => b.count - a.count).slice(0, LISTED_PATTERNS);
  }

  private exampleOf({ rowId, sessionId, query }: Row, finding: Finding, trigger?: string): ClusterExample {
    const { reason, messages, evidence } = gistOf(finding, this.language, trigger);
    const short = (text: string): string => excerpt(text, LONGEST_TEXT);
    return {
      rowId,
      sessionId,
      query: short(query),
      reason: short(reason),
      ...(messages && { messages }),
      evidence: evidence
        ? {
            in: evidence.in,
            quote: short(evidence.quote),
            ...(evidence.match && { match: short(evidence.match), startInQuote: evidence.startInQuote }),
          }
        : null,
    };
  }
}

function sameRow(a: ClusterExample, b: ClusterExample): boolean {
  return a.rowId === b.rowId && a.query === b.query;
}

function sameConversation(a: ClusterExample, b: ClusterExample): boolean {
  return sameRow(a, b) || (a.sessionId !== null && a.sessionId === b.sessionId);
}

function sameConversationOrWords(a: ClusterExample, b: ClusterExample): boolean {
  return sameConversation(a, b) || (a.evidence?.quote ?? a.query) === (b.evidence?.quote ?? b.query);
}
