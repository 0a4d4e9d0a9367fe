import { type Extension, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { highlights } from "../../../../language/editor/highlights.ts";

function coloursOf(text: Text): DecorationSet {
  const tokens = highlights(text.toString()).filter(({ start, end }) => start < end);
  return Decoration.set(
    tokens.map(({ kind, start, end }) => Decoration.mark({ class: `token-${kind}` }).range(start, end)),
  );
}

/** By the language's own lexer and parser, so that a colour never says what the file does not mean. */
export const colours: Extension = StateField.define<DecorationSet>({
  create: ({ doc }) => coloursOf(doc),
  update: (known, { docChanged, newDoc }) => (docChanged ? coloursOf(newDoc) : known),
  provide: (field) => EditorView.decorations.from(field),
});

const HANG = 4;

/** A line that wraps goes on further in than it began, so that it is not taken for a new statement. */
export const hangingIndent: Extension = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(
    lines
      .filter(({ length }) => length > 20)
      .map(({ from, text }) => {
        const style = `--hang: ${Math.min(12, text.search(/\S|$/)) + (text.startsWith("#") ? 2 : HANG)}`;
        return Decoration.line({ attributes: { style } }).range(from);
      }),
  );
});
