import { isOfCases } from "../../ingest/formats/cases.ts";
import { Numbering } from "../../ingest/numbering.ts";
import type { Language } from "../../model/language.ts";
import type { Report } from "../../model/report.ts";
import type { Row } from "../../model/row.ts";
import type { Manifest } from "../../store/runs/manifest.ts";
import type { StoredRun } from "../../store/runs/open.ts";
import { type Change, changesBetween } from "../diff/changes.ts";
import { flipOf } from "../diff/flip.ts";
import { createFlipTally, type Flips } from "../diff/flips.ts";
import { type CaseResults, noCaseResults, resultOfCase } from "./case-results.ts";
import { type ClusterPair, pairClusters } from "./clusters.ts";
import { type Collapse, collapsesOf } from "./coverage.ts";
import { compareRates, type Rates, type Replays } from "./rates.ts";
import { RunResults } from "./run-results.ts";

export interface RunSide
  extends Pick<Report, "ruleset" | "rows" | "conversations" | "outcomes" | "redlines" | "sample"> {
  judge: Manifest["judge"];
  unreadable: number;
}

export interface Comparison extends Rates {
  before: RunSide;
  after: RunSide;
  /** Differences between the two rulesets that can change a verdict. */
  changes: Change[];
  judgesDiffer: boolean;
  clusters: ClusterPair[];
  /** The rows that have the same id and query in both runs, and how they flipped. */
  paired: { rows: number } & Flips;
  /** Where the later run is of cases. The rates then cover only the paired cases that the agent answered. */
  cases: CaseResults | null;
  /** Rules that were decided in the earlier run and on no row of the later, for want of a judge or of a source. */
  noLongerDecided: string[];
  /** The other rules that were decided on far fewer rows. */
  collapsed: Collapse[];
}

/** Sets two stored runs side by side. It reads each once, and keeps a few numbers of each row and no text. */
export async function compareRuns(
  before: StoredRun,
  after: StoredRun,
  { language, examples }: { language: Language; examples: number },
): Promise<Comparison> {
  const { results, replays, paired, cases } = await pairRows(before, after, examples, language);
  const ids = [...new Set([...after.ruleset.rules, ...before.ruleset.rules].map(({ id }) => id))];
  const rates = compareRates(...results, replays, ids);
  const { unjudged, blindSpots, rules } = after.summary;
  const hindered = new Set(
    [
      ...[...unjudged, ...blindSpots].flatMap((gap) => gap.rules),
      ...rules.filter(({ waiting }) => waiting > 0),
    ].map(({ id }) => id),
  );
  const noLongerDecided = rates.rules
    .filter(({ rule, before, after }) => before.total > 0 && after.total === 0 && hindered.has(rule))
    .map(({ rule }) => rule);
  const [oldJudge, newJudge] = [before, after].map(({ manifest, summary }) =>
    JSON.stringify(summary.judge && manifest.judge),
  );
  return {
    before: sideOf(before),
    after: sideOf(after),
    changes: changesBetween(before.ruleset, after.ruleset, language).filter(({ behaviour }) => behaviour),
    judgesDiffer: oldJudge !== newJudge,
    ...rates,
    // A cluster is not gone because its rows were not among the cases, or because the agent failed on them.
    clusters: cases ? [] : pairClusters(before.summary.clusters, after.summary.clusters),
    paired,
    cases,
    noLongerDecided,
    collapsed: collapsesOf(rates, before.summary, after.summary).filter(
      ({ rule }) => !noLongerDecided.includes(rule),
    ),
  };
}

interface Pairing {
  results: [RunResults, RunResults];
  replays: Replays;
  paired: Comparison["paired"];
  cases: CaseResults | null;
}

async function pairRows(
  before: StoredRun,
  after: StoredRun,
  examples: number,
  language: Language,
): Promise<Pairing> {
  const keys = new Numbering();
  const rowOfKey: number[] = [];
  const earlier = new RunResults();
  const inEarlier = conversationNumbers();
  for await (const { row, verdict } of before.rows()) {
    rowOfKey[keys.numberOf(keyOf(row))] = earlier.rows;
    earlier.add(verdict, inEarlier(row));
  }

  const later = new RunResults();
  const inLater = conversationNumbers();
  const flips = createFlipTally(language, examples);
  const replays = new Map<number, number>();
  const replayed = new Set<number>();
  const cases = isOfCases(after.summary.read) ? noCaseResults() : null;
  const twinsOfCases = new RunResults();
  let rows = 0;
  for await (const { row, verdict } of after.rows()) {
    const conversation = inLater(row);
    const at = rowOfKey[keys.numberOf(keyOf(row))];
    const twin = at === undefined ? undefined : earlier.at(at);
    if (!cases) later.add(verdict, conversation);
    if (!twin) continue;
    if (cases) {
      const [result, rules] = resultOfCase(row, twin.result, verdict);
      cases[result].push({ rowId: row.rowId, rules });
      if (result === "agentFailed") continue;
      later.add(verdict, conversation);
      twinsOfCases.add(twin.result, conversation);
    }
    rows++;
    const flip = flipOf(twin.result, verdict);
    if (flip) flips.add(row, flip, twin.result, verdict);
    if (replays.has(conversation) || replayed.has(twin.conversation)) continue;
    replays.set(conversation, twin.conversation);
    replayed.add(twin.conversation);
  }
  const paired = { rows, ...flips.figures() };
  if (cases) {
    const each = Array.from({ length: later.conversations }, (_, at): [number, number] => [at, at]);
    return { results: [twinsOfCases, later], replays: new Map(each), paired, cases };
  }

  // Rows that are only numbered may meet by accident, as two "hello"s on line 1 do. Most of them cannot.
  const isNumbered = [before, after].some(({ summary }) =>
    summary.read.logs.some(({ columns }) => !columns.id),
  );
  const results: Pairing["results"] = [earlier, later];
  return isNumbered && 2 * rows <= Math.min(earlier.rows, later.rows)
    ? { results, cases, replays: new Map(), paired: { rows: 0, ...createFlipTally(language, 0).figures() } }
    : { results, cases, replays, paired };
}

function keyOf({ rowId, query }: Row): string {
  return `${rowId.length} ${rowId}${query.trim()}`;
}

/** A row that stands alone is a conversation of its own. */
function conversationNumbers(): (row: Row) => number {
  const numbers = new Numbering();
  return ({ sessionId, rowId }) =>
    numbers.numberOf(sessionId === null ? `row ${rowId}` : `conversation ${sessionId}`);
}

function sideOf({ summary, manifest }: StoredRun): RunSide {
  const { ruleset, rows, conversations, outcomes, redlines, sample, read } = summary;
  return {
    ruleset,
    judge: manifest.judge,
    rows,
    conversations,
    outcomes,
    redlines,
    sample,
    unreadable: read.unreadable,
  };
}
