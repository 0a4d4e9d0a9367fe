import { callFaults } from "../messages/findings/calls.ts";
import { isObject, type Json, type JsonObject } from "../model/json.ts";
import type { Call } from "../model/output.ts";
import type { Tool } from "../model/tool.ts";
import { nearest } from "../text/nearest.ts";
import { parseJson } from "../text/parse-json.ts";
import { toolNamed } from "./definitions.ts";
import { type Path, type Problem, pathText, shown, shownPath } from "./problem.ts";
import { validatorOf } from "./schema.ts";
import { type Shape, shapeAt, shapeOf } from "./shape.ts";

const validators = new WeakMap<Tool, ReturnType<typeof validatorOf>>();

/** Why a call is not valid. Undefined where nothing is seen to be wrong but the schema cannot be run in full. */
export function callProblems(call: Call, tools: Tool[]): Problem[] | undefined {
  if (call.broken) return [unreadable(call)];
  const tool = toolNamed(call.name, tools);
  if (!tool) return [unknownTool(call.name, tools)];

  let validator = validators.get(tool);
  if (!validator) {
    validator = validatorOf(tool.parameters);
    validators.set(tool, validator);
  }
  const values = argumentsOf(call, tool);
  const misfits = "problem" in validator ? undefined : validator.check(values);
  const names = unknownNames(values, shapeOf(tool), [], []);
  if (names.length === 0) return misfits;
  const named = new Set(names.map(({ path }) => pathText(path)));
  return [...names, ...(misfits ?? []).filter(({ path }) => !named.has(pathText(path)))];
}

export function unreadable(call: Call): Problem {
  const message = callFaults.unreadable({ text: shown(call.arguments) });
  return { kind: "format", path: [], value: call.arguments, message };
}

function unknownTool(name: string, tools: Tool[]): Problem {
  const meant = nearest(
    name,
    tools.map((tool) => tool.name),
  );
  const message = callFaults.unknownTool({ tool: shown(name), meant });
  return { kind: "tool", path: [], message };
}

/** JSON Schema allows names that it does not list, but a model that uses one has made it up. */
function unknownNames(value: Json, shape: Shape | undefined, path: Path, found: Problem[]): Problem[] {
  if (!shape || typeof value !== "object" || value === null) return found;
  for (const [step, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    if (typeof step === "string" && !shape.open && !shape.fields.has(step)) {
      const meant = nearest(step, shape.fields.keys());
      found.push({
        kind: "name",
        path: [...path, step],
        value: inner,
        message: callFaults.unknownName({ name: shownPath([...path, step]), meant }),
      });
    } else if (typeof inner === "object") unknownNames(inner, shapeAt(shape, step), [...path, step], found);
  }
  return found;
}

/** Where a call's format writes every argument as text, each is read as the type that the schema asks for. */
export function argumentsOf(call: Call, tool: Tool | undefined): Json {
  if (!call.untyped || !tool || !isObject(call.arguments)) return call.arguments;
  const typed = Object.entries(call.arguments).map(([name, value]) => {
    const types = shapeAt(shapeOf(tool), name)?.types ?? [];
    if (types.length === 0) return [name, value];
    if (typeof value !== "string") return [name, types.join() === "string" ? JSON.stringify(value) : value];
    if (types.includes("string")) return [name, value];
    const read = parseJson(value.replace(/^(?:True|False)$/, (word) => word.toLowerCase()));
    return [name, read === undefined ? value : read];
  });
  return Object.fromEntries(typed) as JsonObject;
}
