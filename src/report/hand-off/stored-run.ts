import { RubricError } from "../../messages/error.ts";
import { handOffErrors } from "../../messages/store/hand-off.ts";
import type { Cluster } from "../../model/figures/clusters.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { StoredRun } from "../../store/runs/open.ts";
import { fold } from "../../text/fold.ts";
import { buildPageData } from "../page-data.ts";
import { HAND_OFF_CONVERSATIONS, pickFailures } from "./conversations.ts";
import { type HandOffOptions, renderHandOff } from "./markdown.ts";

/** Enough rows of a cluster to choose a few different conversations from. */
const CANDIDATES = 2000;

/** The cluster with this key, or the only one of this rule. Without a name, the most serious. */
export function clusterCalled(name: string | undefined, clusters: Cluster[]): Cluster {
  const named = clusters.filter(
    ({ key, rule }) => name === undefined || [key, rule].map(fold).includes(fold(name)),
  );
  if (named[0] && (named.length === 1 || name === undefined)) return named[0];
  if (clusters.length === 0) throw new RubricError(handOffErrors.noClusters());
  const keys = (named.length > 0 ? named : clusters).map(({ key }) => key);
  throw new RubricError(handOffErrors.whichCluster({ name: name ?? "", keys }));
}

export async function handOffOf(run: StoredRun, cluster: Cluster, options: HandOffOptions): Promise<string> {
  const candidates: { verdict: Verdict }[] = [];
  for await (const { verdict } of run.rows()) {
    const isWanted =
      candidates.length < CANDIDATES || cluster.examples.some(({ rowId }) => rowId === verdict.rowId);
    if (isWanted && verdict.clusters.includes(cluster.key)) candidates.push({ verdict });
  }
  const picked = pickFailures(candidates, cluster, options.conversations ?? HAND_OFF_CONVERSATIONS);
  const conversationOf = ({ sessionId, rowId }: Verdict): string => JSON.stringify([sessionId ?? [rowId]]);
  const wanted = new Set(picked.map(({ verdict }) => conversationOf(verdict)));
  const indexes: number[] = [];
  let index = 0;
  for await (const { verdict } of run.rows()) {
    if (wanted.has(conversationOf(verdict))) indexes.push(index);
    index++;
  }
  const context = { report: run.summary, ruleset: run.ruleset, language: options.language };
  return renderHandOff(buildPageData(context, await run.turnsAt(indexes)), cluster, options);
}
