import { hash32 } from "../../text/hash32.ts";

/** A longer vector is folded to this size, which keeps its likeness to others and bounds time and memory. */
const MOST_DIMENSIONS = 384;

/** A model's vector as the cache keeps it: 32-bit floats in base64. */
export function encoded(vector: number[]): string {
  const folded = new Float32Array(Math.min(vector.length, MOST_DIMENSIONS));
  for (const [at, value] of vector.entries())
    (folded[at % MOST_DIMENSIONS] as number) += hash32(String(at)) & 0x10000 ? value : -value;
  return Buffer.from(folded.buffer).toString("base64");
}

export function decoded(text: string): Float32Array {
  return new Float32Array(Uint8Array.from(Buffer.from(text, "base64")).buffer);
}

/**
 * The vectors less their mean, each of length 1. With some models all texts are nearly alike, and only what
 * sets them apart is of use. A missing vector becomes zeros.
 */
export function comparable(vectors: (Float32Array | undefined)[]): Float32Array[] {
  const given = vectors.flatMap((vector) => (vector ? [unit(vector)] : []));
  const mean = new Float32Array(given[0]?.length ?? 0).map(
    (_, at) => given.reduce((total, vector) => total + (vector[at] ?? 0), 0) / given.length,
  );
  let next = 0;
  return vectors.map((vector) => {
    const own = vector && given[next++];
    return own ? unit(mean.map((middle, at) => (own[at] ?? 0) - middle)) : new Float32Array(mean.length);
  });
}

function unit(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}
