import type { Row } from "../model/row.ts";
import type { Verdict } from "../model/verdict.ts";
import { WAIVED } from "../model/waiver.ts";
import { fingerprint, rowFingerprint } from "./labels/fingerprint.ts";

/** Gives each of the verdict's failures its stable key, in place. */
export function addFindingKeys({ findings }: Verdict, row: Row): void {
  let text: string | undefined;
  for (const finding of findings) {
    if (finding.status !== "FAIL" && finding.cause !== WAIVED) continue;
    text ??= rowFingerprint(row);
    finding.key = fingerprint([finding.rule, row.rowId, text]);
  }
}
