import { LRUCache } from "lru-cache";
import { definitionErrors } from "../messages/toolcalls/definitions.ts";
import { isObject, type Json, type JsonObject } from "../model/json.ts";
import type { Message } from "../model/message.ts";
import type { Row } from "../model/row.ts";
import type { Tool } from "../model/tool.ts";
import { parseJson } from "../text/parse-json.ts";
import { MAX_NESTING, scanJson } from "../text/scan-json.ts";
import { standardSchema } from "./dialects.ts";
import { type Shape, shapeAt, shapeOf, throughLists } from "./shape.ts";

/** Keys that hold the definitions, or one of them, in a request, a reply or a list. */
// biome-ignore format: a list of keys
const WRAPPERS = ["tools", "functions", "function", "custom", "result", "functionDeclarations", "function_declarations", "toolConfig", "toolSpec"];
const SCHEMA_KEYS = ["parameters", "input_schema", "inputSchema", "parametersJsonSchema"];

/** The tools in a file's text. */
export function parseTools(text: string): Tool[] | { problem: Message } {
  const value = parseJson(text);
  if (value !== undefined) return readTools(value);
  try {
    JSON.parse(text);
    return { problem: definitionErrors.tooDeep({ limit: MAX_NESTING }) };
  } catch (error) {
    // Node gives the position of some mistakes only, and only in its message.
    const position = /at position (\d+)/.exec((error as Error).message)?.[1];
    const scan = scanJson(text, 0);
    const line = text.slice(0, Number(position ?? scan.end)).split("\n").length;
    return { problem: definitionErrors.notJson({ line, cutOff: scan.state === "cut off" && scan.open > 0 }) };
  }
}

export function readTools(value: Json): Tool[] | { problem: Message } {
  const tools = new Map<string, Tool>();
  for (const [index, entry] of entriesOf(value).entries()) {
    const tool = readTool(entry, index + 1);
    if ("problem" in tool) return tool;
    if (tools.has(tool.name)) return { problem: definitionErrors.sameName({ name: tool.name }) };
    tools.set(tool.name, tool);
  }
  return [...tools.values()];
}

function entriesOf(written: Json): Json[] {
  const value = decoded(written);
  if (Array.isArray(value)) return value.flatMap(entriesOf);
  if (!isObject(value)) return [value];
  const wrapper = WRAPPERS.find((key) => value[key] && typeof value[key] === "object");
  return wrapper ? entriesOf(value[wrapper] ?? null) : [value];
}

/** Exports often hold JSON inside a string. */
function decoded(value: Json): Json {
  return typeof value === "string" ? (parseJson(value) ?? value) : value;
}

/** The tool, or what is wrong with its definition. */
function readTool(entry: Json, position: number): Tool | { problem: Message } {
  if (!isObject(entry)) return { problem: definitionErrors.notAnObject({ position }) };
  // A provider's own tool, such as `{"type": "web_search"}`, shows no schema and may have no name.
  const builtIn = typeof entry.type === "string" && !["function", "object"].includes(entry.type);
  const name = entry.name ?? (builtIn ? entry.type : undefined);
  if (typeof name !== "string" || name === "") return { problem: definitionErrors.noName({ position }) };

  const written = SCHEMA_KEYS.map((key) => entry[key]).find((schema) => schema !== undefined);
  const schema = decoded(written ?? (builtIn ? { type: "object" } : {}));
  if (!isObject(schema)) return { problem: definitionErrors.badParameters({ position, name }) };
  const description = typeof entry.description === "string" ? entry.description : "";
  return { name, description, parameters: standardSchema(wholeSchema(schema)) };
}

function wholeSchema(schema: JsonObject): JsonObject {
  // Amazon Bedrock wraps it once more.
  if (isObject(schema.json) && schema.json.type === "object") return schema.json;
  const values = Object.entries(schema);
  // Some data sets list the parameters by name, with no schema around them.
  const bare = values.every(
    ([key, value]) => isObject(value) && !/^(properties|definitions|\$defs)$/.test(key),
  );
  return bare ? { type: "object", properties: schema } : schema;
}

const toolsByRow = new WeakMap<Row, Tool[] | null>();
// Rows mostly repeat the same definitions, whose validators are then compiled once.
const toolsByText = new LRUCache<string, ReturnType<typeof readTools>>({
  max: 500,
  maxSize: 8_000_000,
  sizeCalculation: (_tools, text) => text.length + 1,
});

/** A row's own tools, else the fallback. Null also where the row's own cannot be read. */
export function toolsOf(row: Row, fallback: Tool[] | null): Tool[] | null {
  if (row.tools === undefined || row.tools === null) return fallback;
  let tools = toolsByRow.get(row);
  if (tools === undefined) {
    const text = typeof row.tools === "string" ? row.tools : JSON.stringify(row.tools);
    const read = toolsByText.get(text) ?? readTools(row.tools);
    toolsByText.set(text, read);
    tools = Array.isArray(read) ? read : null;
    toolsByRow.set(row, tools);
  }
  return tools;
}

export function toolNamed(name: string, tools: Tool[] | null): Tool | undefined {
  return tools?.find((tool) => tool.name === name);
}

/** The names allowed at a path of the arguments, through lists; null where any name may be. */
export function parameterNames(tool: Tool, path: string[]): string[] | null {
  let shape: Shape = shapeOf(tool);
  for (const step of path) {
    const inner = shapeAt(shape, step);
    if (!inner) return null;
    shape = throughLists(inner);
  }
  const plain = shape.types.length > 0 && !shape.types.some((type) => type === "object" || type === "array");
  if (plain) return [];
  return shape.open ? null : [...shape.fields.keys()];
}
