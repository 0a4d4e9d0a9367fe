import { type BaseParser, type ILookaheadStrategy, LLkLookaheadStrategy } from "chevrotain";

type Choice = Parameters<ILookaheadStrategy["buildLookaheadForAlternation"]>[0];
type Option = Parameters<ILookaheadStrategy["buildLookaheadForOptional"]>[0];

/** Works out each of the grammar's decisions when it is first met. A rule file meets few, and all of them take 35 ms. */
export class LazyLookahead extends LLkLookaheadStrategy {
  override buildLookaheadForAlternation(
    choice: Choice,
  ): ReturnType<ILookaheadStrategy["buildLookaheadForAlternation"]> {
    return onFirstUse(() => super.buildLookaheadForAlternation(choice));
  }

  override buildLookaheadForOptional(option: Option): () => boolean {
    return onFirstUse(() => super.buildLookaheadForOptional(option));
  }
}

function onFirstUse<Args extends unknown[], Result>(
  build: () => (this: BaseParser, ...args: Args) => Result,
): (this: BaseParser, ...args: Args) => Result {
  let decide: ReturnType<typeof build> | undefined;
  return function (...args) {
    decide ??= build();
    return decide.apply(this, args);
  };
}
