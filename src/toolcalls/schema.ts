import type { Ajv2020, ValidateFunction } from "ajv/dist/2020.js";
import type { FormatName, FormatsPlugin } from "ajv-formats";
import { LRUCache } from "lru-cache";
import { lazy } from "../lazy.ts";
import { callFaults } from "../messages/findings/calls.ts";
import { schemaErrors } from "../messages/toolcalls/definitions.ts";
import type { Json, JsonObject } from "../model/json.ts";
import type { Message } from "../model/message.ts";
import { compilePattern } from "../text/pattern.ts";
import { standardSchema } from "./dialects.ts";
import type { Problem } from "./problem.ts";
import { explainErrors } from "./schema-errors.ts";

const loadAjv = lazy<{ Ajv2020: typeof Ajv2020 }>("ajv/dist/2020.js");
const loadFormats = lazy<FormatsPlugin>("ajv-formats");

// biome-ignore format: a list of names
const FORMATS: FormatName[] = ["date", "time", "date-time", "duration", "email", "hostname", "ipv4", "ipv6", "uri", "uuid"];

interface Validator {
  /** Undefined where nothing is seen to be wrong, but a part of the schema could not be run. */
  check(value: Json): Problem[] | undefined;
  /** Why one of its patterns cannot be run in linear time. */
  patternProblem: Message | undefined;
}

const ENDLESS: Problem = {
  kind: "format",
  path: [],
  message: callFaults.endlessSchema(),
};

const validators = new LRUCache<string, Validator | { problem: Message }>({ max: 1000 });

/** For a schema that an owner names, where any part that cannot be checked is a mistake. */
export function compileSchema(schema: JsonObject): ((value: Json) => Problem[]) | { problem: Message } {
  const validator = validatorOf(schema);
  if ("problem" in validator) return validator;
  if (validator.patternProblem) return { problem: validator.patternProblem };
  return (value) => validator.check(value) ?? [ENDLESS];
}

export function validatorOf(schema: JsonObject): Validator | { problem: Message } {
  const key = JSON.stringify(schema);
  let validator = validators.get(key);
  if (!validator) {
    validator = compile(standardSchema(schema));
    validators.set(key, validator);
  }
  return validator;
}

function compile(schema: JsonObject): Validator | { problem: Message } {
  let patternProblem: Message | undefined;
  let skippedPattern = false;
  const linearPattern = (source: string): { test(text: string): boolean } => {
    const pattern = compilePattern(source, "");
    if ("problem" in pattern)
      patternProblem ??= schemaErrors.badPattern({ pattern: source, cause: pattern.problem });
    const test = (text: string): boolean => {
      if (!("problem" in pattern)) return pattern.test(text);
      skippedPattern = true;
      return true;
    };
    // ajv tells patterns apart by their text.
    return Object.assign({ test }, { toString: () => source });
  };

  let validate: ValidateFunction;
  try {
    validate = createAjv(linearPattern).compile(schema);
    validate({});
  } catch (error) {
    return { problem: whyUnusable(error as Error) };
  }
  const check = (value: Json): Problem[] | undefined => {
    skippedPattern = false;
    try {
      if (validate(value)) return skippedPattern ? undefined : [];
    } catch (error) {
      // A field may be defined as nothing but itself.
      if (error instanceof RangeError) return undefined;
      throw error;
    }
    return explainErrors(validate.errors ?? [], value);
  };
  return { check, patternProblem };
}

function whyUnusable(error: Error & { missingRef?: string }): Message {
  if (error instanceof RangeError) return schemaErrors.endless();
  if (error.missingRef) return schemaErrors.missingReference({ reference: error.missingRef });
  return schemaErrors.unusable({ detail: error.message });
}

/** Each schema gets its own instance, because an instance keeps all that it ever compiled, and refuses a second use of an `$id`. */
function createAjv(pattern: (source: string) => { test(text: string): boolean }): Ajv2020 {
  const ajv = new (loadAjv().Ajv2020)({
    allErrors: true,
    verbose: true,
    strict: false,
    logger: false,
    meta: false,
    validateSchema: false,
    messages: false,
    ownProperties: true,
    multipleOfPrecision: 9,
    code: { regExp: Object.assign(pattern, { code: "linearPattern" }), optimize: false },
  });
  loadFormats()(ajv, FORMATS);
  return ajv;
}
