import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WORDS } from "../../../../messages/report/words.ts";
import { Problem } from "../parts.tsx";
import { ask } from "../state/api.ts";
import { saveFiles } from "../state/files.ts";
import { say, state, tell, update } from "../state/store.ts";
import { refreshAll } from "../state/watching.ts";
import { Buttons, Modal } from "./modal.tsx";

export function VersionDialog(): JSX.Element {
  const { lacks, knowsAuthor } = state.history ?? {};
  const [error, setError] = useState(lacks === "git" ? say.noGit : undefined);
  const { files: watched = [], examples = [] } = state.watched ?? {};
  const files = watched.flatMap(({ name, isStandard, isUsed }) => (isUsed && !isStandard ? name : []));
  const wrong = examples.filter(({ outcome }) => outcome === "wrong").map(({ rule }) => rule);

  async function submit(form: HTMLFormElement): Promise<void> {
    const typed = (name: string): string => String(new FormData(form).get(name));
    const author = knowsAuthor ? undefined : { name: typed("name"), email: typed("email") };
    const message = typed("message");
    update({ busy: "saving" });
    try {
      if (!(await saveFiles())) return;
      await ask("commit", { message, author });
      update({ against: undefined });
      await refreshAll();
      update({ dialog: undefined });
      tell(say.versionSaved);
    } catch (failure) {
      setError((failure as Error).message);
    } finally {
      update({ busy: undefined });
    }
  }

  return (
    <Modal title={say.saveVersion}>
      <form
        class="stacked"
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        <label class="typed">
          {say.whatChanged}
          <input name="message" required autofocus pattern=".*\S.*" autocomplete="off" />
        </label>
        {!knowsAuthor && lacks !== "git" && (
          <div class="pair">
            <label class="typed">
              {say.yourName}
              <input name="name" required autocomplete="name" />
            </label>
            <label class="typed">
              {say.yourEmail}
              <input name="email" type="email" required autocomplete="email" />
            </label>
          </div>
        )}
        <p class="muted">
          {WORDS[state.language].paragraph([
            say.versionHolds(files),
            ...(lacks === "repository" ? [say.makesRepository] : []),
            ...(knowsAuthor ? [] : [say.authorKept]),
          ])}
        </p>
        {wrong.length > 0 && <p class="caution">{say.versionHasWrongExamples([...new Set(wrong)])}</p>}
        <Problem error={error} />
        <Buttons>
          <button type="submit" class="primary" disabled={lacks === "git" || state.busy === "saving"}>
            {say.saveVersion}
          </button>
        </Buttons>
      </form>
    </Modal>
  );
}
