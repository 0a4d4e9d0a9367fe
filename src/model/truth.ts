/** Why a condition is neither true nor false of a row. */
export type Unknown = Missing | { cause: "not_a_number" | "date" | "broken" };

/** A part of a row, other than a column, that a log may not show. */
export type RowPart =
  | "query"
  | "answer"
  | "reference"
  | "calls"
  | "results"
  | "tools"
  | "expected calls"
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
