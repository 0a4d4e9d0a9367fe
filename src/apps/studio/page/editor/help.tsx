import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import type { Diagnostic } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { type ComponentChild, render } from "preact";
import { EDITOR_WORDS } from "../../../../messages/editor.ts";
import type { RequestOf } from "../../actions.ts";
import { Message } from "../parts.tsx";
import { asDraft, ask } from "../state/api.ts";
import { goTo } from "../state/files.ts";
import { attempt, say, state } from "../state/store.ts";
import { MistakeText } from "./mistake-text.tsx";

/** Completion, help on hover, and going to where a name is declared: all answered by the language service. */
export const help: Extension = [
  autocompletion({ override: [complete], icons: false, optionClass: ({ type }) => `token-${type}` }),
  hoverTooltip(hover),
  keymap.of([{ key: "F12", run: (view) => goToDefinition(view.state.selection.main.head) }]),
  EditorView.domEventHandlers({
    mousedown(event, view) {
      const offset = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
      return offset !== null && goToDefinition(offset);
    },
  }),
];

/** The mistakes in a file, each with what to do and, where one replacement mends it, a button for that. */
export function mistakesIn(file: string): Diagnostic[] {
  return (state.watched?.diagnostics ?? [])
    .filter((each) => each.file === file)
    .map((mistake) => {
      const { start, end, severity, message, replacement: insert } = mistake;
      const apply = (view: EditorView, from: number, to: number): void =>
        view.dispatch({ changes: { from, to, insert } });
      return {
        from: start,
        to: end,
        severity,
        message,
        renderMessage: () => elementOf(<MistakeText of={mistake} />),
        actions: insert === undefined ? [] : [{ name: say.fix, apply }],
      };
    });
}

function placeAt(offset: number): RequestOf<"hover"> {
  return { ...asDraft(), file: state.file, offset };
}

async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  // After a blank nothing opens unasked, or Enter would take an option where a new line was meant.
  if (!context.explicit && !context.matchBefore(/[\p{L}_."“「]/u)) return null;
  const found = await ask("complete", placeAt(context.pos)).catch(() => undefined);
  if (!found) return null;
  const typed = context.state.sliceDoc(found.from, context.pos);
  if (!context.explicit && found.options.some(({ label }) => label === typed)) return null;
  const options = found.options.map(({ label, kind, detail }, place) => ({
    label,
    type: kind === "keyword" ? "keyword" : label.startsWith('"') ? "string" : "name",
    detail: kind === "keyword" ? "" : EDITOR_WORDS[state.language].kinds[kind],
    info: detail ? () => elementOf(<Message text={detail} />) : undefined,
    sortText: String(place).padStart(5, "0"),
    // The editor matches options against all that it replaces, so a closing quote is taken in only now.
    apply(view: EditorView, _option: unknown, from: number, to: number): void {
      const changes = { from, to: to + found.to - context.pos, insert: label };
      view.dispatch({ changes, selection: { anchor: from + label.length }, userEvent: "input.complete" });
    },
  }));
  return { from: found.from, options };
}

async function hover(_view: EditorView, offset: number): Promise<Tooltip | null> {
  const found = await ask("hover", placeAt(offset)).catch(() => undefined);
  if (!found) return null;
  const blocks = found.markdown.split("\n\n").map((block) => {
    if (block.startsWith("    ")) return <pre key={block}>{block.replace(/^ {4}/gm, "")}</pre>;
    if (block.startsWith("**")) return <b key={block}>{block.replaceAll("**", "")}</b>;
    return (
      <p key={block}>
        <Message text={block} />
      </p>
    );
  });
  return { pos: found.start, end: found.end, above: true, create: () => ({ dom: elementOf(blocks) }) };
}

function goToDefinition(offset: number): true {
  attempt(async () => {
    const found = await ask("definition", placeAt(offset));
    if (found) goTo(found.file, found);
  });
  return true;
}

function elementOf(content: ComponentChild): HTMLElement {
  const element = document.createElement("div");
  element.className = "help";
  render(content, element);
  return element;
}
