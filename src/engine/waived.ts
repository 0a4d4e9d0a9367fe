import { waiverMessages } from "../messages/store/waivers.ts";
import { WAIVED } from "../model/waiver.ts";
import type { LineResult } from "./clauses.ts";

/** A waived failure keeps its evidence, but no longer counts, and no longer stops the other rules. */
export function unlessWaived(
  result: LineResult | undefined,
  reason: string | undefined,
): LineResult | undefined {
  if (result?.status !== "FAIL" || reason === undefined) return result;
  const messages = [waiverMessages.waived({ reason }), ...result.messages];
  return { ...result, status: "NOT_APPLICABLE", cause: WAIVED, messages };
}
