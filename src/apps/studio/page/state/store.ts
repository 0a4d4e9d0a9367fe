import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Span } from "../../../../language/diagnostic.ts";
import { STUDIO_WORDS, type StudioWords } from "../../../../messages/studio/words.ts";
import type { Language } from "../../../../model/language.ts";
import type { View } from "../../../../report/page/view.ts";
import type { PageData, ShownRow } from "../../../../report/page-data.ts";
import type { History, Restoring, Version } from "../../history.ts";
import type { Progress } from "../../judging.ts";
import type { Watched } from "../../watch.ts";
import type { Teaching } from "../teach/session.ts";

/** Unsaved text, and what its file held when the editing began. */
export interface Draft {
  text: string;
  base: string | null;
}

/** The dry run on the screen. */
export interface Shown {
  id: string;
  sample: string;
  data: PageData;
}

export type Tab = "rows" | "explore" | "teach" | "summary" | "changes" | "review";

export type Dialog =
  | { kind: "log" | "columns" | "version" | "conflict" | "discard" }
  | { kind: "restore"; version: Version; restoring: Restoring }
  | { kind: "explain" | "example"; row: ShownRow }
  | { kind: "judge"; rows: number[] };

export interface State {
  language: Language;
  /** The name of the main rule file, and its path. */
  main: string;
  path: string;
  /** The file in the editor. */
  file: string;
  drafts: ReadonlyMap<string, Draft>;
  /** The drafts that will outlast a restart of the studio. */
  kept: State["drafts"];
  /** The server's last answer, and the drafts that it was about. */
  watched?: Watched & { drafts: State["drafts"] };
  /** The last drafts that had no mistake. */
  lastGood: State["drafts"];
  shown?: Shown;
  history?: History;
  /** An earlier version to compare with, in place of the newest. */
  against?: string;
  /** Which half a narrow screen shows. */
  half: "editor" | "results";
  tab: Tab;
  view: View;
  /** A place for the editor to go to. */
  reveal?: Span & { focus: boolean };
  dialog?: Dialog;
  notice?: { text: string; isError: boolean };
  busy?: "saving" | "reading";
  judging?: Progress & { of: number; stop(): void };
  teaching?: Teaching;
  /** The server is gone, or was started again with another token. */
  disconnected: boolean;
}

export let state: State = {
  language: "en",
  main: "",
  path: "",
  file: "",
  drafts: new Map(),
  kept: new Map(),
  lastGood: new Map(),
  half: "editor",
  tab: "rows",
  view: { show: "rows" },
  disconnected: false,
};

/** The studio's words, in the language that is chosen. */
export let say: StudioWords = STUDIO_WORDS.en;

let onChange = (): void => {};

export function update(change: Partial<State>): void {
  state = { ...state, ...change };
  say = STUDIO_WORDS[state.language];
  onChange();
}

/** For the root, so that all below it may read `state` and `say` as they are. */
export function useRedraw(): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    onChange = redraw;
  }, []);
}

export function tell(text: string): void {
  update({ notice: { text, isError: false } });
}

/** Runs something that the owner asked for, and tells them if it fails. */
export async function attempt(work: () => Promise<unknown>, busy?: State["busy"]): Promise<void> {
  if (busy) update({ busy });
  try {
    await work();
  } catch (error) {
    if (!state.disconnected) update({ notice: { text: (error as Error).message, isError: true } });
  } finally {
    if (busy) update({ busy: undefined });
  }
}

export function showRows(view: View): void {
  update({ tab: "rows", half: "results", view: { ...view, show: "rows" } });
}
