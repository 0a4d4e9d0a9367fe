import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import type { Failure } from "./failure.ts";
import type { JudgeSettings } from "./settings.ts";

const FIRST_WAIT = 500;
const LONGEST_WAIT = 60_000;

/** Refusals come quickly. A first request that takes longer than this is being worked on. */
const FIRST_REFUSAL_WITHIN = 1000;

/**
 * Decides when calls and requests may go. Calls go one at a time until the server has answered,
 * and again while it is failing, so that a wrong setting or an outage costs few requests.
 */
export class Pace {
  readonly #queue = new PQueue({ concurrency: 1 });
  readonly #ended = new AbortController();
  readonly #concurrency: number;
  readonly #spacing: number;
  #nextRequest = 0;
  #pausedUntil = 0;
  #untried = true;

  constructor({ concurrency, requests_per_minute }: JudgeSettings) {
    this.#concurrency = concurrency;
    this.#spacing = requests_per_minute ? 60_000 / requests_per_minute : 0;
    setMaxListeners(0, this.#ended.signal);
  }

  /** A call keeps its place while it waits to try again, which eases the load on a struggling server. */
  call<T>(work: () => Promise<T>): Promise<T> {
    return this.#queue.add(work);
  }

  async request<T>(send: () => Promise<T>): Promise<T> {
    while (!this.#ended.signal.aborted) {
      const wait = Math.max(this.#nextRequest, this.#pausedUntil) - performance.now();
      if (wait <= 0) break;
      await this.#sleep(wait);
    }
    this.#nextRequest = performance.now() + this.#spacing;
    const timer = this.#untried ? setTimeout(() => this.widen(), FIRST_REFUSAL_WITHIN) : undefined;
    this.#untried = false;
    return send().finally(() => clearTimeout(timer));
  }

  /** Waits twice as long at each level. A rate limit is the whole account's, so it holds up every call. */
  async backOff({ cause, retryAfter }: Failure, level: number): Promise<void> {
    const wait = Math.min(LONGEST_WAIT, retryAfter ?? FIRST_WAIT * 2 ** level * (1 + Math.random() / 2));
    if (cause === "rate_limited") this.#pausedUntil = Math.max(this.#pausedUntil, performance.now() + wait);
    await this.#sleep(wait);
  }

  widen(): void {
    this.#queue.concurrency = this.#concurrency;
  }

  narrow(): void {
    this.#queue.concurrency = 1;
  }

  /** Ends all waiting, and resolves when no call is left. */
  end(): Promise<void> {
    this.#ended.abort();
    this.widen();
    return this.#queue.onIdle();
  }

  async #sleep(milliseconds: number): Promise<void> {
    await sleep(milliseconds, undefined, { signal: this.#ended.signal }).catch(() => {});
  }
}
