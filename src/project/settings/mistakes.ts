import type * as z from "zod";
import { oneOf } from "../../language/diagnostic.ts";
import { nearest } from "../../text/nearest.ts";
import { settingsSchema } from "./schema.ts";

const KINDS: Record<string, string> = {
  object: "`name: value`, with a plain colon and a space",
  record: "`name: value`, with a plain colon and a space",
  array: 'a list, such as `["a", "b"]`',
  tuple: 'a list of pairs, such as `[["<plan>", "</plan>"]]`',
  string: "text in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "`true` or `false`",
};

/** For the mistakes that a setting has no words of its own for. */
export function inPlainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_value") return `Write ${oneOf(issue.values.map(String))}`;
  if (issue.code === "invalid_type")
    return issue.input === undefined ? "This is needed" : `Write ${KINDS[issue.expected] ?? issue.expected}`;
  if (issue.code !== "too_small" && issue.code !== "too_big") return undefined;
  if (issue.origin === "string") return "This is blank";
  if (issue.origin === "array") return `Write ${KINDS.tuple}`;
  return issue.code === "too_big"
    ? `Write at most ${issue.maximum}`
    : `Write ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`;
}

export function explain(issue: z.core.$ZodIssue): { path: PropertyKey[]; message: string }[] {
  const { path, message } = issue;
  const name = path.join(".");
  if (issue.code !== "unrecognized_keys" || !message.startsWith("Unrecognized")) {
    return [{ path, message: `${name || "The settings"}: ${message.replace(/\.?$/, ".")}` }];
  }
  const known = keysAt(path);
  return issue.keys.map((key) => {
    const meant = nearest(key, known);
    const fix = meant ? `Did you mean \`${meant}\`?` : `The settings here are ${known.join(", ")}.`;
    return {
      path: [...path, key],
      message: `There is no setting \`${name ? `${name}.` : ""}${key}\`. ${fix}`,
    };
  });
}

function keysAt(path: PropertyKey[]): string[] {
  const unwrap = (schema: z.ZodType | undefined): Record<PropertyKey, z.ZodType> => {
    const { shape, innerType } = (schema?.def ?? {}) as {
      shape?: Record<string, z.ZodType>;
      innerType?: z.ZodType;
    };
    return shape ?? (innerType ? unwrap(innerType) : {});
  };
  return Object.keys(path.reduce((shape, key) => unwrap(shape[key]), unwrap(settingsSchema)));
}
