import type * as z from "zod";
import { general } from "../../messages/general.ts";
import { forSchema, fromSchema, settingMistakes } from "../../messages/project/settings.ts";
import type { Message } from "../../model/message.ts";
import { nearest } from "../../text/nearest.ts";
import { writtenSettings } from "./schema.ts";

const WRONG_TYPE: Record<string, () => Message> = {
  object: settingMistakes.section,
  record: settingMistakes.section,
  array: settingMistakes.list,
  tuple: settingMistakes.pairs,
  string: settingMistakes.text,
  number: settingMistakes.number,
  int: settingMistakes.wholeNumber,
  boolean: settingMistakes.trueOrFalse,
};

const UNKNOWN_KEYS = "unknown keys";

/** For the mistakes that a setting has no message of its own for. */
export function defaultError(issue: z.core.$ZodRawIssue): string {
  return issue.code === "unrecognized_keys" ? UNKNOWN_KEYS : forSchema(messageFor(issue));
}

function messageFor(issue: z.core.$ZodRawIssue): Message {
  if (issue.code === "invalid_value") return settingMistakes.oneOf({ values: issue.values.map(String) });
  if (issue.code === "invalid_type") {
    if (issue.input === undefined) return settingMistakes.needed();
    return (WRONG_TYPE[issue.expected] ?? settingMistakes.invalid)();
  }
  if (issue.code !== "too_small" && issue.code !== "too_big") return settingMistakes.invalid();
  if (issue.origin === "string") return settingMistakes.blank();
  if (issue.origin === "array") return settingMistakes.pairs();
  if (issue.code === "too_big") return settingMistakes.atMost({ limit: Number(issue.maximum) });
  return (issue.inclusive ? settingMistakes.atLeast : settingMistakes.moreThan)({
    limit: Number(issue.minimum),
  });
}

export function explain(issue: z.core.$ZodIssue): { path: PropertyKey[]; message: Message }[] {
  const { path, message } = issue;
  if (issue.code !== "unrecognized_keys" || message !== UNKNOWN_KEYS) {
    const place = path.join(".") || settingMistakes.wholeFile();
    return [{ path, message: general.at({ place, message: fromSchema(message) }) }];
  }
  const names = keysAt(path);
  return issue.keys.map((key) => {
    const meant = nearest(key, names);
    const parts = [
      settingMistakes.unknown({ name: [...path, key].join(".") }),
      meant ? general.didYouMean({ meant }) : settingMistakes.known({ names }),
    ];
    return { path: [...path, key], message: general.sentences({ parts }) };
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
  return Object.keys(path.reduce((shape, key) => unwrap(shape[key]), unwrap(writtenSettings)));
}
