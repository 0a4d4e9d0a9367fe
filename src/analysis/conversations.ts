import type { ConversationCount } from "../model/figures/conversations.ts";
import { hash32 } from "../text/hash32.ts";
import type { Proportion } from "./statistics.ts";

/** Spreads whole numbers evenly over 30 bits (MurmurHash3's last step). */
export function scatter(number: number): number {
  let mixed = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 2;
}

function hashOf(id: string): number {
  return scatter(hash32(id));
}

/**
 * Counts conversations in any order. Whenever it remembers more than its capacity it keeps only half of
 * them, chosen by hash, and from then on each stands for twice as many.
 */
export class ConversationCounter {
  private readonly kept = new Set<string>();
  private standsFor = 1;
  private alone = 0;
  private latest: string | null = null;

  constructor(private readonly capacity: number) {}

  add(sessionId: string | null): void {
    if (sessionId === null) this.alone++;
    else if (sessionId !== this.latest && this.keeps(sessionId)) this.kept.add(sessionId);
    this.latest = sessionId;
    if (this.kept.size <= this.capacity) return;
    this.standsFor *= 2;
    for (const id of this.kept) if (!this.keeps(id)) this.kept.delete(id);
  }

  /** An estimate is held to the number of rows, which it could otherwise exceed. */
  total(rows: number): ConversationCount {
    return {
      count: Math.min(rows, this.alone + this.kept.size * this.standsFor),
      exact: this.standsFor === 1,
    };
  }

  private keeps(sessionId: string): boolean {
    return this.standsFor === 1 || hashOf(sessionId) % this.standsFor === 0;
  }
}

const POOLS = 2048;

/**
 * A set of counters, kept apart by conversation for the sake of intervals. The first conversations have a
 * pool each; later ones share pools by hash. As no conversation is split, pools stay independent.
 */
export class ConversationPools {
  private readonly pools: Uint32Array[] = [];
  private readonly assigned = new Map<string, number>();
  private next = 0;

  constructor(private readonly width: number) {}

  countersOf(sessionId: string | null): Uint32Array {
    const pool = sessionId === null ? this.next++ % POOLS : this.poolOf(sessionId);
    this.pools[pool] ??= new Uint32Array(this.width);
    return this.pools[pool];
  }

  total(counter: number): number {
    return this.pools.reduce((total, pool) => total + (pool[counter] ?? 0), 0);
  }

  /** Pool by pool, one counter's share of itself and the others. */
  proportions(counter: number, others: number[]): Proportion[] {
    return this.pools.map((pool) => {
      const hits = pool[counter] ?? 0;
      return { hits, total: others.reduce((total, other) => total + (pool[other] ?? 0), hits) };
    });
  }

  private poolOf(sessionId: string): number {
    const assigned = this.assigned.get(sessionId);
    if (assigned !== undefined) return assigned;
    if (this.next >= POOLS) return hashOf(sessionId) % POOLS;
    this.assigned.set(sessionId, this.next);
    return this.next++;
  }
}
