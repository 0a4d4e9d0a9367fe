import { createTally } from "../../analysis/summary.ts";
import { ownRules } from "../../engine/examples.ts";
import { createGrader } from "../../engine/grader.ts";
import { openSession, type SessionProject } from "../../grading/session.ts";
import type { ClusterExample } from "../../model/figures/clusters.ts";
import type { Warn } from "../../model/message.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import type { DraftedRule } from "./rule-text.ts";
import { loadDraft } from "./trial.ts";

/** What a drafted rule does on the sample. */
export interface Preview {
  rule: DraftedRule;
  /** The rows that it passed or failed, of those that it was tried on. */
  decided: number;
  failed: number;
  tried: number;
  findings: ClusterExample[];
}

interface Trying extends Omit<SessionProject, "ruleset"> {
  turns: SplitTurn[];
  /** On how many of them the judge is asked about the clauses. */
  judged: number;
  warn: Warn;
}

export async function previewsOf(
  drafted: DraftedRule[],
  { turns, judged, warn, ...project }: Trying,
): Promise<Preview[]> {
  const { ruleset: loaded, diagnostics } = loadDraft(drafted);
  if (!loaded) throw new Error(`A draft has a mistake: ${diagnostics[0]?.message}`);
  const { language } = project.settings;
  const ruleset: Ruleset = { ...loaded, rules: ownRules(loaded) };
  const checks = createGrader(
    { ...ruleset, rules: ruleset.rules.filter(({ clauses }) => clauses.length === 0) },
    language,
  );
  const session = await openSession(
    { ...project, ruleset: judged > 0 ? ruleset : { ...ruleset, rules: [] } },
    { warn },
  );
  const tally = createTally(ruleset, { by: [], language });
  const graderAt = (index: number): typeof checks => (index < judged ? session.grader : checks);
  const settled = await Promise.all(
    turns.map((turn, index) => session.settleBy(graderAt(index), turn)),
  ).finally(session.close);
  for (const { turn, verdict } of settled) tally.add(turn, verdict);
  const { clusters } = tally.summary();
  return drafted.map((rule) => {
    const statuses = settled.map(({ verdict }) => verdict.rules[rule.id]);
    const failed = statuses.filter((status) => status === "FAIL").length;
    return {
      rule,
      decided: failed + statuses.filter((status) => status === "PASS").length,
      failed,
      tried: rule.origin === "clause" ? Math.min(judged, turns.length) : turns.length,
      findings: clusters.find((cluster) => cluster.rule === rule.id)?.examples ?? [],
    };
  });
}
