import type { Confusion, Share, ThreeFigures, ToolFigures } from "../model/figures/tools.ts";
import type { Call } from "../model/output.ts";
import type { ExpectedCall } from "../model/row.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import type { Tool } from "../model/tool.ts";
import { createCoverage } from "./coverage.ts";
import { toolsOf } from "./definitions.ts";
import { pairCalls } from "./expected.ts";
import { callProblems } from "./validity.ts";

export interface ToolTally {
  add(turn: SplitTurn): void;
  /** The three figures so far. They go on changing as rows are added. */
  overall: ThreeFigures;
  /** Null if no row made or expected a call. */
  figures(): ToolFigures | null;
}

/** A model can invent names without end. Past so many, tools count as `(others)` and confusions are not listed. */
const MAX_ENTRIES = 2000;

type Counts = ThreeFigures & { calls: number };

const noShare = (): Share => ({ right: 0, of: 0 });
const noCounts = (): Counts => ({
  calls: 0,
  selection: noShare(),
  parameters: noShare(),
  validity: noShare(),
});

function count(right: boolean, ...shares: Share[]): void {
  for (const share of shares) {
    share.of++;
    if (right) share.right++;
  }
}

export function createToolTally(fallback: Tool[] | null): ToolTally {
  const overall = { ...noCounts(), noCall: noShare() };
  const byTool = new Map<string, Counts>();
  const confusions = new Map<string, Confusion>();
  const coverage = createCoverage();

  function countsOf(name: string): Counts {
    const key = byTool.has(name) || byTool.size < MAX_ENTRIES ? name || "(unnamed)" : "(others)";
    const counts = byTool.get(key) ?? noCounts();
    byTool.set(key, counts);
    return counts;
  }

  function confuse(expected: string | null, called: string | null): void {
    const key = JSON.stringify([expected, called]);
    const known = confusions.get(key);
    if (known) known.count++;
    else if (confusions.size < MAX_ENTRIES) confusions.set(key, { expected, called, count: 1 });
  }

  function addCall(call: Call, tools: Tool[] | null): void {
    const counts = countsOf(call.name);
    overall.calls++;
    counts.calls++;
    const problems = tools && callProblems(call, tools);
    if (problems) count(problems.length === 0, overall.validity, counts.validity);
  }

  function addExpected(calls: Call[], expected: ExpectedCall[], tools: Tool[] | null): void {
    const { pairs, unmade } = pairCalls(calls, expected, tools);
    const mistaken = new Set(unmade.map(({ name }) => name));
    for (const { name } of unmade) confuse(name, null);
    for (const [index, pair] of pairs.entries()) {
      const { name } = calls[index] as Call;
      if (pair.kind === "same tool") {
        count(pair.differences.length === 0, overall.parameters, countsOf(name).parameters);
        continue;
      }
      const wanted = pair.kind === "other tool" ? pair.expected.name : null;
      mistaken.add(name).add(wanted ?? name);
      confuse(wanted, name || "(unnamed)");
    }
    count(mistaken.size === 0, overall.selection);
    if (expected.length === 0) count(calls.length === 0, overall.noCall);
    for (const name of new Set([...calls, ...expected].map((call) => call.name))) {
      count(!mistaken.has(name), countsOf(name).selection);
    }
  }

  return {
    overall,
    add({ row, output: { calls } }: SplitTurn): void {
      if (!calls) return;
      const tools = toolsOf(row, fallback);
      for (const call of calls) addCall(call, tools);
      if (row.expectedCalls) addExpected(calls, row.expectedCalls, tools);
      coverage.add(row.expectedCalls ?? calls, tools);
    },
    figures(): ToolFigures | null {
      if (overall.calls === 0 && overall.selection.of === 0) return null;
      return structuredClone({
        ...overall,
        byTool: [...byTool].map(([tool, counts]) => ({ tool, ...counts })).sort((a, b) => b.calls - a.calls),
        confusions: [...confusions.values()].sort((a, b) => b.count - a.count),
        unexercised: { ...coverage.gaps(), noCallRows: overall.selection.of > 0 && overall.noCall.of === 0 },
      });
    },
  };
}
