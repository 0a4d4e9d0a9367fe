import type { RequestOf } from "../../actions.ts";
import { ask, post } from "./api.ts";
import { attempt, say, state, update } from "./store.ts";
import { refresh } from "./watching.ts";

const LARGEST_LOG = 200 * 2 ** 20;

export function uploadLog(file: File): Promise<void> {
  return changeLog(async () => {
    if (file.size > LARGEST_LOG) throw new Error(say.tooLarge);
    // Read first: a folder, or a file that has gone, must not look like a lost connection.
    const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Error(say.unreadable(file.name))));
    await post("upload", bytes, { query: { name: file.name } });
  });
}

/** A log in the ruleset's folder or, with null, the synthetic one. */
export function chooseLog(name: string | null): Promise<void> {
  return changeLog(() => ask("log", { name, language: state.language }));
}

export function chooseColumns(choice: RequestOf<"columns">): Promise<void> {
  return changeLog(() => ask("columns", choice));
}

export function backToPreviousLog(): Promise<void> {
  return changeLog(() => ask("previousLog", {}));
}

function changeLog(change: () => Promise<unknown>): Promise<void> {
  update({ dialog: undefined, half: "results", tab: "rows" });
  return attempt(() => change().finally(refresh), "reading");
}
