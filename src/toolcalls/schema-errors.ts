import type { ErrorObject } from "ajv";
import { callFaults } from "../messages/findings/calls.ts";
import { jsonTypes, schemaDemands, schemaKeywords } from "../messages/findings/schemas.ts";
import { entryNamed } from "../messages/topic.ts";
import type { Json, JsonObject } from "../model/json.ts";
import type { Message } from "../model/message.ts";
import { type Path, type Problem, pathText, shown, shownList, shownPath } from "./problem.ts";
import { stepsOf } from "./shape.ts";

/** ajv's errors in an owner's words, one for each value that is wrong. */
export function explainErrors(errors: ErrorObject[], value: Json): Problem[] {
  const kept: ErrorObject[] = [];
  for (const error of errors) {
    if (error.keyword === "anyOf" || error.keyword === "oneOf") {
      const start = kept.findLastIndex((earlier) => !isAtOrBelow(earlier, error)) + 1;
      for (const each of errorsOfUnion(error, kept.splice(start))) kept.push(each);
    } else if (error.keyword !== "if") kept.push(error);
  }
  const problems = new Map<string, Problem>();
  for (const error of kept) {
    const problem = explain(error, pathIn(value, error.instancePath));
    const place = pathText(problem.path);
    if (!problems.has(place)) problems.set(place, problem);
  }
  return [...problems.values()];
}

function isAtOrBelow(inner: ErrorObject, outer: ErrorObject): boolean {
  return `${inner.instancePath}/`.startsWith(`${outer.instancePath}/`);
}

/** ajv lists why each alternative failed. Only the one that the value was meant for is worth reading. */
function errorsOfUnion(union: ErrorObject, inner: ErrorObject[]): ErrorObject[] {
  const isHere = (error: ErrorObject): boolean => error.instancePath === union.instancePath;
  const wrongTypes = inner.filter((error) => isHere(error) && error.keyword === "type");
  const rest = inner.filter((error) => !(isHere(error) && error.keyword === "type"));
  const alternatives = (union.schema as Json[]).length;
  if (wrongTypes.length >= alternatives) {
    return [{ ...union, keyword: "type", schema: wrongTypes.flatMap((error) => error.schema) }];
  }
  if (rest.length > 0 && rest.every((error) => isHere(error) && /^(enum|const)$/.test(error.keyword))) {
    return [{ ...union, keyword: "enum", schema: rest.flatMap((error) => error.schema) }];
  }
  return rest.length > 0 && wrongTypes.length === alternatives - 1 ? rest : [union];
}

function pathIn(value: Json, pointer: string): Path {
  let inner: Json | undefined = value;
  return stepsOf(pointer).map((key) => {
    const step = Array.isArray(inner) ? Number(key) : key;
    inner = (inner as JsonObject)[key];
    return step;
  });
}

function explain(error: ErrorObject, path: Path): Problem {
  const { missingProperty, additionalProperty, unevaluatedProperty } = error.params;
  const value = error.data as Json;
  if (missingProperty !== undefined) {
    const field = [...path, missingProperty];
    return {
      kind: "missing",
      path: field,
      message: callFaults.required({ name: shownPath(field) }),
    };
  }
  const name: string | undefined = additionalProperty ?? unevaluatedProperty;
  if (name !== undefined) {
    const field = [...path, name];
    return {
      kind: "name",
      path: field,
      value: (value as JsonObject)[name],
      message: callFaults.unknownName({ name: shownPath(field) }),
    };
  }
  const demand = demandOf(error.keyword, error.schema as Json);
  const message = callFaults.misfit({ name: shownPath(path), value: shown(value), demand });
  return { kind: /^(enum|const)$/.test(error.keyword) ? "choice" : "format", path, value, message };
}

function demandOf(keyword: string, setting: Json): Message {
  if (keyword === "const") return schemaKeywords.const({ setting: shown(setting) });
  if (keyword === "enum") return schemaKeywords.enum({ setting: shownList(setting as Json[]) });
  if (keyword === "type") {
    const types = [...new Set([setting].flat())].flatMap(
      (type) => entryNamed(jsonTypes, String(type))?.() ?? [],
    );
    return schemaDemands.type({ types });
  }
  const text = typeof setting === "string" ? setting : shown(setting);
  return entryNamed(schemaKeywords, keyword)?.({ setting: text }) ?? schemaDemands.other();
}
