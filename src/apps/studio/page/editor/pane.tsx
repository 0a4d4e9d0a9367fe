import type { JSX } from "preact";
import { fileCalled, format, unsavedEdits } from "../state/files.ts";
import { say, state, update } from "../state/store.ts";
import { hasMistake } from "../state/watching.ts";
import { Editor } from "./editor.tsx";
import { InsertMenu } from "./insert-menu.tsx";
import { Problems } from "./problems.tsx";

export function EditorPane(): JSX.Element {
  const file = fileCalled(state.file) ?? fileCalled(state.main);
  const unsaved = unsavedEdits().map(({ name }) => name);
  // A standard file has a tab only while it is open, which following its name in the editor does.
  const files = (state.watched?.files ?? []).filter((each) => !each.isStandard || each === file);
  return (
    <section class={hasMistake() ? "editor-pane old" : "editor-pane"} aria-label={say.ruleEditor}>
      <header class="bar">
        <nav class="tabs" aria-label={say.files}>
          {files.map(({ name }) => (
            <button
              key={name}
              type="button"
              aria-current={name === file?.name}
              onClick={() => update({ file: name })}
            >
              {name}
              {unsaved.includes(name) && <span class="dot" title={say.standing.unsaved} />}
            </button>
          ))}
        </nav>
        {file?.isRules && !file.readOnly && (
          <>
            <button type="button" class="quiet" onClick={format}>
              {say.format}
            </button>
            <InsertMenu />
          </>
        )}
      </header>
      {file?.readOnly && <p class="banner idle">{file.isStandard ? say.readOnly : say.shownOnly}</p>}
      {file && <Editor file={file} />}
      <Problems />
    </section>
  );
}
