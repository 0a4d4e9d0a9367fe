/** How many elements at the start of a list pass a test that, once failed, fails for all the rest. */
export function countWhile<Element>(list: Element[], passes: (element: Element) => boolean): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(list[middle] as Element)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** For each place in a list, the element up to there with the highest score. Of equals, the later. */
export function bestSoFar<Element>(list: Element[], score: (element: Element) => number): Element[] {
  let best: Element | undefined;
  return list.map((element) => {
    if (best === undefined || score(element) >= score(best)) best = element;
    return best;
  });
}
