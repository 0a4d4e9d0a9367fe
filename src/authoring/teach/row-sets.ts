// Sets of rows, sentences or places, each kept as a sorted list.

export function holds(sorted: Int32Array, number: number): boolean {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) < number) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === number;
}

export function intersection(first: Int32Array, second: Int32Array): Int32Array {
  return first.length > second.length ? sift(second, first, true) : sift(first, second, true);
}

export function difference(first: Int32Array, second: Int32Array): Int32Array {
  return sift(first, second, false);
}

/** What each member belongs to, such as the rows of some sentences. `owners` never falls. */
export function ownersOf(members: Int32Array, owners: ArrayLike<number>): Int32Array {
  const found = new Int32Array(members.length);
  let count = 0;
  for (const member of members)
    if (found[count - 1] !== owners[member]) found[count++] = owners[member] as number;
  return found.slice(0, count);
}

function sift(members: Int32Array, others: Int32Array, shared: boolean): Int32Array {
  const kept = new Int32Array(members.length);
  let [count, at] = [0, 0];
  for (const member of members) {
    while (at < others.length && (others[at] as number) < member) at++;
    if ((others[at] === member) === shared) kept[count++] = member;
  }
  return kept.slice(0, count);
}
