import type { ClusterGroup, Pattern, Trait } from "../model/figures/clusters.ts";
import { phrasesIn } from "../text/telling-phrases.ts";
import { tokensOf } from "../text/whole-words.ts";
import type { EvenSample } from "./even-sample.ts";
import { hasTrait, type Traits } from "./traits.ts";

interface Candidate extends Trait {
  holders: Set<Traits>;
}

/** A smaller cluster is quicker to read than to have summed up. */
const FEWEST_ROWS = 20;
const MOST_GROUPS = 5;
const CANDIDATES = 40;
/** The phrases are taken from so many rows, and then counted in all that were kept. */
const ROWS_READ = 150;
/** A group's least and greatest share of its cluster. What nearly every finding says divides nothing. */
const [LEAST_SHARE, MOST_SHARE] = [0.05, 0.85];
/** A topic or a tool explains failures only if it is so many times commoner in them than in the log. */
const LEAST_LIFT = 2;
const LEAST_COVERED = 0.35;

/** Words in which a judge speaks of any row. */
const JUDGE_WORDS =
  /^(?:(?:the|user|users|assistant|agent|answer|answers|response|reply|question|clause|sentence|turn|instead|although|however|without|says|states|said|fails|failed|does|not)\b ?|用户|助手|智能体|回答|回复|问题|提问|要求|条款|句子|内容|提到|符合|的|未|中)+$/;

/**
 * Divides a cluster by what its findings share: the judge's reasons, else the words at fault, else the tool,
 * else the topic. `log` is a sample of all the rows, failing or not.
 */
export function groupsOf(cluster: EvenSample<Traits>, log: Traits[], patterns: Pattern[]): ClusterGroup[] {
  if (cluster.seen < FEWEST_ROWS) return [];
  const rows = cluster.items;
  const inCommonest = patterns.slice(0, MOST_GROUPS).reduce((total, { count }) => total + count, 0);
  const patternsSayIt = patterns.length > 1 && 2 * inCommonest > cluster.seen;
  for (const by of ["reason", "phrase", "tool", "topic"] as const) {
    if (by === "phrase" && patternsSayIt) continue;
    const isOfLog = by === "tool" || by === "topic";
    const candidates = candidatesBy(by, rows).filter((candidate) => {
      if (patterns.some(({ trigger }) => trigger === candidate.text)) return false;
      const share = candidate.holders.size / rows.length;
      if (!isOfLog) return share <= MOST_SHARE;
      return share * log.length >= LEAST_LIFT * log.filter((row) => hasTrait(row, candidate)).length;
    });
    const chosen = choose(candidates, rows.length);
    const covered = new Set(chosen.flatMap(({ holders }) => [...holders]));
    if (chosen.length < (isOfLog ? 1 : 2) || covered.size < LEAST_COVERED * rows.length) continue;
    return chosen
      .sort((a, b) => b.holders.size - a.holders.size)
      .map(({ text, holders }) => {
        const [first] = holders;
        return {
          by,
          text,
          rows: {
            count: Math.round((holders.size / rows.length) * cluster.seen),
            exact: rows.length === cluster.seen,
          },
          example: first?.written[by === "tool" ? "topic" : by] ?? "",
        };
      });
  }
  return [];
}

function candidatesBy(by: Trait["by"], rows: Traits[]): Candidate[] {
  const counts = new Map<string, number>();
  const step = Math.ceil(rows.length / ROWS_READ);
  for (const row of rows.filter((_, at) => at % step === 0))
    for (const text of by === "tool" ? new Set(row.tool) : phrasesIn(row[by]))
      counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts]
    .filter(([text]) => by !== "reason" || !JUDGE_WORDS.test(text))
    .sort(([, a], [, b]) => b - a)
    .slice(0, CANDIDATES * (by === "tool" ? 1 : 2))
    .map(([text]) => ({ by, text, holders: new Set(rows.filter((row) => hasTrait(row, { by, text }))) }))
    .filter(({ holders }) => holders.size >= Math.max(3, LEAST_SHARE * rows.length));
}

/**
 * Groups that hardly overlap. A phrase is preferred if other phrases come along with it: it then marks one kind
 * of failure, where a word that turns up in every kind brings nothing along.
 */
function choose(candidates: Candidate[], size: number): Candidate[] {
  const shared = (a: Candidate, b: Set<Traits>): number => [...a.holders].filter((row) => b.has(row)).length;
  const scoreOf = (one: Candidate): number => {
    const words = tokensOf(one.text);
    const beyondChance = candidates
      .filter(({ text }) => !text.includes(one.text) && !one.text.includes(text))
      .map((other) => shared(one, other.holders) - (one.holders.size * other.holders.size) / size);
    const company = Math.max(0, ...beyondChance) / one.holders.size;
    return one.holders.size ** 1.5 * (0.1 + company) * (1 + 0.05 * words.length);
  };
  const scores = new Map(candidates.map((candidate) => [candidate, scoreOf(candidate)]));
  const chosen: Candidate[] = [];
  const covered = new Set<Traits>();
  for (const [candidate] of [...scores].sort(([, a], [, b]) => b - a)) {
    if (shared(candidate, covered) > 0.3 * candidate.holders.size) continue;
    if (chosen.push(candidate) === MOST_GROUPS) break;
    for (const row of candidate.holders) covered.add(row);
  }
  return chosen;
}
