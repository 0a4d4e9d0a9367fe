import { toolChanges } from "../messages/toolcalls/remarks.ts";
import { canonicalJson, type Json } from "../model/json.ts";
import type { Tool } from "../model/tool.ts";
import { nearest } from "../text/nearest.ts";
import { toolNamed } from "./definitions.ts";
import { type Parameter, parametersOf } from "./parameters.ts";
import { shown, shownList } from "./problem.ts";
import type { Remark } from "./review.ts";
import { keywordOf, type Shape, shapeOf, throughLists } from "./shape.ts";

const LOWER_LIMITS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"];
const UPPER_LIMITS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"];
const OTHER_LIMITS = ["pattern", "format", "multipleOf", "uniqueItems"];

/** The changes after which a call that was right may be refused, or do something else. */
export function breakingChanges(before: Tool[], after: Tool[]): Remark[] {
  const added = after.filter(({ name }) => !toolNamed(name, before));
  return before.flatMap((old) => {
    const now = toolNamed(old.name, after);
    const changes = now ? changesOfTool(old, now) : [toolRemoved(old, added)];
    return changes.map((change) => ({ tool: old.name, ...change }));
  });
}

function toolRemoved(old: Tool, added: Tool[]): Remark {
  const sameDescription = added.find(
    ({ description }) => description !== "" && description === old.description,
  );
  const newName =
    sameDescription?.name ??
    nearest(
      old.name,
      added.map(({ name }) => name),
    );
  return { code: "tool-removed", message: toolChanges.toolRemoved({ newName }) };
}

/** Keyed by their paths; the arguments as a whole have the empty path. */
function parametersByPath(tool: Tool): Map<string, Parameter> {
  const all = [{ path: [], shape: shapeOf(tool), required: true }, ...parametersOf(tool)];
  return new Map(all.map((parameter) => [JSON.stringify(parameter.path), parameter]));
}

function changesOfTool(oldTool: Tool, newTool: Tool): Remark[] {
  const [before, after] = [parametersByPath(oldTool), parametersByPath(newTool)];
  return [...new Map([...before, ...after])].flatMap(([key, { path }]) => {
    // If the enclosing object was added or removed, only that change is reported.
    const around = JSON.stringify(path.slice(0, -1));
    if (!before.has(around) || !after.has(around)) return [];
    const changes = changesOfParameter(before.get(key), after.get(key));
    return path.length > 0 ? changes.map((change) => ({ ...change, parameter: path.join(".") })) : changes;
  });
}

function changesOfParameter(old: Parameter | undefined, now: Parameter | undefined): Remark[] {
  if (!now) return [{ code: "parameter-removed", message: toolChanges.parameterRemoved() }];
  if (!old) return now.required ? [{ code: "now-required", message: toolChanges.newRequired() }] : [];

  const changes = narrowings(old.shape, now.shape, { ofItems: false });
  if (now.shape.item && old.shape.types.includes("array")) {
    const oldItems = old.shape.item ? throughLists(old.shape) : { ...old.shape, types: [], branches: [] };
    changes.push(...narrowings(oldItems, throughLists(now.shape), { ofItems: true }));
  }
  const [was, is] = [keywordOf(old.shape, "default"), keywordOf(now.shape, "default")];
  if (now.required && !old.required)
    changes.push({ code: "now-required", message: toolChanges.nowRequired() });
  else if (!old.required && was !== undefined && canonicalJson(was) !== canonicalJson(is)) {
    changes.push({
      code: "default-changed",
      message: toolChanges.defaultChanged({ was: shown(was), now: is === undefined ? undefined : shown(is) }),
    });
  }
  return changes;
}

function narrowings(old: Shape, now: Shape, { ofItems }: { ofItems: boolean }): Remark[] {
  if (!takesAllTypes(now, old)) {
    const message = toolChanges.typeChanged({ ofItems, was: old.types, now: now.types });
    return [{ code: "type-changed", message }];
  }
  const changes: Remark[] = [];
  const kept = new Set(now.choices?.map(canonicalJson));
  const lost = old.choices?.filter((choice) => !kept.has(canonicalJson(choice)));
  if (now.choices && lost?.length !== 0) {
    const message = lost
      ? toolChanges.valuesRemoved({ ofItems, values: shownList(lost) })
      : toolChanges.valuesListed({ ofItems, values: shownList(now.choices) });
    changes.push({ code: "values-removed", message });
  }
  for (const keyword of [...LOWER_LIMITS, ...UPPER_LIMITS, ...OTHER_LIMITS]) {
    const [was, is] = [keywordOf(old, keyword), keywordOf(now, keyword)];
    if (!isTighter(keyword, was, is)) continue;
    const message = toolChanges.limitTightened({
      ofItems,
      keyword,
      was: was === undefined ? undefined : shown(was),
      now: shown(is),
    });
    changes.push({ code: "limit-tightened", message });
  }
  if (old.open && !now.open)
    changes.push({
      code: "names-closed",
      message: toolChanges.namesClosed({ ofItems }),
    });
  return changes;
}

function takesAllTypes(now: Shape, old: Shape): boolean {
  if (now.types.length === 0) return true;
  const types = old.types.length > 0 ? old.types : (old.choices?.map((choice) => typeof choice) ?? ["any"]);
  return types.every(
    (type) => now.types.includes(type) || (type === "integer" && now.types.includes("number")),
  );
}

function isTighter(keyword: string, was: Json | undefined, is: Json | undefined): boolean {
  if (is === undefined || is === false || is === was) return false;
  if (was === undefined) return !(is === 0 && /^min[A-Z]/.test(keyword));
  if (typeof is !== "number" || typeof was !== "number") return true;
  if (LOWER_LIMITS.includes(keyword)) return is > was;
  return UPPER_LIMITS.includes(keyword) ? is < was : was % is !== 0;
}
