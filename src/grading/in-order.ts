/** How many results may wait behind a slow one: a minute's worth from a quick judge. */
const MOST_WAITING = 20_000;

/**
 * Works on up to `atOnce` inputs at a time and gives the results in the inputs' order. A slow one holds up
 * the results after it, but not the work on them.
 */
export async function* inOrder<Input, Result>(
  batches: AsyncIterable<Input[]> | Iterable<Input[]>,
  work: (input: Input) => Result | Promise<Result>,
  atOnce: number,
  mostWaiting = MOST_WAITING,
): AsyncGenerator<Result[]> {
  const waiting: { result?: Result }[] = [];
  let running = 0;
  let failure: { error: unknown } | undefined;
  let wake = (): void => {};

  function start(input: Input): void {
    const outcome = work(input);
    const place = { result: outcome instanceof Promise ? undefined : outcome };
    waiting.push(place);
    if (!(outcome instanceof Promise)) return;
    running++;
    outcome
      .then(
        (result) => Object.assign(place, { result }),
        (error) => (failure = { error }),
      )
      .then(() => {
        running--;
        wake();
      });
  }

  async function* drainWhile(isFull: () => boolean): AsyncGenerator<Result[]> {
    for (;;) {
      if (failure) throw failure.error;
      const pending = waiting.findIndex(({ result }) => result === undefined);
      const ready = waiting.splice(0, pending === -1 ? waiting.length : pending);
      if (ready.length > 0) yield ready.map(({ result }) => result as Result);
      else if (isFull()) await new Promise<void>((resolve) => (wake = resolve));
      else return;
    }
  }

  const isFull = (): boolean => running >= atOnce || waiting.length >= mostWaiting;
  for await (const inputs of batches) {
    for (const input of inputs) {
      start(input);
      if (isFull()) yield* drainWhile(isFull);
    }
    yield* drainWhile(isFull);
  }
  yield* drainWhile(() => waiting.length > 0);
}
