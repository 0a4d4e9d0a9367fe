import { type Attempted, type Connection, OUTAGE_SIGNS } from "./connection.ts";
import { type Failure, type NoAnswer, REMEDIES } from "./failure.ts";
import type { Meter } from "./meter.ts";

const ATTEMPTS = 3;

/** How often in a row a working server may answer a call with 429 before that counts as an attempt. */
const FREE_WAITS = 6;

/** A run that has gone on so long may be unattended, and sits out an outage of some ten minutes. */
const LONG_RUN = { milliseconds: 5 * 60_000, patience: 11 };

/** What an attempt is to know of those before it. */
export interface Attempt {
  model: string;
  /** What was wrong with the model's last reply, if it gave one. */
  complaint: Failure | undefined;
  isLast: boolean;
}

export interface Call<Value> {
  model: string;
  fallback: string | undefined;
  attempt(attempt: Attempt): Promise<Attempted<Value>>;
  /** A trivial request, which tells a dead server from calls that break it. */
  probe(): Promise<Attempted<unknown>>;
}

export type Outcome<Value> = { value: Value } | NoAnswer;

/** Repeats a call's attempts as its failures advise, and stops all calls when the server is out of service. */
export class RetryPolicy {
  readonly #connection: Connection;
  readonly #meter: Meter;
  readonly #started = performance.now();
  /** How many calls have failed, one after the other, since the server had served `since` requests. */
  #failed = { calls: 0, since: 0 };

  constructor(connection: Connection, meter: Meter) {
    this.#connection = connection;
    this.#meter = meter;
  }

  async run<Value>(call: Call<Value>): Promise<Outcome<Value>> {
    const [served, failedCalls] = [this.#connection.served, this.#failedCalls];
    const outcome = await this.#attempts(call);
    if (!outcome) return { cause: this.#meter.usage.stopped?.cause ?? "interrupted", detail: "" };
    // Calls that failed side by side met the same outage, and count once.
    if ("cause" in outcome && this.#connection.served === served && this.#failedCalls === failedCalls)
      await this.#suspectOutage(outcome, call);
    return outcome;
  }

  get #failedCalls(): number {
    return this.#failed.since === this.#connection.served ? this.#failed.calls : 0;
  }

  async #attempts<Value>(call: Call<Value>): Promise<Attempted<Value>> {
    const connection = this.#connection;
    let { model } = call;
    let failure: Failure | undefined;
    let complaint: Failure | undefined;
    let waits = { count: 0, since: connection.served };

    for (let made = 0; made < ATTEMPTS; ) {
      const outcome = await call.attempt({ model, complaint, isLast: made === ATTEMPTS - 1 });
      if (!outcome) break;
      const remedy = "cause" in outcome ? REMEDIES[outcome.cause] : undefined;
      if (!complaint && (!remedy || remedy === "ask again")) this.#meter.countFirstReply(!remedy);
      if ("value" in outcome) return outcome;
      failure = outcome;
      this.#meter.countFailure(failure.cause);
      if (remedy === "ask again") complaint = failure;

      if (waits.since !== connection.served) waits = { count: 0, since: connection.served };
      const isWorking = connection.served > 0 || connection.inFlight > 0;
      if (failure.cause === "rate_limited" && isWorking && waits.count < FREE_WAITS) {
        await connection.pace.backOff(failure, waits.count++);
        continue;
      }
      made++;
      const fallback = call.fallback ?? model;
      if (remedy === "stop" || (remedy === "other model" && fallback === model)) break;
      if (remedy === "other model" || (remedy === "ask again" && made === ATTEMPTS - 1)) model = fallback;
      if (remedy === "wait" && made < ATTEMPTS)
        await connection.pace.backOff(failure, 2 * (made - 1) + waits.count + this.#failedCalls);
    }
    return failure;
  }

  async #suspectOutage(failure: Failure, call: Call<unknown>): Promise<void> {
    const connection = this.#connection;
    if (!OUTAGE_SIGNS.includes(failure.cause) || !connection.isOpen) return;
    this.#failed = { calls: this.#failedCalls + 1, since: connection.served };
    connection.pace.narrow();
    if (this.#failedCalls < this.#patienceWith(failure)) return;
    // A resumed run starts with just the rows that failed before, which says nothing of the server.
    const probed = await call.probe();
    if (probed && "cause" in probed) this.#meter.countFailure(probed.cause);
    if (this.#failedCalls > 0) connection.stop(failure, call.model);
  }

  /** How many calls in a row must fail before the server is suspected. */
  #patienceWith({ cause }: Failure): number {
    if (this.#connection.served === 0) return cause === "unreachable" ? 1 : 2;
    // Such a call has waited for minutes already.
    if (cause === "rate_limited") return 2;
    return performance.now() - this.#started > LONG_RUN.milliseconds ? LONG_RUN.patience : 3;
  }
}
