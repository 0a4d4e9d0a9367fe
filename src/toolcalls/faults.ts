import { callFaults } from "../messages/findings/calls.ts";
import { type Json, leavesOf } from "../model/json.ts";
import type { Message } from "../model/message.ts";
import type { Call } from "../model/output.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import type { FaultClass, Tool } from "../model/tool.ts";
import { type Missing, missing, type Unreadable } from "../model/truth.ts";
import { callHistoryOf } from "./call-history.ts";
import { toolNamed } from "./definitions.ts";
import { type Difference, describeDifference } from "./differences.ts";
import { describeUnexpected, describeUnmade, type Pair, pairCalls } from "./expected.ts";
import { candidatesFor, type Identifier, identifiersIn, isPlaceholder, wasGiven } from "./identifiers.ts";
import { type Path, type Problem, pathText, shown, shownPath } from "./problem.ts";
import { needlessRepeat } from "./repeats.ts";
import { shapeOf } from "./shape.ts";
import { callProblems, unreadable } from "./validity.ts";

export interface Fault {
  class: FaultClass;
  tool: string;
  /** Absent for an expected call that was not made. */
  call?: number;
  path: Path;
  value?: Json;
  message: Message;
}

type CallFault = Omit<Fault, "tool" | "call">;

/** One call, with all that it is judged against. */
interface CallContext {
  turn: SplitTurn;
  tools: Tool[] | null;
  call: Call;
  index: number;
  /** Undefined where the row has no expected calls. */
  pair: Pair | undefined;
}

/** How far back an id that nobody gave is compared with those returned, to tell a miscopied one from an invented one. */
const MAX_CALLS_BACK = 100;

const CLASS_OF_PROBLEM: Record<Problem["kind"], FaultClass> = {
  tool: "wrong_tool",
  name: "invented_parameter",
  choice: "invented_parameter",
  missing: "broken_format",
  format: "broken_format",
};

/** The rules ask about a turn, and then the run folder's index does. */
const found = new WeakMap<SplitTurn, { tools: Tool[] | null; faults: Fault[] }>();

/** What is wrong with a turn's calls. Each fault belongs to exactly one class. */
export function findFaults(turn: SplitTurn, tools: Tool[] | null): Fault[] {
  const { calls } = turn.output;
  if (!calls) return [];
  const known = found.get(turn);
  const faults = known?.tools === tools ? known.faults : faultsOfCalls(calls, turn, tools);
  found.set(turn, { tools, faults });
  return faults;
}

function faultsOfCalls(calls: Call[], turn: SplitTurn, tools: Tool[] | null): Fault[] {
  const pairing = turn.row.expectedCalls && pairCalls(calls, turn.row.expectedCalls, tools);
  const ofCalls = calls.flatMap((call, index) =>
    faultsOfCall({ turn, tools, call, index, pair: pairing?.pairs[index] }).map((fault) => ({
      ...fault,
      tool: call.name,
      call: index,
    })),
  );
  // To answer without any call is a wrong choice; to stop part of the way is a missing step.
  const ofUnmade = (pairing?.unmade ?? []).map(
    (expected): Fault => ({
      class: calls.length === 0 ? "wrong_tool" : "broken_chain",
      tool: expected.name,
      path: [],
      message: describeUnmade(expected),
    }),
  );
  return [...ofCalls, ...ofUnmade];
}

/** A call that is wrong as a whole has that one fault; otherwise each argument has at most one. */
function faultsOfCall(context: CallContext): CallFault[] {
  const { turn, tools, call, index, pair } = context;
  if (call.broken) return [faultOfProblem(unreadable(call))];
  const problems = (tools && callProblems(call, tools)) ?? [];
  if (problems[0]?.kind === "tool") return problems.map(faultOfProblem);
  if (pair && pair.kind !== "same tool") {
    const kind = pair.kind === "extra" ? "needless_call" : "wrong_tool";
    return [{ class: kind, path: [], message: describeUnexpected(call, pair) }];
  }
  const repeat = !pair && needlessRepeat(turn, index);
  if (repeat) return [{ class: "needless_call", path: [], message: repeat }];

  const ofValues = pair
    ? pair.differences.map((each) => faultOfDifference(each, context))
    : identifierFaults(context);
  return [...withoutRenamed(problems).map(faultOfProblem), ...withoutSchemaFaults(problems, ofValues)];
}

