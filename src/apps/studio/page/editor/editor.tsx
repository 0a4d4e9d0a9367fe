import { setDiagnostics } from "@codemirror/lint";
import { Annotation, type ChangeSpec, EditorState } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { diffLines } from "diff";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { unjudgedOf } from "../../../../report/numbers.ts";
import { UNJUDGED } from "../../../../report/page/filter.ts";
import type { WatchedFile } from "../../watch.ts";
import { edit, isChecked, textOf } from "../state/files.ts";
import { say, state, update } from "../state/store.ts";
import { countsFor } from "./counts.tsx";
import { mistakesIn } from "./help.tsx";
import { setupFor, wording } from "./setup.ts";

export const editor = new EditorView();

/** Marks a change that the page's state has already. */
const fromState = Annotation.define<true>();

/** Each file that is not in the editor keeps its cursor and what can be undone. */
const setAside = new Map<string, EditorState>();

/** The rule that the cursor was last seen in, and whether the owner has moved it since. */
const cursor: { rule?: string; moved: boolean } = { moved: false };

export function Editor({ file }: { file: WatchedFile }): JSX.Element {
  const { name } = file;
  const text = textOf(name);
  const holder = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const extensions = [setupFor(file), EditorView.updateListener.of((change) => onUpdate(name, change))];
    holder.current?.append(editor.dom);
    editor.setState(setAside.get(name) ?? EditorState.create({ doc: text, extensions }));
    editor.dispatch({
      effects: EditorView.scrollIntoView(editor.state.selection.main.head, { y: "center" }),
    });
    return () => void setAside.set(name, editor.state);
  }, [name]);

  useLayoutEffect(() => {
    const shown = editor.state.doc.toString();
    if (shown !== text)
      editor.dispatch({ changes: changesBetween(shown, text), annotations: fromState.of(true) });
  }, [name, text]);

  useLayoutEffect(() => {
    editor.dispatch({ effects: wording.reconfigure(EditorState.phrases.of(say.editor)) });
  }, [name, say]);

  useLayoutEffect(() => {
    if (!isChecked(name)) return;
    editor.dispatch(setDiagnostics(editor.state, mistakesIn(name)), {
      effects: countsFor(file, editor.state.doc),
    });
    followCursor(name);
  }, [name, state.watched]);

  useLayoutEffect(() => {
    if (!state.reveal) return;
    const { start, end, focus } = state.reveal;
    const within = (offset: number): number => Math.min(offset, text.length);
    const effects = EditorView.scrollIntoView(within(start), { y: "center" });
    editor.dispatch({ selection: { anchor: within(start), head: within(end) }, effects });
    if (focus) editor.focus();
  }, [state.reveal]);

  return <div class="editor" ref={holder} />;
}

function onUpdate(
  name: string,
  { transactions, docChanged, selectionSet, state: { doc } }: ViewUpdate,
): void {
  if (transactions.some((each) => each.annotation(fromState))) return;
  if (docChanged) edit(name, doc.toString());
  if (!docChanged && !(selectionSet && transactions.some((each) => each.isUserEvent("select")))) return;
  cursor.moved = true;
  if (isChecked(name)) followCursor(name);
}

/** Moving into a rule brings up the rows that it catches or, if only a judge can tell, those that await one. */
function followCursor(name: string): void {
  if (!cursor.moved) return;
  const { doc, selection } = editor.state;
  const { from, to } = doc.lineAt(selection.main.head);
  const rules = state.watched?.files.find((file) => file.name === name)?.rules;
  const id = rules?.find(({ start, end }) => start <= to && from <= end)?.id;
  const figures = state.shown?.data.report.rules.find((rule) => rule.id === id);
  if (!figures) return;
  cursor.moved = false;
  if (id === cursor.rule) return;
  cursor.rule = id;
  const status = figures.statuses.FAIL === 0 && unjudgedOf(figures) > 0 ? UNJUDGED : "FAIL";
  update({ view: { show: "rows", rule: id, status } });
}

/** Line by line, so that the cursor and the scroll stay where the text did. */
function changesBetween(before: string, after: string): ChangeSpec {
  const parts = diffLines(before, after, { timeout: 200 });
  if (!parts) return { from: 0, to: before.length, insert: after };
  let from = 0;
  return parts.flatMap(({ value, added, removed }): ChangeSpec[] => {
    if (added) return [{ from, insert: value }];
    from += value.length;
    return removed ? [{ from: from - value.length, to: from }] : [];
  });
}
