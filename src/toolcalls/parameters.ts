import type { Tool } from "../model/tool.ts";
import { requiredOf, type Shape, shapeAt, shapeOf, throughLists } from "./shape.ts";

/** References can multiply a small schema's parameters without bound. */
const MAX_PARAMETERS = 2000;

export interface Parameter {
  /** The names that lead to it, through lists. */
  path: string[];
  shape: Shape;
  /** Whenever the object around it is given. */
  required: boolean;
}

/** A tool's parameters at every depth, the outermost first. One that contains itself is listed once. */
export function parametersOf(tool: Tool): Parameter[] {
  const parameters: Parameter[] = [];
  const objects = [{ path: [] as string[], shape: shapeOf(tool), around: new Set<unknown>() }];
  for (const { path, shape, around } of objects) {
    const required = new Set(requiredOf(shape));
    const fieldLists = shape.branches.flatMap((branch) => branch.properties ?? []);
    if (parameters.length >= MAX_PARAMETERS || fieldLists.some((list) => around.has(list))) continue;
    for (const name of shape.fields.keys()) {
      const field = shapeAt(shape, name) as Shape;
      parameters.push({ path: [...path, name], shape: field, required: required.has(name) });
      objects.push({
        path: [...path, name],
        shape: throughLists(field),
        around: new Set([...around, ...fieldLists]),
      });
    }
  }
  return parameters;
}
