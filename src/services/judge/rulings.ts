import { LRUCache } from "lru-cache";
import type { UnansweredCause } from "../../model/figures/judge.ts";
import { attemptCall, type Caller, type Pending } from "./attempts.ts";
import type { Cache } from "./cache.ts";
import type { Line } from "./connection.ts";
import { estimateCall } from "./estimate.ts";
import { keyMaker } from "./key.ts";
import { type Item, intoCalls, promptFor } from "./prompt.ts";
import type { Ruling } from "./reply.ts";

export type Result = Ruling | { cause: UnansweredCause };

interface Ticket extends Pending {
  key: string;
  settle: (result: Result) => void;
}

/** Pays for nothing twice: an item is found in the cache, or joins an equal one in flight, or is asked. */
export class Rulings {
  readonly #caller: Caller;
  readonly #cache: Cache;
  readonly #line: Line | undefined;
  readonly #keyOf: (item: Item, model: string) => string;
  readonly #inFlight = new Map<string, Promise<Result>>();
  /** What a dry run has counted already. A real run would find it in the cache by now. */
  readonly #foreseen = new LRUCache<string, true>({ max: 100_000 });

  /** Without a line, it is a dry run. */
  constructor(caller: Caller, cache: Cache, line: Line | undefined) {
    this.#caller = caller;
    this.#cache = cache;
    this.#line = line;
    this.#keyOf = keyMaker(caller.settings, caller.language);
  }

  /** A result for each item, in order. */
  async of(items: Item[]): Promise<Result[]> {
    const tickets: Ticket[] = [];
    const results = items.map((item) => this.#cached(item) ?? this.#request(item, tickets));
    const calls = intoCalls(tickets, this.#caller.settings.clauses_per_call);
    await Promise.all(calls.map((call) => (this.#line ? this.#ask(call, this.#line) : this.#foresee(call))));
    return Promise.all(results);
  }

  #cached(item: Item): Ruling | undefined {
    const { settings, meter } = this.#caller;
    const under = (model: string | undefined): Ruling | undefined =>
      model === undefined ? undefined : this.#cache.get(this.#keyOf(item, model));
    const ruling = under(settings.model) ?? under(settings.fallback_model);
    if (ruling) meter.usage.cacheHits++;
    return ruling;
  }

  /** Adds a ticket for the item, unless an equal one is out already. */
  async #request(item: Item, tickets: Ticket[]): Promise<Result> {
    const key = this.#keyOf(item, this.#caller.settings.model);
    if (this.#foreseen.has(key)) return { cause: "dry_run" };
    const earlier = this.#inFlight.get(key);
    if (earlier) {
      const result = await earlier;
      if ("verdict" in result) this.#caller.meter.usage.cacheHits++;
      return result;
    }
    const result = new Promise<Result>((settle) => tickets.push({ ...item, key, settle }));
    this.#inFlight.set(key, result);
    return result.finally(() => this.#inFlight.delete(key));
  }

  async #ask(tickets: [Ticket, ...Ticket[]], line: Line): Promise<void> {
    const accept = (rulings: Map<Ticket, Ruling>, model: string): void => {
      const keyed = [...rulings].map(([ticket, ruling]) => [this.#keyOf(ticket, model), ruling]);
      this.#cache.set(Object.fromEntries(keyed));
      for (const [{ settle }, ruling] of rulings) settle(ruling);
    };
    try {
      await line.call(() => attemptCall(this.#caller, line, tickets, accept));
    } finally {
      // This has no effect on the tickets that were settled with a ruling.
      const stopped = this.#caller.meter.usage.stopped?.cause ?? "interrupted";
      for (const { settle, failure } of tickets) settle({ cause: failure?.cause ?? stopped });
    }
  }

  #foresee(tickets: [Ticket, ...Ticket[]]): void {
    const { meter, language } = this.#caller;
    meter.foresee(estimateCall(promptFor(tickets[0].topic, tickets, language), tickets.length));
    for (const { key, settle } of tickets) {
      this.#foreseen.set(key, true);
      settle({ cause: "dry_run" });
    }
  }
}
