import { canonicalJson, leavesOf } from "../model/json.ts";
import type { Call } from "../model/output.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import { isErrorResult, onlyReads } from "./results.ts";

const signatures = new WeakMap<Call, string>();

/** Equal for calls to the same tool with the same arguments, in whatever order of keys. */
function signatureOf(call: Call): string {
  if (!signatures.has(call)) signatures.set(call, canonicalJson([call.name, call.arguments]));
  return signatures.get(call) as string;
}

/** After a write, looking again is sound. */
export function mayHaveWritten(call: Call): boolean {
  return !onlyReads(call) && !isErrorResult(call);
}

/**
 * The calls of a conversation up to the end of one turn. Each question about what came before a call is
 * answered from a table that is built once, so the work grows in step with the number of calls.
 * An `index` counts the turn's own calls; left out, it means the turn's answer.
 */
export class CallHistory {
  readonly #calls: Call[];
  /** Where the turn's own calls start. */
  readonly #own: number;
  #repeats: (number | undefined)[] | undefined;
  #firstUnanswered: number | undefined;
  #firstReturned: Map<string, number> | undefined;

  constructor({ earlier, output }: SplitTurn) {
    const before = earlier.flatMap((turn) => turn.output.calls ?? []);
    this.#own = before.length;
    this.#calls = before.concat(output.calls ?? []);
  }

  /** At most `limit` of the latest calls before this one, oldest first. */
  before(index = Infinity, limit = Infinity): Call[] {
    const end = Math.min(this.#own + index, this.#calls.length);
    return this.#calls.slice(Math.max(0, end - limit), end);
  }

  /** The same call, made before this one with nothing written in between. */
  repeated(index: number): { first: Call; sameTurn: boolean } | undefined {
    this.#repeats ??= this.#findRepeats();
    const at = this.#repeats[this.#own + index];
    return at === undefined ? undefined : { first: this.#calls[at] as Call, sameTurn: at >= this.#own };
  }

  lacksResultBefore(index = Infinity): boolean {
    this.#firstUnanswered ??= this.#calls.findIndex(
      (call) => call.result === null && !call.broken && !call.failed,
    );
    return this.#firstUnanswered !== -1 && this.#firstUnanswered < this.#own + index;
  }

  wasReturnedBefore(value: string, index: number): boolean {
    this.#firstReturned ??= new Map(
      this.#calls.flatMap(({ result }, at) => leavesOf(result).map((leaf) => [leaf, at] as const)).reverse(),
    );
    return (this.#firstReturned.get(value) ?? Infinity) < this.#own + index;
  }

  #findRepeats(): (number | undefined)[] {
    const sinceLastWrite = new Map<string, number>();
    return this.#calls.map((call, at) => {
      const first = sinceLastWrite.get(signatureOf(call));
      if (mayHaveWritten(call)) sinceLastWrite.clear();
      sinceLastWrite.set(signatureOf(call), at);
      return first;
    });
  }
}

const histories = new WeakMap<SplitTurn, CallHistory>();

export function callHistoryOf(turn: SplitTurn): CallHistory {
  if (!histories.has(turn)) histories.set(turn, new CallHistory(turn));
  return histories.get(turn) as CallHistory;
}
