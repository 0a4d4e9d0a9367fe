import type { JSX } from "preact";
import type { Version } from "../../history.ts";
import { restore } from "../dialogs/restore.tsx";
import { unsavedEdits } from "../state/files.ts";
import { say, state, update } from "../state/store.ts";
import { refresh } from "../state/watching.ts";

/** The saved versions, to compare with or to restore. */
export function Versions(): JSX.Element {
  const { versions = [], lacks, uncommitted } = state.history ?? {};
  if (versions.length === 0)
    return <p class="muted centred">{lacks === "git" ? say.noGit : say.noVersionsHint}</p>;
  // Restoring fills the editor, so it must not bury text that is nowhere else.
  const isUnsaved = unsavedEdits().length > 0;
  return (
    <section class="panel flush">
      <h2>{say.versions}</h2>
      <ol class="entries">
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
    </section>
  );
}

export function whenOf({ time }: Version): string {
  return new Date(time).toLocaleString(say.locale, { dateStyle: "medium", timeStyle: "short" });
}

export function compareWith(commit: string): void {
  update({ against: commit === state.history?.versions[0]?.commit ? undefined : commit });
  document.querySelector<HTMLElement>(".compared select")?.focus();
  refresh();
}
