import type { JSX } from "preact";
import type { Version } from "../../history.ts";
import { Empty } from "../parts.tsx";
import { ask } from "../state/api.ts";
import { setDraft, unsavedEdits } from "../state/files.ts";
import { attempt, say, state, tell, update } from "../state/store.ts";
import { refresh } from "../state/watching.ts";

export function HistoryTab(): JSX.Element {
  const { versions = [], lacks, uncommitted } = state.history ?? {};
  if (versions.length === 0) {
    return (
      <Empty title={say.noVersions}>
        <p>{lacks === "git" ? say.noGit : say.noVersionsHint}</p>
      </Empty>
    );
  }
  // Restoring fills the editor, so it must not bury text that is nowhere else.
  const isUnsaved = unsavedEdits().length > 0;
  return (
    <ol class="panel flush entries">
      {versions.map((version, at) => (
        <li key={version.commit}>
          <p>
            <b>{version.message}</b>
            <span class="meta dotted">
              <span>{version.author}</span>
              <span>{whenOf(version)}</span>
              <span>{version.commit.slice(0, 7)}</span>
            </span>
          </p>
          {(at > 0 || uncommitted) && (
            <button
              type="button"
              class="quiet"
              disabled={isUnsaved}
              title={isUnsaved ? say.saveFirst : undefined}
              onClick={() => restore(version)}
            >
              {say.restore}
            </button>
          )}
          <button type="button" onClick={() => compareWith(version.commit)}>
            {say.compare}
          </button>
        </li>
      ))}
    </ol>
  );
}

export function whenOf({ time }: Version): string {
  return new Date(time).toLocaleString(say.locale, { dateStyle: "medium", timeStyle: "short" });
}

export function compareWith(commit: string): void {
  update({ tab: "changes", against: commit === state.history?.versions[0]?.commit ? undefined : commit });
  refresh();
}

function restore({ commit, message }: Version): Promise<void> {
  return attempt(async () => {
    for (const { name, text, base } of await ask("restore", { commit })) setDraft(name, { text, base });
    update({ tab: "changes", against: undefined });
    tell(say.restored(message));
  });
}
