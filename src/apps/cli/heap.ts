import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

/** Both halves of the space for new objects, as large as Node 20 lets them grow. Node 24 lets them grow far larger. */
const LARGEST_NEW_SPACE = 32 * 2 ** 20;
const CHECK_EVERY_MS = 250;

let isWatching = false;

/** A short job ends before any flag is set. That keeps it quick: after a flag changes, V8 refuses stored compiled code. */
export function keepHeapSmall(): void {
  if (!isWatching) setInterval(limitGrowth, CHECK_EVERY_MS).unref();
  isWatching = true;
}

function limitGrowth(): void {
  // With memory to spare, V8 lets garbage grow to four times the live heap.
  setFlagsFromString("--heap-growing-percent=50");
  // The largest size is fixed when Node starts, but the growth towards it can be stopped.
  const size = getHeapSpaceStatistics().find((space) => space.space_name === "new_space")?.space_size ?? 0;
  setFlagsFromString(`--semi-space-growth-factor=${size > LARGEST_NEW_SPACE / 2 ? 1 : 2}`);
}
