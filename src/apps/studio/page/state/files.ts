import type { Span } from "../../../../language/diagnostic.ts";
import { say as inWords } from "../../../../messages/say.ts";
import type { Edit } from "../../folder.ts";
import type { WatchedFile } from "../../watch.ts";
import { ask } from "./api.ts";
import { attempt, type Draft, say, state, tell, update } from "./store.ts";
import { keepDrafts } from "./unsaved.ts";
import { refreshAll, refreshSoon } from "./watching.ts";

export function fileCalled(name: string): WatchedFile | undefined {
  return state.watched?.files.find((file) => file.name === name);
}

export function textOf(name: string, drafts = state.drafts): string {
  const file = fileCalled(name);
  return drafts.get(name)?.text ?? file?.saved ?? file?.starter ?? "";
}

/** Whether the places in the server's last answer are places in the file as it is now. */
export function isChecked(name: string): boolean {
  return textOf(name) === textOf(name, state.watched?.drafts);
}

export function edit(name: string, text: string): void {
  const { base } = state.drafts.get(name) ?? { base: fileCalled(name)?.saved ?? null };
  setDraft(name, { text, base });
}

/** Without a draft, the file goes back to what is saved. */
export function setDraft(name: string, draft: Draft | undefined): void {
  const drafts = new Map(state.drafts);
  if (draft) drafts.set(name, draft);
  else drafts.delete(name);
  update({ drafts });
  keepDrafts(drafts);
  refreshSoon();
}

export function replace(name: string, { start, end }: Span, text: string): void {
  const before = textOf(name);
  edit(name, before.slice(0, start) + text + before.slice(end));
}

export function goTo(file: string, { start, end }: Span): void {
  update({ file, half: "editor", reveal: { start, end, focus: true } });
}

export function unsavedEdits(): Edit[] {
  const names = new Set([...(state.watched?.files ?? []).map(({ name }) => name), ...state.drafts.keys()]);
  return [...names]
    .filter((name) => textOf(name) !== fileCalled(name)?.saved)
    .map((name) => ({ name, text: textOf(name), base: state.drafts.get(name)?.base ?? null }));
}

/** The unsaved text of files that were changed elsewhere since the editing began. */
export function conflicts(): Edit[] {
  return unsavedEdits().filter(({ name, base }) => (fileCalled(name)?.saved ?? null) !== base);
}

/** False if a file was changed elsewhere. Then nothing is written, and the owner is asked. */
export async function saveFiles(): Promise<boolean> {
  const edits = unsavedEdits();
  const isSaved = (await ask("save", { edits })).changedElsewhere.length === 0;
  // Typing may have gone on meanwhile.
  if (isSaved) for (const { name, text } of edits) setDraft(name, { text: textOf(name), base: text });
  await refreshAll();
  if (!isSaved) update({ dialog: { kind: "conflict" } });
  return isSaved;
}

export async function save(): Promise<void> {
  if (!state.busy && unsavedEdits().length > 0) await attempt(saveFiles, "saving");
}

export function format(): Promise<void> {
  const { file } = state;
  const text = textOf(file);
  return attempt(async () => {
    const formatted = await ask("format", { text });
    if (typeof formatted !== "string")
      throw new Error(say.cannotFormat(inWords(formatted.problems[0]?.message ?? "", state.language)));
    if (formatted === text) tell(say.alreadyFormatted);
    else if (textOf(file) === text) edit(file, formatted);
  });
}
