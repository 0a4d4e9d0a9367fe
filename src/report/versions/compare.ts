import { blindRedlinesOf } from "../../analysis/blind-redlines.ts";
import type { ClusterPair } from "../../analysis/compare/clusters.ts";
import type { Comparison, RunSide } from "../../analysis/compare/compare-runs.ts";
import type { Collapse } from "../../analysis/compare/coverage.ts";
import type { RateChange } from "../../analysis/compare/rates.ts";
import { whole } from "../../messages/phrasing.ts";
import { CASE_WORDS } from "../../messages/report/cases.ts";
import type { VersionWords } from "../../messages/report/versions.ts";
import type { Report } from "../../model/report.ts";
import { excerpt } from "../../text/printable.ts";
import { NO_FIGURE, share } from "../numbers.ts";
import { exampleLine, misreadingsOf, missingName, rulesetName } from "../sentences.ts";
import { type Cell, rateCell, type Table } from "../tables.ts";
import { caseSections, casesTable, comparedCases } from "./cases.ts";
import { changedRows, clusterState, flipSections, totalsTable } from "./flips.ts";
import type { Entry, Outline } from "./outline.ts";

const MOST_CLUSTERS = 30;
const MOST_CHANGES = 5;
const ORDER: RateChange["change"][] = ["worse", "better", "chance", "untested"];

export type RunNames = [before: string, after: string];

export function compareOutline(comparison: Comparison, names: RunNames, words: VersionWords): Outline {
  const { own } = words;
  const { before, after, paired, clusters, tested, cases } = comparison;
  const warnings = warningsOf(comparison, names, words);
  const rates = {
    title: words.section.rules,
    blocks: [ratesTable(comparison, words), tested > 0 ? own.method(tested) : ""],
  };
  if (cases) {
    const opening = { title: names.join(" → "), blocks: [casesTable(cases, words)] };
    return { warnings, sections: [opening, ...caseSections(cases, words), rates] };
  }
  const [worse, better] = [moved(comparison, "worse", words), moved(comparison, "better", words)];
  const tooFew = ratesNamed(comparison, (rate) => rate.tooFew && !isSame(rate), words);
  const headlines: Entry[] = [
    ...(worse ? [{ text: own.worse(worse), style: "red" } as const] : []),
    ...(better ? [{ text: own.better(better), style: "green" } as const] : []),
    ...(tooFew ? [{ text: own.tooFew(tooFew), style: "yellow" } as const] : []),
  ];
  const side = (name: string, { ruleset, rows, conversations }: RunSide): Entry => ({
    text: words.pair(name, `${words.rowsIn(rows, conversations)} · ${rulesetName(ruleset)}`),
  });
  const cameOrWent = clusters.filter(({ state }) => state !== "both");
  const more = clusters.length - MOST_CLUSTERS;
  return {
    warnings,
    sections: [
      { title: names.join(" → "), blocks: [headlines.length > 0 ? headlines : own.noRealChange] },
      {
        title: words.section.summary,
        blocks: [[side(own.before, before), side(own.after, after)], totalsTable(before, after, words)],
      },
      rates,
      {
        title: words.label.clusters,
        blocks: [
          clustersTable(comparison, words),
          more > 0 ? words.andMore(more) : "",
          cameOrWent.slice(0, MOST_CLUSTERS).map((cluster) => clusterEntry(cluster, words)),
        ],
      },
      {
        title: own.pairedRows,
        blocks: [paired.rows > 0 ? own.paired(paired.rows, changedRows(paired)) : own.unpaired],
      },
      ...flipSections(paired, words),
    ],
  };
}

/** Why the later run may not pass as no worse than the earlier. What could not be seen does not pass. */
export function regressionsOf(
  comparison: Comparison,
  later: Report,
  names: RunNames,
  words: VersionWords,
): string[] {
  const { before, after, noLongerDecided, cases } = comparison;
  const ofCases = CASE_WORDS[words.language];
  const worse = moved(comparison, "worse", words);
  return [
    worse && words.own.worse(worse),
    cases && cases.broke.length > 0 && ofCases.broke(cases.broke.length),
    cases && comparedCases(cases) === 0 && ofCases.nonePaired,
    noLongerDecided.length > 0 && words.own.noLongerDecided(words.list(noLongerDecided)),
    ...comparison.collapsed.map((each) => each.undecided && collapseLine(each, comparison, words)),
    before.rows === 0 && words.pair(names[0], words.noRows),
    after.rows === 0 && words.pair(names[1], words.noRows),
    ...misreadingsOf(later, words),
    ...later.absentColumns.map((column) => words.pair(names[1], words.absentColumn(column))),
    ...blindRedlinesOf(later).map(({ rule, spot }) =>
      words.pair(names[1], words.own.blindRedline(rule, missingName(spot, words))),
    ),
  ].filter((reason): reason is string => Boolean(reason));
}

