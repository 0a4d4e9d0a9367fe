import type { Gist } from "../../model/figures/clusters.ts";
import type { ConversationCount } from "../../model/figures/conversations.ts";
import type { Language } from "../../model/language.ts";
import type { Row } from "../../model/row.ts";
import type { Outcome, Verdict } from "../../model/verdict.ts";
import { excerpt } from "../../text/printable.ts";
import { ConversationCounter } from "../conversations.ts";
import { gistOf } from "../evidence.ts";
import { FLIPS, type Flip, type FlipKind, type Result, type RuleFlip } from "./flip.ts";

/** Of the earlier of two runs, the findings are not kept. */
type Side = Result & Partial<Pick<Verdict, "findings">>;

export interface FlipExample {
  rowId: string;
  sessionId: string | null;
  query: string;
  before: { outcome: Outcome; score: number };
  after: { outcome: Outcome; score: number };
  /** Each with its finding on the side where it fails, if that is known. */
  rules: (RuleFlip & { finding: Gist | null })[];
}

export interface FlipGroup {
  count: number;
  conversations: ConversationCount;
  examples: FlipExample[];
}

export type Flips = Record<FlipKind, FlipGroup>;

export interface FlipTally {
  add(row: Row, flip: Flip, before: Side, after: Side): void;
  figures(): Flips;
}

type MakeExample = (row: Row, flips: RuleFlip[], before: Side, after: Side) => FlipExample;

const EXACT_CONVERSATIONS = 65_536;

/** Counts the rows that flipped each way, and keeps so many of each as examples. */
export function createFlipTally(language: Language, most: number): FlipTally {
  const exampleOf = exampleMaker(language);
  const groups = new Map(
    FLIPS.map((kind) => [
      kind,
      {
        count: 0,
        conversations: new ConversationCounter(EXACT_CONVERSATIONS),
        // A conversation's later rows are shown only where there is room left.
        firsts: [] as FlipExample[],
        others: [] as FlipExample[],
        shown: new Set<string | null>(),
      },
    ]),
  );
  return {
    add(row, flip, before, after) {
      const group = groups.get(flip.kind);
      if (!group) return;
      group.count++;
      group.conversations.add(row.sessionId);
      const examples = row.sessionId !== null && group.shown.has(row.sessionId) ? group.others : group.firsts;
      if (examples.length >= most) return;
      examples.push(exampleOf(row, flip.rules.length > 0 ? flip.rules : stillFailed(after), before, after));
      group.shown.add(row.sessionId);
    },
    figures: () =>
      Object.fromEntries(
        [...groups].map(([kind, { count, conversations, firsts, others }]) => [
          kind,
          {
            count,
            conversations: conversations.total(count),
            examples: [...firsts, ...others].slice(0, most),
          },
        ]),
      ) as Flips,
  };
}

/** Where no rule flipped, the row moved because these cost more or less than they did. */
function stillFailed({ rules }: Result): RuleFlip[] {
  return Object.entries(rules).flatMap(([rule, status]) =>
    status === "FAIL" ? { rule, before: status, after: status } : [],
  );
}

export function exampleMaker(language: Language): MakeExample {
  return ({ rowId, sessionId, query }, flips, before, after) => ({
    rowId,
    sessionId,
    query: excerpt(query, 160),
    before: { outcome: before.outcome, score: before.score },
    after: { outcome: after.outcome, score: after.score },
    rules: flips.map((flip) => {
      const { findings = [] } = flip.after === "FAIL" ? after : before;
      const finding = findings.find(({ rule, status }) => rule === flip.rule && status === "FAIL");
      return { ...flip, finding: finding ? gistOf(finding, language) : null };
    }),
  });
}
