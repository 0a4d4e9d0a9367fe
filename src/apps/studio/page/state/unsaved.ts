// Unsaved text is kept twice. The browser has it even after the studio has stopped, but only for one port.
// The studio has it for any port and any browser.

import type { UnsavedText } from "../../memory.ts";
import { ask } from "./api.ts";
import { storedText, storeText } from "./storage.ts";
import { type State, state, update } from "./store.ts";

let isSending = false;
let waiting: UnsavedText | undefined;

/** Takes the newer of the two copies. */
export function recoverDrafts(fromStudio: UnsavedText | undefined): void {
  const fromBrowser = storedText(state.path);
  const isNewer = fromBrowser.time > (fromStudio?.time ?? 0);
  const drafts = new Map(isNewer ? fromBrowser.drafts : fromStudio?.drafts);
  update({ drafts, kept: new Map(fromStudio?.drafts) });
  if (isNewer) keepDrafts(drafts);
}

export function keepDrafts(drafts: State["drafts"]): void {
  waiting = { time: Date.now(), drafts: [...drafts] };
  storeText(state.path, waiting);
  if (!isSending) send();
}

async function send(): Promise<void> {
  isSending = true;
  for (let unsaved = waiting; unsaved; unsaved = waiting) {
    waiting = undefined;
    if (await ask("keepUnsaved", unsaved).catch(() => false)) update({ kept: new Map(unsaved.drafts) });
  }
  isSending = false;
}
