function entropy(labels: unknown[]) {
  const counts = new Map<unknown, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return -[...counts.values()].reduce((sum, n) => sum + (n / labels.length) * Math.log(n / labels.length), 0);
}

/** How far two sortings of the same rows agree, from 0 to 1, normalised by the mean of their entropies. */
export function mutualInformation(a: unknown[], b: unknown[]) {
  const apart = entropy(a) + entropy(b);
  return (2 * (apart - entropy(a.map((label, at) => `${label}|${b[at]}`)))) / apart;
}
