import type { JSX } from "preact";
import { sayAll } from "../../../../messages/say.ts";
import type { Restoring, Version } from "../../history.ts";
import { TextChanges } from "../parts.tsx";
import { ask } from "../state/api.ts";
import { setDraft } from "../state/files.ts";
import { attempt, say, state, tell, update } from "../state/store.ts";
import { Buttons, Modal } from "./modal.tsx";

interface Props {
  version: Version;
  restoring: Restoring;
}

/** Puts a version into the editor. It asks first if saving that would replace text that no version holds. */
export function restore(version: Version): Promise<void> {
  return attempt(async () => {
    const restoring = await ask("restore", { commit: version.commit });
    if (restoring.unversioned.length > 0) update({ dialog: { kind: "restore", version, restoring } });
    else fillEditor({ version, restoring });
  });
}

export function RestoreDialog({ version, restoring }: Props): JSX.Element {
  const { edits, unversioned } = restoring;
  return (
    <Modal title={say.restoreTitle(version.message)} wide>
      <p class="caution">{say.restoreWouldLose(unversioned)}</p>
      {edits
        .filter(({ name }) => unversioned.includes(name))
        .map(({ name, text, base }) => (
          <TextChanges key={name} name={name} before={base ?? ""} after={text} />
        ))}
      <Buttons>
        <button type="button" onClick={() => fillEditor({ version, restoring })}>
          {say.restoreAnyway}
        </button>
        <button type="button" class="primary" onClick={() => update({ dialog: { kind: "version" } })}>
          {say.saveVersionFirst}
        </button>
      </Buttons>
    </Modal>
  );
}

function fillEditor({ version, restoring: { edits, leftAlone } }: Props): void {
  for (const { name, text, base } of edits) setDraft(name, { text, base });
  update({ dialog: undefined, against: undefined });
  tell(sayAll([say.restored(version.message), ...leftAlone.map(say.notRestored)], state.language));
}
