import { diff3Merge } from "node-diff3";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { TextChanges } from "../parts.tsx";
import { conflicts, fileCalled, setDraft } from "../state/files.ts";
import { say } from "../state/store.ts";
import { Buttons, closeDialog, Modal } from "./modal.tsx";

/** A file was changed both here and elsewhere. Whatever is chosen goes to the editor, and is not yet saved. */
export function ConflictDialog(): JSX.Element | null {
  const [conflict] = conflicts();
  useLayoutEffect(() => {
    if (!conflict) closeDialog();
  });
  if (!conflict) return null;
  const { name, text, base } = conflict;
  const theirs = fileCalled(name)?.saved ?? null;
  const both = base === null || theirs === null ? undefined : merged(text, base, theirs);
  const take = (chosen: string): void => setDraft(name, { text: chosen, base: theirs });
  return (
    <Modal title={say.changedElsewhere(name)} wide>
      <p class="muted">{theirs === null ? say.removedElsewhere : say.conflictHint}</p>
      {theirs !== null && both === undefined && <p class="caution">{say.sameLines}</p>}
      <TextChanges name={say.theirChanges} before={base ?? ""} after={theirs ?? ""} />
      <TextChanges name={say.yourChanges} before={base ?? ""} after={text} />
      <Buttons>
        <button type="button" onClick={() => setDraft(name, undefined)}>
          {say.takeTheirs}
        </button>
        <button type="button" onClick={() => take(text)}>
          {say.keepMine}
        </button>
        {both !== undefined && (
          <button type="button" class="primary" onClick={() => take(both)}>
            {say.keepBoth}
          </button>
        )}
      </Buttons>
    </Modal>
  );
}

/** Undefined if both sides changed the same lines, or lines next to each other. */
function merged(mine: string, base: string, theirs: string): string | undefined {
  const regions = diff3Merge(mine.split("\n"), base.split("\n"), theirs.split("\n"));
  return regions.every(({ ok }) => ok) ? regions.flatMap(({ ok }) => ok).join("\n") : undefined;
}
