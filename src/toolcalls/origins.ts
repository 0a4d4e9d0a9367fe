import { LRUCache } from "lru-cache";
import type { Json } from "../model/json.ts";
import type { SplitRow, SplitTurn } from "../model/split-turn.ts";
import { type DataRecord, recordsOf } from "./records.ts";
import { keysOf, type SearchValue, type Source, sourceOf, type TextOptions } from "./source.ts";

/** A message or a result: as one text, and record by record. */
export interface Origin {
  whole: Source;
  records: DataRecord[];
}

/** Up to this many results are searched one by one, which costs less than indexing them. */
const MAX_UNINDEXED = 24;

function originOf(content: Json, options: TextOptions): Origin {
  const records = recordsOf(content);
  return {
    records,
    whole: sourceOf(
      records.flatMap(({ values }) => values),
      options,
    ),
  };
}

/** One row's query and then its results. */
class RowOrigins {
  readonly #origins: Origin[];
  #index: Map<string | number, number[]> | undefined;

  constructor(
    { row, output }: SplitRow,
    readonly options: TextOptions,
  ) {
    this.#origins = [row.query, ...(output.calls ?? []).map(({ result }) => result)].map((content) =>
      originOf(content, options),
    );
  }

  /** Whether the test holds of the query or a result before this call. Those that lack a key of the values are skipped. */
  some(values: SearchValue[], beforeCall: number, test: (origin: Origin) => boolean): boolean {
    const keys = this.#origins.length > MAX_UNINDEXED ? values.flatMap(keysOf) : [];
    const [rarest] = keys.map((key) => this.#holdersOf(key)).sort((a, b) => a.length - b.length);
    if (!rarest) return this.#origins.slice(0, beforeCall + 1).findLast(test) !== undefined;
    for (const at of rarest) {
      if (at > beforeCall) break;
      if (test(this.#origins[at] as Origin)) return true;
    }
    return false;
  }

  #holdersOf(key: string | number): number[] {
    if (!this.#index) {
      this.#index = new Map();
      for (const [at, { whole }] of this.#origins.entries()) {
        for (const each of whole.keys()) this.#index.get(each)?.push(at) ?? this.#index.set(each, [at]);
      }
    }
    return this.#index.get(key) ?? [];
  }
}

/** Keyed by a row's output, so that each later turn finds it read already. */
const rowOrigins = new WeakMap<object, RowOrigins[]>();
const systemPrompts = new LRUCache<string, Origin>({ max: 16 });

function areAlike(a: TextOptions, b: TextOptions): boolean {
  return (a.decimalSign ?? ".") === (b.decimalSign ?? ".") && Boolean(a.anyScript) === Boolean(b.anyScript);
}

function originsIn(split: SplitRow, options: TextOptions): RowOrigins {
  const known = rowOrigins.get(split.output) ?? [];
  let origins = known.find((each) => areAlike(each.options, options));
  if (!origins) {
    origins = new RowOrigins(split, options);
    rowOrigins.set(split.output, [...known, origins]);
  }
  return origins;
}

function promptOrigin(prompt: string, options: TextOptions): Origin {
  let origin = systemPrompts.get(prompt);
  if (!origin || !areAlike(origin.whole.options, options)) {
    origin = originOf(prompt, options);
    systemPrompts.set(prompt, origin);
  }
  return origin;
}

/** The point in a conversation at which a value was used: one of a turn's calls, or else its answer. */
export interface PointOfUse {
  turn: SplitTurn;
  call?: number | undefined;
  options: TextOptions;
}

/** Whether one message or result before that point holds all the values, and passes the test. The latest are tried first. */
export function someOriginHolds(
  values: SearchValue[],
  { turn, call = Infinity, options }: PointOfUse,
  test: (origin: Origin) => boolean = () => true,
): boolean {
  const holds = (origin: Origin): boolean =>
    values.every((value) => origin.whole.holds(value)) && test(origin);
  if (originsIn(turn, options).some(values, call, holds)) return true;
  if (turn.earlier.findLast((split) => originsIn(split, options).some(values, Infinity, holds))) return true;
  const prompts = new Set([...turn.earlier, turn].flatMap(({ row }) => row.system ?? []));
  return [...prompts].some((prompt) => holds(promptOrigin(prompt, options)));
}
