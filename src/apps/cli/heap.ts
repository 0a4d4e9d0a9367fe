import { setFlagsFromString } from "node:v8";

export function keepHeapSmall(): void {
  // With memory to spare, V8 lets garbage grow to four times the live heap.
  setFlagsFromString("--heap-growing-percent=50");
}
