import type { Diff } from "../../analysis/diff/diff-logs.ts";
import type { ClusterMove } from "../../analysis/diff/effects.ts";
import { FLIPS } from "../../analysis/diff/flip.ts";
import type { FlipExample } from "../../analysis/diff/flips.ts";
import { whole } from "../../messages/phrasing.ts";
import type { VersionWords } from "../../messages/report/versions.ts";
import { excerpt } from "../../text/printable.ts";
import { changedRows, clusterState, flipSections, gistText, totalsTable } from "./flips.ts";
import type { Entry, Section } from "./outline.ts";

const MOST_CLUSTERS = 30;

/** `judge` says whether the settings name one, and whether it was asked. */
export function diffSections(
  diff: Diff,
  against: string,
  judge: "absent" | "unasked" | "asked",
  words: VersionWords,
): Section[] {
  const { own } = words;
  const { changes, totals, clusters, undecided, read } = diff;
  const changed = changedRows(diff);
  const shown = new Set(FLIPS.flatMap((kind) => diff[kind].examples.map(({ rowId }) => rowId)));
  const more = clusters.length - MOST_CLUSTERS;
  return [
    {
      title: own.diffTitle(diff.after.name, against),
      blocks: [
        changes.map(({ subject, text, behaviour }) => ({
          text: words.pair(subject, text),
          style: behaviour ? undefined : "dim",
        })),
        changes.length === 0 ? own.noChanges : "",
      ],
    },
    {
      title: own.effects,
      blocks: [
        diff.rows === 0 ? words.noRows : own.changedRows(changed, diff.rows),
        undecided.rows > 0 ? own.unknownRows(undecided.rows) : "",
        diff.sample === null ? "" : words.sample(diff.rows),
        read.unreadable > 0 ? words.unreadable(read.unreadable) : "",
        changed > 0 || totals.before.redlines !== totals.after.redlines
          ? totalsTable(totals.before, totals.after, words)
          : "",
      ],
    },
    ...flipSections(diff, words),
    {
      title: words.label.clusters,
      blocks: [
        clusters.slice(0, MOST_CLUSTERS).map((cluster) => clusterEntry(cluster, shown, words)),
        more > 0 ? words.andMore(more) : "",
      ],
    },
    {
      title: words.pair(own.undecided, words.rowCount(undecided.rows)),
      style: "yellow",
      blocks: [
        undecided.rules.map(({ rule, rows }) => ({ text: words.pair(rule, own.unjudged(rows)) })),
        undecided.intents > 0
          ? [{ text: words.pair(own.openIntent, words.rowCount(undecided.intents)) }]
          : "",
        undecided.rows > 0
          ? { absent: own.nameJudge, unasked: own.askJudge, asked: own.judgeUnsure }[judge]
          : "",
      ],
    },
  ];
}

/** It quotes a row only if that is not among those `shown` already. */
function clusterEntry(
  { key, before, after, gained, lost, examples }: ClusterMove,
  shown: Set<string>,
  words: VersionWords,
): Entry {
  const move = (name: string, count: number, rows: FlipExample[]): string[] => {
    const ids = [...rows.map(({ rowId }) => excerpt(rowId, 60)), ...(count > rows.length ? ["…"] : [])];
    const { rowId = "", rules = [] } = rows.find((row) => !shown.has(row.rowId)) ?? {};
    const finding = rules[0]?.finding;
    return [
      ...(count > 0 ? [words.pair(name, words.aside(words.rowCount(count), words.list(ids)))] : []),
      ...(finding ? [words.pair(words.rowNamed(excerpt(rowId, 60)), gistText(finding))] : []),
    ];
  };
  return {
    text: words.pair(
      key,
      words.aside(`${whole(before)} → ${whole(after)}`, clusterState(before, after, words)),
    ),
    details: [
      ...move(words.own.joined, gained, examples.gained),
      ...move(words.own.left, lost, examples.lost),
    ],
  };
}
