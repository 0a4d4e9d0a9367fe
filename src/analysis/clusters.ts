import type { Cluster } from "../model/figures/clusters.ts";
import type { Language } from "../model/language.ts";
import { type Rule, type Ruleset, SEVERITIES } from "../model/ruleset.ts";
import type { SplitRow } from "../model/split-turn.ts";
import type { Finding, Verdict } from "../model/verdict.ts";
import { ClusterExamples } from "./cluster-examples.ts";
import { groupsOf } from "./cluster-groups.ts";
import { ConversationCounter } from "./conversations.ts";
import { EvenSample } from "./even-sample.ts";
import { findingOf } from "./evidence.ts";
import { type Traits, traitsOf } from "./traits.ts";
import { createWhatIf } from "./what-if.ts";

export interface ClusterTally {
  add(turn: SplitRow, verdict: Verdict): void;
  ranked(): Cluster[];
}

interface Growing {
  rule: Rule;
  count: number;
  wouldClear: number;
  wouldPass: number;
  conversations: ConversationCounter;
  examples: ClusterExamples;
  traits: EvenSample<Traits>;
}

const EXACT_CONVERSATIONS = 4096;
const SAMPLED_ROWS = 600;

export function createClusterTally(ruleset: Ruleset, language: Language): ClusterTally {
  const rules = new Map(ruleset.rules.map((rule) => [rule.id, rule]));
  const whatIf = createWhatIf(ruleset);
  const clusters = new Map<string, Growing>();
  const log = new EvenSample<Traits>(SAMPLED_ROWS);

  function start(key: string): Growing | undefined {
    const rule = rules.get(key.slice(key.indexOf("::") + 2));
    if (!rule) return undefined;
    const conversations = new ConversationCounter(EXACT_CONVERSATIONS);
    const cluster = {
      rule,
      count: 0,
      wouldClear: 0,
      wouldPass: 0,
      conversations,
      examples: new ClusterExamples(language),
      traits: new EvenSample<Traits>(SAMPLED_ROWS),
    };
    clusters.set(key, cluster);
    return cluster;
  }

  return {
    add({ row, output }, verdict) {
      const traits = (finding?: Finding) => () => traitsOf(row.query, output.calls ?? [], finding);
      log.offer(traits());
      if (verdict.clusters.length === 0) return;
      const outcomeWithout = verdict.outcome === "FAIL" ? whatIf.outcomeWithout(verdict) : () => "FAIL";
      for (const key of verdict.clusters) {
        const cluster = clusters.get(key) ?? start(key);
        if (!cluster) continue;
        cluster.count++;
        cluster.conversations.add(verdict.sessionId);
        const outcome = outcomeWithout(cluster.rule);
        if (outcome !== "FAIL") cluster.wouldClear++;
        if (outcome === "PASS") cluster.wouldPass++;
        const finding = findingOf(verdict, cluster.rule.id);
        if (finding) cluster.examples.add(row, finding);
        cluster.traits.offer(traits(finding));
      }
    },
    ranked: () =>
      [...clusters].map(([key, cluster]) => figuresOf(key, cluster, log.items)).sort(bySeriousness),
  };
}

function figuresOf(
  key: string,
  { rule, count, conversations, examples, traits, ...gains }: Growing,
  log: Traits[],
): Cluster {
  const patterns = examples.patterns();
  const groups = groupsOf(traits, log, patterns);
  const scope = key.slice(0, key.indexOf("::"));
  return {
    key,
    count,
    rule: rule.id,
    title: rule.title,
    intent: scope === "COMMON" ? null : scope,
    severity: rule.severity,
    conversations: conversations.total(count),
    ...gains,
    advice: rule.advice,
    patterns,
    ...(groups.length > 0 && { groups }),
    ...(rule.cites && { cites: rule.cites }),
    examples: examples.examples(),
  };
}

function bySeriousness(a: Cluster, b: Cluster): number {
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    b.wouldClear - a.wouldClear ||
    b.count - a.count ||
    (a.key < b.key ? -1 : 1)
  );
}
