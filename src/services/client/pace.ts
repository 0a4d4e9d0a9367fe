import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import type { Failure } from "./failure.ts";
import type { ServerSettings } from "./settings.ts";

const FIRST_WAIT = 500;
const LONGEST_WAIT = 60_000;

/** Refusals come quickly. A first request that takes longer than this is being worked on. */
const FIRST_REFUSAL_WITHIN = 1000;

/** How many replies in a row earn one more request at once. It doubles whenever the server refuses the increase. */
const STREAK = { least: 4, most: 128 };

/**
 * Decides when calls and their requests may go. Calls go one at a time until the server has answered,
 * and again while it is failing, so that a wrong setting or an outage costs few requests.
 * A rate limit halves the number of requests at once, and replies raise it again.
 */
export class Pace {
  readonly #calls = new PQueue({ concurrency: 1 });
  readonly #requests: PQueue;
  readonly #ended = new AbortController();
  readonly #concurrency: number;
  readonly #spacing: number;
  #nextRequest = 0;
  #pausedUntil = 0;
  #untried = true;
  #slowdowns = 0;
  #streak = 0;
  #streakNeeded = STREAK.least;
  #justRaised = false;

  constructor({ concurrency, requests_per_minute }: ServerSettings) {
    this.#concurrency = concurrency;
    this.#requests = new PQueue({ concurrency });
    this.#spacing = requests_per_minute ? 60_000 / requests_per_minute : 0;
    setMaxListeners(0, this.#ended.signal);
  }

  /** A call keeps its place while it waits to try again, which eases the load on a struggling server. */
  call<T>(work: () => Promise<T>): Promise<T> {
    return this.#calls.add(work);
  }

  request<T extends object | undefined>(send: () => Promise<T>): Promise<T> {
    return this.#requests.add(async () => {
      while (!this.#ended.signal.aborted) {
        const wait = Math.max(this.#nextRequest, this.#pausedUntil) - performance.now();
        if (wait <= 0) break;
        await this.sleep(wait);
      }
      this.#nextRequest = performance.now() + this.#spacing;
      const timer = this.#untried ? setTimeout(() => this.widen(), FIRST_REFUSAL_WITHIN) : undefined;
      this.#untried = false;
      const slowdowns = this.#slowdowns;
      const outcome = await send().finally(() => clearTimeout(timer));
      if (outcome && "value" in outcome) this.#countReply();
      // Requests that were sent side by side met the same limit, and count once.
      else if (
        outcome &&
        "cause" in outcome &&
        outcome.cause === "rate_limited" &&
        slowdowns === this.#slowdowns
      )
        this.#slowDown();
      return outcome;
    });
  }

  /** Waits twice as long at each level. A rate limit is the whole account's, so it holds up every call. */
  async backOff({ cause, retryAfter }: Failure, level: number): Promise<void> {
    const wait = Math.min(LONGEST_WAIT, retryAfter ?? FIRST_WAIT * 2 ** level * (1 + Math.random() / 2));
    if (cause === "rate_limited") this.#pausedUntil = Math.max(this.#pausedUntil, performance.now() + wait);
    await this.sleep(wait);
  }

  widen(): void {
    this.#calls.concurrency = this.#concurrency;
  }

  narrow(): void {
    this.#calls.concurrency = 1;
  }

  /** Ends all waiting, and resolves when no call is left. */
  end(): Promise<void> {
    this.#ended.abort();
    this.widen();
    return this.#calls.onIdle();
  }

  async sleep(milliseconds: number): Promise<void> {
    await sleep(milliseconds, undefined, { signal: this.#ended.signal }).catch(() => {});
  }

  #slowDown(): void {
    const atOnce = this.#requests.concurrency;
    this.#requests.concurrency = Math.max(1, this.#justRaised ? atOnce - 1 : Math.floor(atOnce / 2));
    if (this.#justRaised) this.#streakNeeded = Math.min(STREAK.most, 2 * this.#streakNeeded);
    this.#justRaised = false;
    this.#streak = 0;
    this.#slowdowns++;
  }

  #countReply(): void {
    if (++this.#streak < this.#streakNeeded) return;
    if (this.#justRaised) this.#streakNeeded = STREAK.least;
    this.#streak = 0;
    this.#justRaised = this.#requests.concurrency < this.#concurrency;
    if (this.#justRaised) this.#requests.concurrency++;
  }
}
