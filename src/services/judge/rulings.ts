import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { UnansweredCause } from "../../model/figures/judge.ts";
import type { Language } from "../../model/language.ts";
import type { Cache } from "../cache/cache.ts";
import type { ModelClient } from "../client/client.ts";
import type { Meter } from "../client/meter.ts";
import { estimateRequest } from "../client/tokens.ts";
import { judgeExchange } from "./exchange.ts";
import { keyMaker } from "./key.ts";
import { promptFor } from "./prompt.ts";
import type { Ruling } from "./ruling.ts";
import type { JudgeSettings } from "./settings.ts";
import { intoCalls, type Task } from "./tasks.ts";

/** How often a run looks for an answer that another run is asking for. */
const POLL_MILLISECONDS = 100;

export type Result = Ruling | { cause: UnansweredCause };

interface PendingTask extends Task {
  key: string;
  settle: (result: Result) => void;
}

interface Resources {
  settings: JudgeSettings;
  language: Language;
  meter: Meter;
  cache: Cache<Ruling>;
  /** A dry run has none. */
  client: ModelClient | undefined;
}

/** Pays for nothing twice: a task is found in the cache, joins an equal one of this run or another, or is asked. */
export class Rulings {
  readonly #resources: Resources;
  readonly #keyOf: (task: Task, model: string) => string;
  readonly #inFlight = new Map<string, Promise<Result>>();
  /** What a dry run has counted already. A real run would find it in the cache by now. */
  readonly #counted = new LRUCache<string, true>({ max: 100_000 });

  constructor(resources: Resources) {
    this.#resources = resources;
    this.#keyOf = keyMaker(resources.settings, resources.language);
  }

  async of(tasks: Task[]): Promise<Map<Task, Result>> {
    const { settings, client } = this.#resources;
    const pending: PendingTask[] = [];
    const results = tasks.map(
      async (task) => [task, this.#cached(task) ?? (await this.#resultOf(task, pending))] as const,
    );
    const calls = intoCalls(pending, settings.clauses_per_call);
    await Promise.all(calls.map((call) => (client ? this.#ask(call, client) : this.#count(call))));
    return new Map(await Promise.all(results));
  }

  #modelOf({ voter }: Task): string {
    return voter?.model ?? this.#resources.settings.model;
  }

  #cached(task: Task): Ruling | undefined {
    const { settings, meter, cache } = this.#resources;
    const fallback = task.voter?.model ? undefined : settings.fallback_model;
    const ruling =
      cache.get(this.#keyOf(task, this.#modelOf(task))) ??
      (fallback === undefined ? undefined : cache.get(this.#keyOf(task, fallback)));
    if (ruling) meter.usage.cacheHits++;
    return ruling;
  }

  /** Adds the task to those pending, unless an equal one is being asked already. */
  async #resultOf(task: Task, pending: PendingTask[]): Promise<Result> {
    const key = this.#keyOf(task, this.#modelOf(task));
    if (this.#counted.has(key)) return { cause: "dry_run" };
    const earlier = this.#inFlight.get(key);
    if (earlier) {
      const result = await earlier;
      if ("verdict" in result) this.#resources.meter.usage.cacheHits++;
      return result;
    }
    const result = new Promise<Result>((settle) => pending.push({ ...task, key, settle }));
    this.#inFlight.set(key, result);
    return result.finally(() => this.#inFlight.delete(key));
  }

  async #ask(tasks: [PendingTask, ...PendingTask[]], client: ModelClient): Promise<void> {
    const { cache, language } = this.#resources;
    let open: PendingTask[] = tasks;
    let claimed: string[] = [];
    let elsewhere: PendingTask[] = [];

    // Claiming only when the call's turn has come leaves the rest of the queue to other runs.
    const start = (): boolean => {
      claimed = cache.claim(tasks.map(({ key }) => key));
      const unanswered = tasks.filter((task) => !this.#settleFromCache(task));
      open = unanswered.filter(({ key }) => claimed.includes(key));
      elsewhere = unanswered.filter(({ key }) => !claimed.includes(key));
      return open.length > 0;
    };
    const accept = (rulings: Map<PendingTask, Ruling>, model: string): void => {
      cache.set(Object.fromEntries([...rulings].map(([task, ruling]) => [this.#keyOf(task, model), ruling])));
      for (const [{ settle }, ruling] of rulings) settle(ruling);
      open = open.filter((task) => !rulings.has(task));
    };
    const outcome = await client
      .exchange({ ...judgeExchange(tasks[0], language, () => open, accept), start })
      .finally(() => cache.release(claimed));
    if ("cause" in outcome) for (const { settle } of open) settle({ cause: outcome.cause });

    while (client.isOpen && elsewhere.some(({ key }) => cache.isClaimed(key))) await sleep(POLL_MILLISECONDS);
    // The other run may have failed, or ended.
    const [first, ...others] = elsewhere.filter((task) => !this.#settleFromCache(task));
    if (first) await this.#ask([first, ...others], client);
  }

  #settleFromCache(task: PendingTask): boolean {
    const ruling = this.#cached(task);
    if (ruling) task.settle(ruling);
    return ruling !== undefined;
  }

  #count(tasks: [PendingTask, ...PendingTask[]]): void {
    const { meter, language } = this.#resources;
    meter.countNeeded(this.#modelOf(tasks[0]), estimateRequest(promptFor(tasks[0].subject, tasks, language)));
    for (const { key, settle } of tasks) {
      this.#counted.set(key, true);
      settle({ cause: "dry_run" });
    }
  }
}
