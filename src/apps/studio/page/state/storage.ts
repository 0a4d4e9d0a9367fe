import type { Draft } from "./store.ts";

interface Stored {
  format: 1;
  drafts: [name: string, draft: Draft][];
}

const keyOf = (path: string): string => `rubric-studio:${path}`;

/** The unsaved text that the browser has kept for a ruleset. */
export function storedDrafts(path: string): Map<string, Draft> {
  try {
    const stored: Stored | null = JSON.parse(localStorage.getItem(keyOf(path)) ?? "null");
    return new Map(stored?.format === 1 ? stored.drafts : []);
  } catch {
    return new Map();
  }
}

/** Where storage is off or full, the browser asks before the page is left instead. */
export function storeDrafts(path: string, drafts: ReadonlyMap<string, Draft>): void {
  try {
    localStorage.setItem(keyOf(path), JSON.stringify({ format: 1, drafts: [...drafts] } satisfies Stored));
    window.onbeforeunload = null;
  } catch {
    window.onbeforeunload = drafts.size > 0 ? (event) => event.preventDefault() : null;
  }
}
