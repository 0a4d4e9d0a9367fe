// What `diff` and `compare` show alike.
import type { Totals } from "../../analysis/diff/effects.ts";
import { FLIPS, isOpen } from "../../analysis/diff/flip.ts";
import type { FlipExample, Flips } from "../../analysis/diff/flips.ts";
import { matchStart, readable } from "../../analysis/evidence.ts";
import { sum } from "../../analysis/statistics.ts";
import { whole } from "../../messages/phrasing.ts";
import type { VersionWords } from "../../messages/report/versions.ts";
import type { Gist } from "../../model/figures/clusters.ts";
import { excerpt } from "../../text/printable.ts";
import type { Cell, Table } from "../tables.ts";
import type { Style } from "../terminal/layout.ts";
import type { Entry, Section } from "./outline.ts";

const STYLES: Partial<Record<keyof Flips, Style>> = {
  newlyFailing: "red",
  newlyPassing: "green",
  newlyUndecided: "yellow",
};

export function changedRows(flips: Flips): number {
  return sum(FLIPS.map((kind) => flips[kind].count));
}

export function flipSections(flips: Flips, words: VersionWords): Section[] {
  return FLIPS.map((kind) => {
    const { count, conversations, examples } = flips[kind];
    const more = count - examples.length;
    return {
      title: words.pair(words.own.flips[kind], words.rowsIn(count, conversations)),
      style: STYLES[kind],
      blocks: [examples.map((example) => entryOf(example, words)), more > 0 ? words.own.moreRows(more) : ""],
    };
  });
}

function entryOf({ rowId, sessionId, query, before, after, rules }: FlipExample, words: VersionWords): Entry {
  const { own, outcome, label } = words;
  const row = words.rowNamed(excerpt(rowId, 60));
  const moves = [
    before.outcome !== after.outcome && `${outcome[before.outcome]} → ${outcome[after.outcome]}`,
    before.score !== after.score && own.scoreMove(before.score, after.score),
    sessionId !== null && `${label.conversation} ${excerpt(sessionId, 60)}`,
  ];
  const ofRules = rules.map(({ rule, before, after, finding }) => {
    if (before !== "FAIL" && after !== "FAIL")
      return isOpen(after) ? own.nowOpen(rule) : own.noLongerOpen(rule);
    const what = (after !== "FAIL" ? own.noLongerFails : before === "FAIL" ? own.stillFails : own.nowFails)(
      rule,
    );
    return finding ? words.pair(what, gistText(finding)) : what;
  });
  return {
    text: [row, ...moves].filter(Boolean).join(" · "),
    details: [words.pair(label.query, excerpt(query, 80)), ...ofRules],
  };
}

export function gistText({ reason, evidence }: Gist): string {
  if (!evidence) return excerpt(reason, 200);
  const { field, text } = readable(evidence);
  const { match } = evidence;
  const at = Math.max(0, matchStart(evidence));
  // The words at fault are hard to spot in running text, above all in Chinese.
  const marked =
    match && match !== text ? text.slice(0, at) + text.slice(at).replace(match, () => `【${match}】`) : text;
  return `${field ? `${field} ` : ""}“${excerpt(marked, 200)}”`;
}

export function totalsTable(before: Totals, after: Totals, words: VersionWords): Table {
  const line = (name: string, was: number, is: number): Cell[] => [name, was, is, signed(is - was)];
  const outcomes = (["PASS", "FAIL", "UNDECIDED"] as const).map((outcome) =>
    line(words.outcome[outcome], before.outcomes[outcome], after.outcomes[outcome]),
  );
  return {
    head: [words.label.rows, words.own.before, words.own.after, words.own.change],
    rows: [...outcomes, line(words.section.redlines, before.redlines, after.redlines)],
  };
}

function signed(count: number): Cell {
  return { rate: null, text: count === 0 ? "0" : `${count > 0 ? "+" : "−"}${whole(Math.abs(count))}` };
}

/** By the two counts or, for runs of different sizes, the two shares. */
export function clusterState(before: number, after: number, { own }: VersionWords): string {
  if (before === after) return own.cluster.same;
  if (before === 0 || after === 0) return own.cluster[before === 0 ? "new" : "vanished"];
  return own.cluster[after > before ? "grown" : "shrunk"];
}
