import { isObject, type Json, type JsonObject } from "../model/json.ts";
import type { Tool } from "../model/tool.ts";
import type { Path } from "./problem.ts";

/** What a schema says of one value, with its references and alternatives put together. */
export interface Shape {
  root: JsonObject;
  /** The schema itself, and those that it refers to or offers as alternatives. */
  branches: JsonObject[];
  /** Empty when any type will do. */
  types: string[];
  /** The closed set of values, if there is one. */
  choices: Json[] | null;
  fields: Map<string, JsonObject>;
  /** Names other than the fields may be used. */
  open: boolean;
  /** The schema of the values under those other names. */
  other: JsonObject | undefined;
  item: JsonObject | undefined;
}

const shapes = new WeakMap<JsonObject, Shape>();

export function shapeOf(tool: Tool): Shape {
  return shapeIn(tool.parameters, tool.parameters);
}

/** The shape of a field or of a list's item, where the schema describes it. */
export function shapeAt(shape: Shape | undefined, step: Path[number]): Shape | undefined {
  if (!shape) return undefined;
  const schema = typeof step === "number" ? shape.item : (shape.fields.get(step) ?? shape.other);
  return schema && shapeIn(schema, shape.root);
}

/** The shape of the items where it is a list, however deep; otherwise itself. */
export function throughLists(shape: Shape): Shape {
  const seen = new Set<Shape>();
  let inner = shape;
  while (inner.item && !seen.has(inner)) {
    seen.add(inner);
    inner = shapeIn(inner.item, inner.root);
  }
  return inner;
}

export function keywordOf(shape: Shape, keyword: string): Json | undefined {
  return shape.branches.find((branch) => branch[keyword] !== undefined)?.[keyword];
}

/** The names that must be given, whichever alternative is taken. */
export function requiredOf(shape: Shape): string[] {
  const objects = branchesOf(shape.branches[0], shape.root, ["allOf"]);
  const alternatives = shape.branches.filter((branch) => branch.properties);
  const certain = alternatives.length === 1 ? [...objects, ...alternatives] : objects;
  return [...new Set(certain.flatMap((branch) => listOf(branch.required)).filter(isText))];
}

function shapeIn(schema: JsonObject, root: JsonObject): Shape {
  let shape = shapes.get(schema);
  if (!shape) {
    shape = mergeBranches(branchesOf(schema, root, ["allOf", "anyOf", "oneOf", "then", "else"]), root);
    shapes.set(schema, shape);
  }
  return shape;
}

function mergeBranches(branches: JsonObject[], root: JsonObject): Shape {
  const all = (keyword: string): Json[] => branches.flatMap((branch) => listOf(branch[keyword]));
  const fields = new Map<string, JsonObject>();
  for (const properties of all("properties").filter(isObject)) {
    for (const [name, field] of Object.entries(properties)) {
      fields.set(name, eitherOf([fields.get(name), field]) ?? {});
    }
  }
  for (const name of all("required").filter(isText)) if (!fields.has(name)) fields.set(name, {});

  const others = [
    ...all("additionalProperties"),
    ...all("unevaluatedProperties"),
    ...all("patternProperties"),
  ];
  // Empty `properties` says "no parameters" of a tool, but "any object" of one of its parameters.
  const listed = all("properties")
    .filter(isObject)
    .some((names) => branches[0] === root || Object.keys(names).length > 0);
  return {
    root,
    branches,
    types: [...new Set(all("type").filter(isText))],
    choices: choicesOf(branches),
    fields,
    open: others.some((other) => other !== false) || (!listed && others.length === 0),
    other: eitherOf(all("additionalProperties")),
    item: eitherOf([...all("prefixItems"), ...all("items")]),
  };
}

function choicesOf(branches: JsonObject[]): Json[] | null {
  const own = (branch: JsonObject): Json[] =>
    branch.const === undefined ? listOf(branch.enum) : [branch.const];
  const isFree = (branch: JsonObject): boolean =>
    own(branch).length === 0 && (branch.type ?? "null") !== "null";
  const choices = branches.flatMap(own);
  // In "one of these, or any text" the set is not closed.
  const alternatives = branches.flatMap((branch) => listOf(branch.anyOf ?? branch.oneOf)).filter(isObject);
  return choices.length === 0 || alternatives.some(isFree) ? null : [...new Set(choices)];
}

function eitherOf(candidates: (Json | undefined)[]): JsonObject | undefined {
  const schemas = candidates.filter(isObject);
  return schemas.length > 1 ? { anyOf: schemas } : schemas[0];
}

function isText(value: Json): value is string {
  return typeof value === "string";
}

function listOf(value: Json | undefined): Json[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

function branchesOf(schema: JsonObject | undefined, root: JsonObject, keywords: string[]): JsonObject[] {
  // A set's loop also visits what is added during it, and only once, so references may form a cycle.
  const branches = new Set(schema ? [schema] : []);
  for (const branch of branches) {
    const inner = [referredTo(branch.$ref, root), ...keywords.flatMap((keyword) => listOf(branch[keyword]))];
    for (const each of inner) if (isObject(each)) branches.add(each);
  }
  return [...branches];
}

function referredTo(reference: Json | undefined, root: JsonObject): Json | undefined {
  if (typeof reference !== "string" || !/^#(\/|$)/.test(reference)) return undefined;
  return stepsOf(reference).reduce<Json | undefined>(
    (inner, step) => (inner && Object.hasOwn(Object(inner), step) ? (inner as JsonObject)[step] : undefined),
    root,
  );
}

/** The steps of a JSON Pointer. */
export function stepsOf(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}
