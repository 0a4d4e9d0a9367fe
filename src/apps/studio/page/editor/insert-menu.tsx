import { snippet } from "@codemirror/autocomplete";
import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CommonRule } from "../../../../messages/studio/common-rules.ts";
import { textOf } from "../state/files.ts";
import { say, state } from "../state/store.ts";
import { commonRules, templateOf } from "./common-rules.ts";
import { editor } from "./editor.tsx";

export function InsertMenu(): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = (): void => menu.current?.removeAttribute("open");
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("pointerdown", ({ target }) => menu.current?.contains(target as Node) || close(), {
      signal,
    });
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal });
    return () => listening.abort();
  }, []);
  return (
    <details class="menu" ref={menu}>
      <summary class="button">{say.addRule}</summary>
      <div>
        {commonRules(state.language, state.watched?.log?.seen).map((rule) => (
          <button
            key={rule.id}
            type="button"
            onClick={() => {
              close();
              insert(rule);
            }}
          >
            {rule.name}
            <code class="line">{rule.lines.at(-1)?.replace(/#\{(?:\d+:)?(.*?)\}/g, "$1")}</code>
          </button>
        ))}
      </div>
    </details>
  );
}

/** At the end of the file, with the first of the parts to adapt selected. Tab goes on to the next. */
function insert(rule: CommonRule): void {
  const text = editor.state.doc.toString();
  const written = (state.watched?.files ?? []).map(({ name }) => textOf(name)).join("\n");
  editor.dispatch({
    changes: { from: text.trimEnd().length, to: text.length, insert: text.trim() && "\n\n" },
  });
  const end = editor.state.doc.length;
  snippet(`${templateOf(rule, written)}\n`)(editor, null, end, end);
  editor.dispatch({ effects: EditorView.scrollIntoView(end, { y: "center" }) });
  editor.focus();
}