/** The faults that are not at, within or around a value that the schema refuses already. */
function withoutSchemaFaults(problems: Problem[], faults: CallFault[]): CallFault[] {
  const placesDownTo = (path: Path): string[] => [
    "",
    ...path.map((_, at) => pathText(path.slice(0, at + 1))),
  ];
  const refused = new Set(problems.map(({ path }) => pathText(path)));
  const around = new Set(problems.flatMap(({ path }) => placesDownTo(path)));
  return faults.filter(
    ({ path }) => !around.has(pathText(path)) && !placesDownTo(path).some((place) => refused.has(place)),
  );
}

function faultOfProblem({ kind, ...problem }: Problem): CallFault {
  return { class: CLASS_OF_PROBLEM[kind], ...problem };
}

/** A required parameter that was sent under an invented name is not missing as well. */
function withoutRenamed(problems: Problem[]): Problem[] {
  const objectOf = ({ path }: Problem): string => pathText(path.slice(0, -1));
  const spareNames = new Map<string, number>();
  for (const problem of problems) {
    const change = Number(problem.kind === "name") - Number(problem.kind === "missing");
    spareNames.set(objectOf(problem), (spareNames.get(objectOf(problem)) ?? 0) + change);
  }
  return problems.filter(
    (problem) => problem.kind !== "missing" || (spareNames.get(objectOf(problem)) ?? 0) < 0,
  );
}

function faultOfDifference(difference: Difference, { turn, index }: CallContext): CallFault {
  const { path, value, allowed } = difference;
  const wanted = leavesOf(
    allowed.filter((each) => typeof each === "string" || typeof each === "number"),
  ).filter((text) => text.length >= 3);
  const returned = wanted.some((text) => callHistoryOf(turn).wasReturnedBefore(text, index));
  const dropped = returned || (typeof value === "string" && isPlaceholder(value));
  return {
    class: dropped ? "broken_chain" : "unfaithful_value",
    path,
    value,
    message: describeDifference(difference),
  };
}

function identifiersOf(call: Call, tools: Tool[] | null): Identifier[] {
  const tool = toolNamed(call.name, tools);
  return identifiersIn(call.arguments, tool && shapeOf(tool));
}

function identifierFaults({ turn, tools, call, index }: CallContext): CallFault[] {
  const invented = identifiersOf(call, tools).filter((id) => wasGiven(id, turn, index) === false);
  return invented.map((id) => {
    const { path, value } = id;
    const named = { name: shownPath(path), value: shown(value) };
    const fault = (kind: FaultClass, message: Message): CallFault => ({ class: kind, path, value, message });
    const [meant, another] = candidatesFor(id, callHistoryOf(turn).before(index, MAX_CALLS_BACK));
    if (another) return fault("broken_chain", callFaults.nearSeveral(named));
    if (meant) {
      const message = callFaults.notAsReturned({ ...named, tool: meant.tool, returned: shown(meant.value) });
      return fault("broken_chain", message);
    }
    return isPlaceholder(value)
      ? fault("broken_chain", callFaults.placeholder(named))
      : fault("unfaithful_value", callFaults.invented(named));
  });
}

/** What the log lacks, such that finding no fault of this class would say nothing. */
export function missingFor(
  faultClass: FaultClass,
  turn: SplitTurn,
  tools: Tool[] | null,
): Missing | Unreadable | undefined {
  const { calls } = turn.output;
  if (!calls) return missing("calls");
  const expected = turn.row.expectedCalls !== undefined;
  switch (faultClass) {
    case "wrong_tool":
      return expected ? undefined : missing("expected calls");
    case "invented_parameter":
    case "broken_format":
      return calls.every((call) => tools && callProblems(call, tools)) ? undefined : missing("tools");
    case "needless_call":
      return undefined;
    case "unfaithful_value":
    case "broken_chain": {
      if (expected) return undefined;
      const groundings = calls.flatMap((call, index) =>
        identifiersOf(call, tools).map((id) => wasGiven(id, turn, index)),
      );
      return groundings.find(
        (each): each is Missing | Unreadable => typeof each === "object" && "missing" in each,
      );
    }
  }
}
