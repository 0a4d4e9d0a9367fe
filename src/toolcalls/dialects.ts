import { isObject, type Json, type JsonObject } from "../model/json.ts";

const TYPE_NAMES = new Map(
  Object.entries({
    object: ["object", "dict", "map", "hashmap"],
    array: ["array", "list", "tuple", "set", "arraylist"],
    string: ["string", "str", "char"],
    number: ["number", "float", "double"],
    integer: ["integer", "int", "long"],
    boolean: ["boolean", "bool"],
    null: ["null", "none"],
    any: ["any", ""],
  }).flatMap(([standard, names]) => names.map((name) => [name, standard])),
);

// biome-ignore format: a list of keywords
const HOLD_SCHEMAS = new Set(["items", "prefixItems", "additionalItems", "unevaluatedItems", "contains", "additionalProperties", "unevaluatedProperties", "propertyNames", "allOf", "anyOf", "oneOf", "not", "if", "then", "else"]);
// biome-ignore format: a list of keywords
const HOLD_NAMED_SCHEMAS = new Set(["properties", "patternProperties", "$defs", "definitions", "dependencies", "dependentSchemas"]);

/** A schema of draft 3 to 2020-12, of OpenAPI 3.0 or with Python's type names, rewritten as 2020-12. */
export function standardSchema(written: JsonObject): JsonObject {
  const { $schema: _draft, $async: _async, id: _id, nullable, ...keywords } = written;
  const schema: JsonObject = mapValues(keywords, (value, keyword) => {
    if (HOLD_SCHEMAS.has(keyword)) return standardInner(value);
    return HOLD_NAMED_SCHEMAS.has(keyword) && isObject(value) ? mapValues(value, standardInner) : value;
  });
  renameTypes(schema, nullable === true);
  renameTuples(schema);
  moveExclusiveFlags(schema);
  moveRequiredFlags(schema, written.properties);
  return schema;
}

function mapValues(object: JsonObject, change: (value: Json, key: string) => Json): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

function standardInner(value: Json): Json {
  if (Array.isArray(value)) return value.map(standardInner);
  return isObject(value) ? standardSchema(value) : value;
}

function renameTypes(schema: JsonObject, nullable: boolean): void {
  if (nullable && Array.isArray(schema.enum)) schema.enum = [...new Set([...schema.enum, null])];
  if (schema.type === undefined) return;
  const types = new Set([schema.type].flat().map(standardType));
  if (nullable) types.add("null");
  if (types.has("any")) delete schema.type;
  else schema.type = types.size === 1 ? ([...types][0] as Json) : [...types];
}

/** `List[str]` and `int, optional` are read by their first word. */
function standardType(name: Json): Json {
  if (typeof name !== "string") return name;
  return TYPE_NAMES.get(name.toLowerCase().split(/[[,]/, 1)[0] ?? "") ?? name;
}

function renameTuples(schema: JsonObject): void {
  if (typeof schema.$ref === "string") schema.$ref = schema.$ref.replace(/\/items\/(?=\d)/g, "/prefixItems/");
  if (!Array.isArray(schema.items)) return;
  schema.prefixItems = schema.items;
  schema.items = schema.additionalItems ?? true;
  delete schema.additionalItems;
}

/** Draft 4 writes `minimum: 0, exclusiveMinimum: true`. */
function moveExclusiveFlags(schema: JsonObject): void {
  for (const [flag, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    if (schema[flag] === true && schema[bound] !== undefined) {
      schema[flag] = schema[bound];
      delete schema[bound];
    } else if (typeof schema[flag] === "boolean") delete schema[flag];
  }
}

/** Draft 3 writes `required: true` in the property itself. */
function moveRequiredFlags(schema: JsonObject, properties: Json | undefined): void {
  if (typeof schema.required === "boolean" || schema.required === null) delete schema.required;
  const flagged = Object.entries(isObject(properties) ? properties : {})
    .filter(([, property]) => isObject(property) && property.required === true)
    .map(([name]) => name);
  if (flagged.length > 0) schema.required = [...new Set([schema.required ?? [], flagged].flat())];
}
