import { callFaults } from "../messages/findings/calls.ts";
import { canonicalJson } from "../model/json.ts";
import type { Message } from "../model/message.ts";
import type { Call } from "../model/output.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import { callHistoryOf, mayHaveWritten } from "./call-history.ts";
import { isErrorResult } from "./results.ts";

/** A result that invites another try. */
const TRANSIENT =
  /time[ds]? ?out|try again|retry|rate.?limit|temporar|too many|\b(?:429|50[234])\b|pending|in.progress|running|queued|超时|稍后|繁忙|处理中/i;

const ASKS_AFRESH =
  /\b(?:again|(?:re)?check|search|look|refresh|update|still|yet|now|latest|other|another|any)\b|[再还查]|现在|最新|其他|别的|了吗/i;

/** Why a call adds nothing to the same call made before; undefined if there is none or it may have had a point. */
export function needlessRepeat(turn: SplitTurn, index: number): Message | undefined {
  const call = turn.output.calls?.[index] as Call;
  const repeated = callHistoryOf(turn).repeated(index);
  if (!repeated) return undefined;

  const { first, sameTurn } = repeated;
  if (first.result === null || call.result === null) {
    return sameTurn && !isErrorResult(first) ? callFaults.repeatedInTurn() : undefined;
  }
  const result = canonicalJson(first.result);
  if (TRANSIENT.test(result.slice(0, 300))) return undefined;
  const unchanged = result === canonicalJson(call.result);
  if (isErrorResult(first)) {
    return unchanged ? callFaults.repeatedFailure() : undefined;
  }
  if (sameTurn && mayHaveWritten(first)) {
    return callFaults.repeatedSuccess();
  }
  return unchanged && (sameTurn || !ASKS_AFRESH.test(turn.row.query))
    ? callFaults.repeatedResult()
    : undefined;
}
