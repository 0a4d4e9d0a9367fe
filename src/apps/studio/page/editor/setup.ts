import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, insertNewlineAndIndent } from "@codemirror/commands";
import { indentService } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { WatchedFile } from "../../watch.ts";
import { format } from "../state/files.ts";
import { say } from "../state/store.ts";
import { colours, hangingIndent } from "./colours.ts";
import { counts } from "./counts.tsx";
import { help } from "./help.tsx";

export const wording = new Compartment();

/** The statements whose lines follow them, set in. */
const OPENS_BLOCK = /^\s*(?:(?:question )?rule|intent|adjust|scoring|example \w+\s*$)/i;

/**
 * Dictation and input methods can enter several lines at once. CodeMirror would then read the whole text back
 * from the page, and in a file that is scrolled it loses a line break at the top of what it has drawn.
 */
const linesAtOnce = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data?.includes("\n") || view.state.readOnly) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

const forRules: Extension = [
  colours,
  hangingIndent,
  counts,
  help,
  closeBrackets(),
  EditorState.languageData.of(() => [
    { commentTokens: { line: "#" }, closeBrackets: { brackets: ["(", '"', '"""'] } },
  ]),
  indentService.of((context, offset) => {
    const { text } = context.lineAt(offset, -1);
    return text.trim() === "" ? 0 : text.search(/\S/) + (OPENS_BLOCK.test(text) ? 2 : 0);
  }),
  keymap.of([
    ...closeBracketsKeymap,
    { key: "Enter", run: insertNewlineAndIndent },
    { key: "Tab", run: acceptCompletion },
    { key: "Shift-Alt-f", run: ({ state }) => !state.readOnly && Boolean(format()) },
  ]),
];

export function setupFor({ name, isRules, readOnly }: WatchedFile): Extension {
  return [
    isRules ? forRules : [],
    lineNumbers(),
    history(),
    search({ top: true }),
    drawSelection(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    EditorView.lineWrapping,
    linesAtOnce,
    // Room for the list of mistakes to grow without covering the line that is being typed.
    EditorView.scrollMargins.of(() => ({ bottom: 150 })),
    EditorState.readOnly.of(readOnly),
    EditorView.contentAttributes.of({ "aria-label": name }),
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    wording.of(EditorState.phrases.of(say.editor)),
  ];
}
