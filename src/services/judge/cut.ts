import type { Json } from "../../model/json.ts";

/** The head and the tail of a long text, since an answer's advice and caveats tend to come last. */
export function cutText(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const tailLength = Math.floor(limit / 3);
  // Half of an emoji is not valid text, and some servers refuse it.
  const head = text.slice(0, limit - tailLength).replace(/[\ud800-\udbff]$/, "");
  const tail = text.slice(text.length - tailLength).replace(/^[\udc00-\udfff]/, "");
  return `${head} [… ${text.length - head.length - tail.length} characters left out …] ${tail}`;
}

interface Allowance {
  characters: number;
  items: number;
}

/** Tried in turn. Long texts give way before lists do, so the structure lasts longest. */
const ALLOWANCES: Allowance[] = [
  { characters: 2000, items: 200 },
  { characters: 500, items: 200 },
  { characters: 150, items: 50 },
  { characters: 80, items: 20 },
  { characters: 60, items: 8 },
  { characters: 40, items: 3 },
];

/** A value whose JSON is about this long at most. It is the very same value if nothing had to go. */
export function cutJson(value: Json, limit: number): Json {
  if (typeof value === "string") return cutText(value, limit);
  const whole = JSON.stringify(value);
  if (whole.length <= limit) return value;
  for (const allowance of ALLOWANCES) {
    const smaller = shrink(value, allowance);
    if (JSON.stringify(smaller).length <= limit) return smaller;
  }
  return cutText(whole, limit);
}

function shrink(value: Json, allowance: Allowance): Json {
  if (typeof value === "string") return cutText(value, allowance.characters);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return cutList(value, allowance.items).map((item) => shrink(item, allowance));
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, shrink(inner, allowance)]));
}

function cutList(list: Json[], limit: number): Json[] {
  if (list.length <= limit) return list;
  const half = Math.floor(limit / 2);
  return [
    ...list.slice(0, limit - half),
    `[… ${list.length - limit} items left out …]`,
    ...list.slice(-half),
  ];
}
