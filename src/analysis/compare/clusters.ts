import type { Cluster, ClusterExample } from "../../model/figures/clusters.ts";
import type { Severity } from "../../model/ruleset.ts";

export interface ClusterPair {
  key: string;
  severity: Severity;
  before: number;
  after: number;
  /** `new`: only the later run has it. `vanished`: only the earlier. */
  state: "new" | "vanished" | "both";
  /** From the later run, unless it vanished. */
  examples: ClusterExample[];
}

/** The later run's clusters in its own order, then those that vanished. */
export function pairClusters(before: Cluster[], after: Cluster[]): ClusterPair[] {
  const counts = (clusters: Cluster[]): Map<string, number> =>
    new Map(clusters.map(({ key, count }) => [key, count]));
  const [was, is] = [counts(before), counts(after)];
  return [...after, ...before.filter(({ key }) => !is.has(key))].map(({ key, severity, examples }) => ({
    key,
    severity,
    before: was.get(key) ?? 0,
    after: is.get(key) ?? 0,
    state: !was.has(key) ? "new" : is.has(key) ? "both" : "vanished",
    examples,
  }));
}
