import type { ParsedOutput } from "../model/output.ts";
import { mayHideCalls, type SplitTurn } from "../model/split-turn.ts";
import { FAULT_CLASSES } from "../model/tool.ts";
import { missing } from "../model/truth.ts";
import { toolsOf } from "../toolcalls/definitions.ts";
import { type Fault, findFaults, missingFor } from "../toolcalls/faults.ts";
import { pathText } from "../toolcalls/problem.ts";
import { Item } from "./item.ts";
import { unknownItem } from "./row-items.ts";
import type { Program } from "./scope.ts";

/** Six rules ask about the same turn, one after the other. */
const latest = new WeakMap<Program, { output: ParsedOutput; faults: Fault[] }>();

/** A turn's faults, and an unknown item for each of these classes that the log cannot rule out. */
export function faultItems(turn: SplitTurn, classes: string[], program: Program): Item[] {
  const tools = toolsOf(turn.row, program.tools);
  const known = latest.get(program);
  const faults = known?.output === turn.output ? known.faults : findFaults(turn, tools);
  latest.set(program, { output: turn.output, faults });
  const unseen = FAULT_CLASSES.filter((name) => classes.length === 0 || classes.includes(name))
    .flatMap((name) => (mayHideCalls(turn) ? missing("calls") : missingFor(name, turn, tools)) ?? [])
    .map((what) => unknownItem("fault", turn, what));
  return [...faults.map((fault, index) => faultItem(fault, index, turn)), ...unseen];
}

function faultItem(fault: Fault, index: number, turn: SplitTurn): Item {
  const value = {
    class: fault.class,
    tool: fault.tool,
    field: pathText(fault.path),
    value: fault.value ?? null,
  };
  const place = fault.call === undefined ? ["calls"] : ["calls", fault.call, ...fault.path];
  const item = new Item("fault", value, turn, place, index);
  item.type = fault.class;
  item.message = fault.message;
  return item;
}
