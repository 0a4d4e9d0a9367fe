import type { Estimate } from "../../model/figures/misses.ts";

/** How many draws an interval is taken from. */
export const DRAWS = 4000;

/** Draws from beta distributions. The seed is fixed, so the same labels always give the same intervals. */
export function betaSampler(): (alpha: number, beta: number) => number {
  let state = 1;
  // Park and Miller's generator, which never gives 0 or 1.
  const uniform = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const normal = (): number => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());

  /** Marsaglia and Tsang's method. */
  function gamma(shape: number): number {
    if (shape < 1) return gamma(shape + 1) * uniform() ** (1 / shape);
    const scale = shape - 1 / 3;
    for (;;) {
      const deviate = normal();
      const cube = (1 + deviate / Math.sqrt(9 * scale)) ** 3;
      const bound = deviate ** 2 / 2 + scale * (1 - cube + Math.log(cube));
      if (cube > 0 && Math.log(uniform()) < bound) return scale * cube;
    }
  }

  return (alpha, beta) => {
    const first = gamma(alpha);
    return first / (first + gamma(beta));
  };
}

/** A figure with an interval that holds the middle 95% of each set of draws. Null where it is not defined. */
export function withInterval(value: number, ...draws: number[][]): Estimate | null {
  if (Number.isNaN(value)) return null;
  const sets = draws.map((set) => Float64Array.from(set.filter((draw) => !Number.isNaN(draw))).sort());
  const quantiles = (share: number): number[] =>
    sets.map((set) => set[Math.floor(share * set.length)] ?? value);
  return { value, low: Math.min(value, ...quantiles(0.025)), high: Math.max(value, ...quantiles(0.975)) };
}