function moved(comparison: Comparison, change: RateChange["change"], words: VersionWords): string {
  return ratesNamed(comparison, (rate) => rate.change === change, words);
}

function ratesNamed(
  { passRate, rules }: Comparison,
  keep: (rate: RateChange) => boolean,
  words: VersionWords,
): string {
  const rates = [{ ...passRate, rule: words.label.passRate }, ...rules];
  return words.list(rates.filter(keep).map(({ rule }) => rule));
}

function isSame({ before, after, change }: RateChange): boolean {
  return change === "chance" && before.hits * after.total === after.hits * before.total;
}

function collapseLine({ rule, before, after }: Collapse, runs: Comparison, { own }: VersionWords): string {
  return own.collapsed(rule, own.outOf(before, runs.before.rows), own.outOf(after, runs.after.rows));
}

function warningsOf(comparison: Comparison, names: RunNames, words: VersionWords): string[] {
  const { own } = words;
  const { before, after, changes, judgesDiffer, noLongerDecided, cases } = comparison;
  const unpaired = cases ? after.rows - comparedCases(cases) : 0;
  const listed = changes
    .slice(0, MOST_CHANGES)
    .map(({ subject, text }) => words.pair(subject, excerpt(text, 80)));
  if (changes.length > MOST_CHANGES) listed.push(words.andMore(changes.length - MOST_CHANGES));
  const isSameModel = before.judge?.model === after.judge?.model;
  const judgeOf = ({ judge }: RunSide): string =>
    judge ? (isSameModel ? judge.baseUrl : judge.model) : words.label.none;
  const ofRun = ({ outcomes, unreadable, sample, rows }: RunSide, at: number): string[] =>
    [
      rows === 0 && words.noRows,
      outcomes.UNDECIDED > 0 && own.undecidedRows(outcomes.UNDECIDED),
      unreadable > 0 && words.unreadable(unreadable),
      sample !== null && words.sample(rows),
    ].flatMap((caveat) => (caveat ? words.pair(names[at] as string, caveat) : []));
  return [
    changes.length > 0 && own.rulesetsDiffer(listed.join("; ")),
    judgesDiffer && own.judgesDiffer(judgeOf(before), judgeOf(after)),
    noLongerDecided.length > 0 && own.noLongerDecided(words.list(noLongerDecided)),
    ...comparison.collapsed.map((each) => collapseLine(each, comparison, words)),
    unpaired > 0 && CASE_WORDS[words.language].unpaired(unpaired),
    ...[before, after].flatMap(ofRun),
  ].filter((warning) => typeof warning === "string");
}

function ratesTable({ passRate, rules }: Comparison, words: VersionWords): Table {
  const { own, label } = words;
  const line = (name: string, rate: RateChange, failed: string): Cell[] => {
    const { before, after, p, change, tooFew } = rate;
    return [
      name,
      rateCell(before.hits, before.total),
      rateCell(after.hits, after.total),
      { rate: null, text: failed },
      { rate: p, text: p === null ? NO_FIGURE : p < 0.001 ? "<0.001" : p.toFixed(3) },
      own.verdicts[isSame(rate) ? "same" : tooFew ? "tooFew" : change],
    ];
  };
  const failures = ({ hits, total }: RateChange["before"]): string =>
    total > 0 ? whole(total - hits) : NO_FIGURE;
  const ranked = rules.toSorted((a, b) => ORDER.indexOf(a.change) - ORDER.indexOf(b.change));
  return {
    head: [label.compliance, own.before, own.after, own.failed, "p", own.change],
    rows: [
      line(label.passRate, passRate, ""),
      ...ranked.map((rate) => line(rate.rule, rate, `${failures(rate.before)} → ${failures(rate.after)}`)),
    ],
  };
}

function clustersTable({ clusters, before, after }: Comparison, words: VersionWords): Table {
  const { own } = words;
  const size = (count: number, { rows }: RunSide): Cell => ({
    rate: count / rows,
    text: words.aside(whole(count), share(count, rows)),
  });
  return {
    head: [words.label.cluster, own.before, own.after, own.change],
    rows: clusters
      .slice(0, MOST_CLUSTERS)
      .map((cluster) => [
        cluster.key,
        size(cluster.before, before),
        size(cluster.after, after),
        clusterState(cluster.before / (before.rows || 1), cluster.after / (after.rows || 1), words),
      ]),
  };
}

function clusterEntry({ key, severity, before, after, examples }: ClusterPair, words: VersionWords): Entry {
  return {
    text: [key, words.severity[severity], clusterState(before, after, words)].join(" · "),
    style: after > 0 ? "red" : "green",
    details: examples.slice(0, 1).map((example) => exampleLine(example, words)),
  };
}
