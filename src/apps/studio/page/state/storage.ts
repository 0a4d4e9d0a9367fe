import type { UnsavedText } from "../../memory.ts";

const keyOf = (path: string): string => `rubric-studio:${path}`;

/** The unsaved text that the browser has kept for a ruleset. Rubric 0.1 stored no time. */
export function storedText(path: string): UnsavedText {
  try {
    const { format, drafts, time = 1 } = JSON.parse(localStorage.getItem(keyOf(path)) ?? "{}");
    if (format === 1) return { time, drafts };
  } catch {
    // Storage is off, or what it holds is damaged.
  }
  return { time: 0, drafts: [] };
}

/** Where storage is off or full, the browser asks before the page is left instead. */
export function storeText(path: string, unsaved: UnsavedText): void {
  try {
    localStorage.setItem(keyOf(path), JSON.stringify({ format: 1, ...unsaved }));
    window.onbeforeunload = null;
  } catch {
    window.onbeforeunload = unsaved.drafts.length > 0 ? (event) => event.preventDefault() : null;
  }
}
