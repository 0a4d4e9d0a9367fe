import type { Row } from "./row.ts";

export type DecimalSign = "." | ",";

/** The sign by which a row's numbers are read: the point, unless the settings give the comma. */
export function decimalSignOf({ decimalSign }: Row): DecimalSign {
  return decimalSign === "," ? "," : ".";
}
