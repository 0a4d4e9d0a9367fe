import { type JSX, render } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Language } from "../../../model/language.ts";
import { ignoreRepeatedPresses } from "../../../report/page/repeated-presses.ts";
import { Dialogs } from "./dialogs/dialogs.tsx";
import { DropZone } from "./drop-zone.tsx";
import { EditorPane } from "./editor/pane.tsx";
import { Empty } from "./parts.tsx";
import { ResultsPane } from "./results/pane.tsx";
import { ask } from "./state/api.ts";
import { save, unsavedEdits } from "./state/files.ts";
import { storedText } from "./state/storage.ts";
import { attempt, say, state, update, useRedraw } from "./state/store.ts";
import { recoverDrafts } from "./state/unsaved.ts";
import { refreshAll, refreshSoon } from "./state/watching.ts";
import { Banners, Notice, TopBar } from "./top-bar.tsx";
import "../../../report/page/views.css";
import "./styles/studio.css";

function Studio(): JSX.Element {
  useRedraw();
  const title = `${unsavedEdits().length > 0 ? "● " : ""}${state.main} · Rubric`;
  useEffect(() => {
    document.title = title;
    document.documentElement.lang = say.locale;
  }, [title, say]);
  // A keystroke changes only the drafts, and should not wait for the rows to be drawn again as they were.
  const { drafts: _drafts, kept: _kept, ...rest } = state;
  const results = useMemo(() => <ResultsPane />, Object.values(rest));
  return (
    <div class="rubric studio" data-half={state.half}>
      <TopBar />
      <Banners />
      {state.watched && (
        <main>
          <EditorPane />
          {results}
        </main>
      )}
      {!state.watched && !state.disconnected && !state.notice && <Empty title={say.opening} />}
      <Dialogs />
      <Notice />
      <DropZone />
    </div>
  );
}

async function open(): Promise<void> {
  const { main, path, language, unsaved } = await ask("open", {});
  const named = new URLSearchParams(location.search).get("language") ?? language ?? navigator.language;
  const chosen: Language = named.startsWith("zh") ? "zh" : "en";
  update({ main, path, file: main, language: chosen });
  recoverDrafts(unsaved);
  await refreshAll();
  // Whoever comes back from another window may have changed the files there.
  addEventListener("focus", refreshAll);
  addEventListener("storage", () => {
    update({ drafts: new Map(storedText(path).drafts) });
    refreshSoon();
  });
  addEventListener("keydown", (event) => {
    if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    save();
  });
}

ignoreRepeatedPresses();
render(<Studio />, document.body);
attempt(open);
