import type { FailureClass, JudgeUsage } from "../../model/figures/judge.ts";
import type { ServerSettings } from "./settings.ts";
import type { Tokens } from "./tokens.ts";

/** Keeps a run's usage, and its spending within the budget. */
export class Meter {
  readonly usage: JudgeUsage;
  readonly #settings: ServerSettings;
  /** The estimated tokens of the requests in flight. */
  #reserved = 0;

  constructor(settings: ServerSettings, dryRun: boolean) {
    const cost = settings.prices ? 0 : null;
    this.#settings = settings;
    this.usage = {
      model: settings.model,
      calls: 0,
      fallbackCalls: 0,
      inputTokens: 0,
      outputTokens: 0,
      cacheHits: 0,
      cost,
      replies: 0,
      validFirstTry: 0,
      failures: {},
      unanswered: 0,
      stepDowns: [],
      stopped: null,
      needed: dryRun ? { calls: 0, tokens: 0, cost } : null,
    };
  }

  /** Counts a request that is about to be sent. False if the budget has no room for it. */
  reserve(model: string, expected: Tokens): boolean {
    const { calls = Infinity, tokens = Infinity } = this.#settings.budget;
    const committed = this.usage.inputTokens + this.usage.outputTokens + this.#reserved;
    if (this.usage.calls >= calls || committed + total(expected) > tokens) return false;
    this.#reserved += total(expected);
    this.usage.calls++;
    if (model !== this.#settings.model && model === this.#settings.fallback_model) this.usage.fallbackCalls++;
    return true;
  }

  settle(model: string, expected: Tokens, used: Tokens): void {
    this.#reserved -= total(expected);
    this.usage.inputTokens += used.input;
    this.usage.outputTokens += used.output;
    if (this.usage.cost !== null) this.usage.cost += this.#price(model, used);
  }

  countFirstReply(valid: boolean): void {
    this.usage.replies++;
    if (valid) this.usage.validFirstTry++;
  }

  countFailure(cause: FailureClass): void {
    this.usage.failures[cause] = (this.usage.failures[cause] ?? 0) + 1;
  }

  /** Counts a call that a dry run leaves out. */
  countNeeded(model: string, expected: Tokens): void {
    const { needed } = this.usage;
    if (!needed) return;
    needed.calls++;
    needed.tokens += total(expected);
    if (needed.cost !== null) needed.cost += this.#price(model, expected);
  }

  #price(model: string, tokens: Tokens): number {
    const { prices, fallback_prices } = this.#settings;
    const rates = model === this.#settings.model ? prices : (fallback_prices ?? prices);
    return rates ? (tokens.input * rates.input + tokens.output * rates.output) / 1e6 : 0;
  }
}

function total({ input, output }: Tokens): number {
  return input + output;
}
