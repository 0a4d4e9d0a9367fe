import { callFaults } from "../messages/findings/calls.ts";
import type { Message } from "../model/message.ts";
import type { Call } from "../model/output.ts";
import type { ExpectedCall } from "../model/row.ts";
import type { Tool } from "../model/tool.ts";
import { toolNamed } from "./definitions.ts";
import { type Difference, describeDifference, differences } from "./differences.ts";
import { type Path, shown } from "./problem.ts";
import { shapeOf } from "./shape.ts";
import { argumentsOf, unreadable } from "./validity.ts";

/** What became of one call. */
export type Pair =
  | { kind: "same tool"; differences: Difference[] }
  | { kind: "other tool"; expected: ExpectedCall }
  | { kind: "extra" };

export interface Pairing {
  /** One for each call, in their order. */
  pairs: Pair[];
  unmade: ExpectedCall[];
}

export interface Mismatch {
  /** Absent for an expected call that was not made. */
  call?: number;
  path: Path;
  message: Message;
}

/** Why the calls do not pair off with the expected ones; empty if they do. */
export function mismatches(calls: Call[], expected: ExpectedCall[], tools: Tool[] | null): Mismatch[] {
  const { pairs, unmade } = pairCalls(calls, expected, tools);
  const ofCalls = calls.flatMap((made, call): Mismatch[] => {
    const pair = pairs[call] as Pair;
    if (made.broken) return [{ call, path: [], message: unreadable(made).message }];
    if (pair.kind !== "same tool") return [{ call, path: [], message: describeUnexpected(made, pair) }];
    return pair.differences.map((each) => ({ call, path: each.path, message: describeDifference(each) }));
  });
  return [...ofCalls, ...unmade.map((each) => ({ path: [], message: describeUnmade(each) }))];
}

export function describeUnexpected({ name }: Call, pair: Pair): Message {
  return pair.kind === "other tool"
    ? callFaults.otherTool({ tool: shown(name), expected: shown(pair.expected.name) })
    : callFaults.notExpected({ tool: shown(name) });
}

export function describeUnmade({ name }: ExpectedCall): Message {
  return callFaults.notMade({ tool: shown(name) });
}

/** Pairs as many calls as can match in full; then those of the same tool, the nearest first; then the rest. */
export function pairCalls(calls: Call[], expected: ExpectedCall[], tools: Tool[] | null): Pairing {
  const compare = (call: number, wanted: number): Difference[] | undefined =>
    compareCall(calls[call] as Call, expected[wanted] as ExpectedCall, tools);
  const distances = calls.map((_, call) => expected.map((_, wanted) => compare(call, wanted)?.length));
  const callOf = largestMatching(
    distances.map((row) => row.flatMap((apart, wanted) => (apart === 0 ? wanted : []))),
  );

  const pairs: Pair[] = calls.map(() => ({ kind: "extra" }));
  const isFree = (call: number): boolean => pairs[call]?.kind === "extra";
  for (const call of callOf.values()) pairs[call] = { kind: "same tool", differences: [] };

  const near = distances.flatMap((row, call) =>
    isFree(call) ? row.flatMap((apart, wanted) => (apart ? { call, wanted, apart } : [])) : [],
  );
  for (const { call, wanted } of near.sort((a, b) => a.apart - b.apart)) {
    if (!isFree(call) || callOf.has(wanted)) continue;
    pairs[call] = { kind: "same tool", differences: compare(call, wanted) ?? [] };
    callOf.set(wanted, call);
  }

  const unmade = expected.filter((_, wanted) => !callOf.has(wanted));
  for (const call of calls.keys()) {
    const instead = isFree(call) && unmade.shift();
    if (instead) pairs[call] = { kind: "other tool", expected: instead };
  }
  return { pairs, unmade };
}

/** Undefined for another tool. A broken call's arguments are text, and so differ as a whole. */
function compareCall(call: Call, expected: ExpectedCall, tools: Tool[] | null): Difference[] | undefined {
  if (call.name !== expected.name) return undefined;
  if (call.broken) return [{ path: [], value: call.arguments, allowed: [expected.arguments] }];
  const tool = toolNamed(call.name, tools);
  const place = { path: [], shape: tool && shapeOf(tool), untyped: call.untyped === true && !tool };
  return differences(argumentsOf(call, tool), expected.arguments, place);
}

/**
 * The call that each expected call gets, given the expected calls that each call fits (Kuhn's algorithm).
 * Taking the first fit would let a loose expectation use up the only call that suits a strict one.
 */
function largestMatching(fits: number[][]): Map<number, number> {
  const callOf = new Map<number, number>();
  const place = (call: number, tried: Set<number>): boolean => {
    const options = fits[call] ?? [];
    const freed = (wanted: number): boolean =>
      !tried.has(wanted) && place(callOf.get(wanted) as number, tried.add(wanted));
    const wanted = options.find((option) => !callOf.has(option)) ?? options.find(freed);
    if (wanted !== undefined) callOf.set(wanted, call);
    return wanted !== undefined;
  };
  for (const call of fits.keys()) place(call, new Set());
  return callOf;
}
