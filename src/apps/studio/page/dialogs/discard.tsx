import type { JSX } from "preact";
import { TextChanges } from "../parts.tsx";
import { setDraft, textOf } from "../state/files.ts";
import { say, state } from "../state/store.ts";
import { Buttons, closeDialog, Modal } from "./modal.tsx";

/** Shows the unsaved changes, a restored version among them, before the editor goes back to the saved files. */
export function DiscardDialog(): JSX.Element {
  function discard(): void {
    for (const name of state.drafts.keys()) setDraft(name, undefined);
    closeDialog();
  }
  return (
    <Modal title={say.discardTitle} wide>
      {[...state.drafts].map(([name, { text }]) => (
        <TextChanges key={name} name={name} before={textOf(name, new Map())} after={text} />
      ))}
      <Buttons>
        <button type="button" class="primary" onClick={discard}>
          {say.discardChanges}
        </button>
      </Buttons>
    </Modal>
  );
}
