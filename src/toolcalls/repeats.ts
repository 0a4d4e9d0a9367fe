import { callFaults } from "../messages/findings/calls.ts";
import { canonicalJson } from "../model/json.ts";
import type { Message } from "../model/message.ts";
import type { Call } from "../model/output.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import { snakeCase } from "./identifiers.ts";
import { callsBefore, isErrorResult, sameCall } from "./results.ts";

const READS =
  /(?:^|_)(?:get|list|search|find|lookup|look|read|fetch|query|check|view|show|track|calculate|think)(?:_|$)|查询|搜索|获取/;
/** A result that invites another try. */
const PASSING =
  /time[ds]? ?out|try again|retry|rate.?limit|temporar|too many|\b(?:429|50[234])\b|pending|in.progress|running|queued|超时|稍后|繁忙|处理中/i;

const ASKS_AFRESH =
  /\b(?:again|(?:re)?check|search|look|refresh|update|still|yet|now|latest|other|another|any)\b|[再还查]|现在|最新|其他|别的|了吗/i;

/** Why a call adds nothing to the same call made before; undefined if there is none or it may have had a point. */
export function needlessRepeat(turn: SplitTurn, index: number): Message | undefined {
  const call = turn.output.calls?.[index] as Call;
  const before = callsBefore(turn, index);
  const at = before.findLastIndex((earlier) => sameCall(earlier, call));
  const first = before[at];
  if (!first || before.slice(at + 1).some(mayHaveWritten)) return undefined;

  const sameTurn = at >= before.length - index;
  if (first.result === null || call.result === null) {
    return sameTurn && !isErrorResult(first) ? callFaults.repeatedInTurn() : undefined;
  }
  const result = canonicalJson(first.result);
  if (PASSING.test(result.slice(0, 300))) return undefined;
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

/** After a write, looking again is sound. Only a tool's name says whether it writes. */
function mayHaveWritten(call: Call): boolean {
  return !READS.test(snakeCase(call.name)) && !isErrorResult(call);
}
