import type { Unexercised } from "../model/figures/tools.ts";
import { isObject, type Json } from "../model/json.ts";
import type { Tool } from "../model/tool.ts";
import { allowedBy } from "./differences.ts";
import { parametersOf } from "./parameters.ts";
import { throughLists } from "./shape.ts";

const MAX_TOOLS = 2000;

interface Coverage {
  add(calls: { name: string; arguments: Json }[], tools: Tool[] | null): void;
  gaps(): Omit<Unexercised, "noCallRows">;
}

/** Where rows define a tool differently, its first definition counts. */
export function createCoverage(): Coverage {
  const known = new Map<string, { used: boolean; enums: { path: string[]; unseen: Set<Json> }[] }>();
  let lastTools: Tool[] | null = null;

  function learn(tool: Tool): void {
    if (known.has(tool.name) || known.size >= MAX_TOOLS) return;
    const enums = parametersOf(tool).flatMap(({ path, shape }) => {
      const choices = throughLists(shape).choices?.filter((choice) => typeof choice !== "object");
      return choices ? { path, unseen: new Set<Json>(choices) } : [];
    });
    known.set(tool.name, { used: false, enums });
  }

  return {
    add(calls, tools): void {
      if (tools !== lastTools) tools?.forEach(learn);
      lastTools = tools;
      for (const call of calls) {
        const tool = known.get(call.name);
        if (!tool) continue;
        tool.used = true;
        for (const { path, unseen } of tool.enums) {
          if (unseen.size > 0) for (const value of valuesAt(call.arguments, path)) unseen.delete(value);
        }
      }
    },
    gaps: () => ({
      tools: [...known].flatMap(([name, { used }]) => (used ? [] : name)),
      enumValues: [...known].flatMap(([tool, { used, enums }]) =>
        enums
          .filter(({ unseen }) => used && unseen.size > 0)
          .map(({ path, unseen }) => ({ tool, parameter: path.join("."), values: [...unseen] })),
      ),
    }),
  };
}

function valuesAt(written: Json | undefined, path: string[]): Json[] {
  const [name, ...rest] = path;
  return allowedBy(written).flatMap((value) => {
    if (Array.isArray(value)) return value.flatMap((item) => valuesAt(item, path));
    if (name === undefined) return [value];
    return isObject(value) && Object.hasOwn(value, name) ? valuesAt(value[name], rest) : [];
  });
}
