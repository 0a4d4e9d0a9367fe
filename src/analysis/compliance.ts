import type { Compliance, Interval, RuleFigures } from "../model/figures/compliance.ts";
import type { Rule } from "../model/ruleset.ts";
import { type Outcome, STATUSES, type Status, type Verdict } from "../model/verdict.ts";
import { ConversationPools } from "./conversations.ts";
import { clusteredInterval, sum } from "./statistics.ts";
import { dependsOnIntent } from "./what-if.ts";

interface RunSize {
  conversationsPerRow: number;
  openIntents: number;
}

export interface ComplianceTally {
  add(verdict: Verdict): void;
  figures(run: RunSize): Compliance;
}

// A pool's counters: one for each outcome, then one for each status of each rule.
const OUTCOME: Record<Outcome, number> = { PASS: 0, FAIL: 1, UNDECIDED: 2 };
const FIRST_RULE = 3;
const [PASS, FAIL] = [STATUSES.indexOf("PASS"), STATUSES.indexOf("FAIL")];

export function createComplianceTally(rules: Rule[]): ComplianceTally {
  const startOf = (index: number): number => FIRST_RULE + index * STATUSES.length;
  const pools = new ConversationPools(startOf(rules.length));

  function intervalOf(hit: number, misses: number[], conversationsPerRow: number): Interval | null {
    const groups = pools.proportions(hit, misses);
    const conversations = sum(groups.map((group) => group.total)) * conversationsPerRow;
    return clusteredInterval(groups, conversations);
  }

  function ruleFigures(
    rule: Rule,
    start: number,
    { conversationsPerRow, openIntents }: RunSize,
  ): RuleFigures {
    const counts = STATUSES.map((status, offset) => [status, pools.total(start + offset)]);
    const statuses: Record<Status, number> = Object.fromEntries(counts);
    const decided = statuses.PASS + statuses.FAIL;
    const open = statuses.NEEDS_REVIEW + statuses.NOT_RUN;
    const all = decided + open;
    return {
      id: rule.id,
      title: rule.title,
      severity: rule.severity,
      onQuestions: rule.onQuestions,
      ...(rule.onConversation && { onConversation: true }),
      covered: all + statuses.NOT_APPLICABLE,
      statuses,
      waiting: dependsOnIntent(rule) ? openIntents : 0,
      compliance: decided > 0 ? statuses.PASS / decided : null,
      interval: intervalOf(start + PASS, [start + FAIL], rule.onConversation ? 1 : conversationsPerRow),
      range: open > 0 ? { low: statuses.PASS / all, high: (statuses.PASS + open) / all } : null,
    };
  }

  return {
    add(verdict) {
      const counters = pools.countersOf(verdict.sessionId);
      count(counters, OUTCOME[verdict.outcome]);
      let start = FIRST_RULE;
      for (const { id } of rules) {
        const status = verdict.rules[id] as Status;
        const offset = status === "PASS" ? PASS : STATUSES.indexOf(status);
        if (offset !== -1) count(counters, start + offset);
        start += STATUSES.length;
      }
    },
    figures(run) {
      const rows = sum(Object.values(OUTCOME).map((counter) => pools.total(counter)));
      return {
        passRate: rows > 0 ? pools.total(OUTCOME.PASS) / rows : null,
        passInterval: intervalOf(OUTCOME.PASS, [OUTCOME.FAIL, OUTCOME.UNDECIDED], run.conversationsPerRow),
        rules: rules.map((rule, index) => ruleFigures(rule, startOf(index), run)),
      };
    },
  };
}

function count(counters: Uint32Array, counter: number): void {
  counters[counter] = (counters[counter] ?? 0) + 1;
}
