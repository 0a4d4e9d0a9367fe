export function inflectionsOf(w: string): string[] {
  if (!/^[a-z]{3,}$/.test(w)) return [w];
  const e = w.replace(/e$/, ""),
    y = w.replace(/y$/, "i"),
    d = w + w.at(-1);
  return [...new Set([w, `${w}s`, `${y}es`, `${e}ed`, `${y}ed`, `${e}ing`, `${d}ed`, `${d}ing`])];
}
export function lemmasOf(w: string): string[] {
  const cut = w.replace(/(ing|ed|es|s)$/, "");
  return [`${cut}e`, cut, cut.slice(0, -1), cut.replace(/i$/, "y")].filter(
    (l) => l !== w && inflectionsOf(l).includes(w),
  );
}
