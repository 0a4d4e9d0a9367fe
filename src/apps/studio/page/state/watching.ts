import type { ShownRow } from "../../../../report/page-data.ts";
import type { Result } from "../../result.ts";
import { patched } from "../../row-patch.ts";
import type { Watched } from "../../watch.ts";
import { asDraft, ask } from "./api.ts";
import { attempt, type Shown, state, update } from "./store.ts";
import { keepDrafts } from "./unsaved.ts";

/** Short, since it counts towards the wait. Keys that come during a dry run share the next one anyway. */
const PAUSE_MILLISECONDS = 15;

const FEWEST_TO_EXPLORE = 40;

let pause: number | undefined;
let running: Promise<void> = Promise.resolve();
let isQueued = false;

export function refreshSoon(): void {
  clearTimeout(pause);
  pause = window.setTimeout(refresh, PAUSE_MILLISECONDS);
}

/** Settles once the page shows an answer that was asked for after this call. One is under way at a time. */
export function refresh(): Promise<void> {
  if (isQueued) return running;
  isQueued = true;
  running = running.then(() => {
    isQueued = false;
    return attempt(watchOnce);
  });
  return running;
}

/** For when the files or their versions may have changed outside the editor. */
export async function refreshAll(): Promise<void> {
  await attempt(async () => update({ history: await ask("history", {}) }));
  await refresh();
}

export function hasMistake(watched: Watched | undefined = state.watched): boolean {
  return watched?.diagnostics.some(({ severity }) => severity === "error") ?? false;
}

/** Null stands for the files as they are saved. */
export function comparedCommit(): string | null {
  return state.against ?? state.history?.versions[0]?.commit ?? null;
}

async function watchOnce(): Promise<void> {
  const { drafts, lastGood, shown } = state;
  const { result, ...watched } = await ask("watch", {
    ...asDraft(drafts),
    lastGood: asDraft(lastGood).buffers,
    since: shown?.id ?? null,
    against: comparedCommit(),
  });
  // Settings that cannot be read hide the log from the server, but the last result should stay.
  if (watched.problem) watched.log ??= state.watched?.log;
  const isOtherSample = result !== undefined && result.sample !== shown?.sample;
  const { rule } = state.view;
  const isRuleGone = rule !== undefined && result?.rules.every(({ id }) => id !== rule);
  const savedText = (name: string): unknown => watched.files.find((file) => file.name === name)?.saved;
  const unsaved = new Map([...state.drafts].filter(([name, { text }]) => text !== savedText(name)));
  if (unsaved.size < state.drafts.size) keepDrafts(unsaved);
  update({
    watched: { ...watched, drafts },
    drafts: unsaved,
    lastGood: hasMistake(watched) ? lastGood : drafts,
    shown: result ? merged(result, shown) : watched.log?.sample === shown?.sample ? shown : undefined,
    ...((isOtherSample || isRuleGone) && { view: { show: "rows" } }),
    // Until there are rules of the owner's, what is in the log says more than its verdicts.
    ...(isOtherSample &&
      result.report.starter &&
      result.report.rows >= FEWEST_TO_EXPLORE && { tab: "explore" }),
    ...(savedText(state.file) === undefined && !unsaved.has(state.file) && { file: state.main }),
  });
}

function merged(
  { id, sample, flipped, report, rules, whole, patches }: Result,
  last: Shown | undefined,
): Shown {
  const { rows: known = [], turns = [] } = whole ?? last?.data ?? {};
  const rows = [...known];
  for (const patch of patches) rows[patch.index] = patched(known[patch.index] as ShownRow, patch);
  return { id, sample, data: { language: state.language, report, rules, rows, turns, flipped } };
}
