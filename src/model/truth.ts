/** Why a condition is neither true nor false of a row. */
export type Unknown = Missing | Unreadable | { cause: "date" | "broken" | NoValue };

/** Why `first`, `last`, a sum or a table gives no value. */
export type NoValue = "none" | "not_one_value" | "division_by_zero" | "not_in_table";

/** The log shows a value that cannot be understood. `missing` is the code of its blind spot. */
export type Unreadable = typeof NOT_A_NUMBER | typeof NOT_JSON | typeof UNCLEAR_COMMAND | typeof TOO_FAR_BACK;

export const NOT_A_NUMBER = { cause: "not_a_number", missing: "readable numbers" } as const;
export const NOT_JSON = { cause: "not_json", missing: "readable JSON" } as const;
export const UNCLEAR_COMMAND = { cause: "unclear_command", missing: "readable commands" } as const;
export const TOO_FAR_BACK = { cause: "too_far_back", missing: "shorter conversations" } as const;

/** A part of a row, other than a column, that a log may not show. */
export type RowPart =
  | "query"
  | "answer"
  | "reference"
  | "calls"
  | "results"
  | "tools"
  | "steps"
  | "time"
  | "system"
  | "expected calls"
  | "the whole conversation"
  | "the conversation's end";

/** `missing` is a code in verdicts. Nothing takes it apart: a column's name stands beside it. */
export type Missing = { cause: "missing_source" } & (
  | { missing: RowPart; column?: undefined }
  | { missing: `column "${string}"`; column: string }
);

export type Truth = boolean | Unknown;

export function missing(part: RowPart): Missing {
  return { cause: "missing_source", missing: part };
}

export function missingColumn(column: string): Missing {
  return { cause: "missing_source", missing: `column "${column}"`, column };
}

export function not(truth: Truth): Truth {
  return typeof truth === "boolean" ? !truth : truth;
}

export function or(a: Truth, b: Truth): Truth {
  if (a === true || b === true) return true;
  return a === false ? b : a;
}

export function and(a: Truth, b: Truth): Truth {
  if (a === false || b === false) return false;
  return a === true ? b : a;
}
