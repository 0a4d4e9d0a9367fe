import type { Graph } from "./neighbours.ts";

/** The group of a text that is linked with no other. */
export const NO_GROUP = -1;

const MOST_ROUNDS = 8;
/** The last moves only tidy the borders, so they care less that groups stay small. */
const TIDYING = 0.15;

/**
 * Sorts a graph's texts into about `count` groups with many links inside and few between, and gives each
 * text's group. Small groups form first; the closest are merged until `count` are left. Nothing is random.
 */
export function communitiesOf(graph: Graph, count: number): number[] {
  const degrees = graph.map((links) => [...links.values()].reduce((total, strength) => total + strength, 0));
  const groups = graph.map((_, text) => (degrees[text] ? text : NO_GROUP));
  moveTexts(graph, degrees, groups, count);
  const merged = mergeGroups(graph, degrees, groups, count);
  moveTexts(graph, degrees, merged, TIDYING * count);
  return merged;
}

function volumesOf(degrees: number[], groups: number[]): Float64Array {
  const volumes = new Float64Array(groups.length);
  for (const [text, group] of groups.entries())
    if (group !== NO_GROUP) (volumes[group] as number) += degrees[text] as number;
  return volumes;
}

/** Louvain's local step: each text moves to where modularity gains most. A higher resolution keeps groups smaller. */
function moveTexts(graph: Graph, degrees: number[], groups: number[], resolution: number): void {
  const volumes = volumesOf(degrees, groups);
  const penalty = resolution / degrees.reduce((total, degree) => total + degree, 0);
  for (let [round, moved] = [0, true]; moved && round < MOST_ROUNDS; round++) {
    moved = false;
    for (const [text, links] of graph.entries()) {
      const [own, degree] = [groups[text] as number, degrees[text] as number];
      if (own === NO_GROUP) continue;
      const pulls = new Map([[own, 0]]);
      for (const [other, strength] of links) addLink(pulls, groups[other] as number, strength);
      (volumes[own] as number) -= degree;
      let [best, bestGain] = [own, -Infinity];
      for (const [group, pull] of pulls) {
        const gain = pull - penalty * degree * (volumes[group] as number);
        if (gain > bestGain) [best, bestGain] = [group, gain];
      }
      (volumes[best] as number) += degree;
      groups[text] = best;
      moved ||= best !== own;
    }
  }
}

/** Merges the two groups with the most links for their size, again and again. Unlinked groups stay apart. */
function mergeGroups(graph: Graph, degrees: number[], groups: number[], count: number): number[] {
  const volumes = volumesOf(degrees, groups);
  const between = new Map(groups.map((group) => [group, new Map<number, number>()]));
  between.delete(NO_GROUP);
  for (const [text, links] of graph.entries()) {
    const group = groups[text] as number;
    for (const [other, strength] of links)
      if (groups[other] !== group) addLink(between.get(group), groups[other] as number, strength);
  }
  let merged = groups;
  while (between.size > count) {
    const pair = closestPair(between, volumes);
    if (!pair) break;
    const [kept, dropped] = pair;
    for (const [other, strength] of between.get(dropped) ?? []) {
      between.get(other)?.delete(dropped);
      if (other === kept) continue;
      addLink(between.get(kept), other, strength);
      addLink(between.get(other), kept, strength);
    }
    between.delete(dropped);
    (volumes[kept] as number) += volumes[dropped] as number;
    merged = merged.map((group) => (group === dropped ? kept : group));
  }
  return merged;
}

function closestPair(
  between: Map<number, Map<number, number>>,
  volumes: Float64Array,
): [number, number] | undefined {
  let pair: [number, number] | undefined;
  let most = 0;
  between.forEach((links, one) => {
    links.forEach((strength, other) => {
      const closeness = strength / ((volumes[one] as number) * (volumes[other] as number));
      if (closeness > most) [pair, most] = [[one, other], closeness];
    });
  });
  return pair;
}

function addLink(links: Map<number, number> | undefined, to: number, strength: number): void {
  links?.set(to, (links.get(to) ?? 0) + strength);
}
