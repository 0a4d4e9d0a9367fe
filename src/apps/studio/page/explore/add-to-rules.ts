import { edit, goTo, textOf } from "../state/files.ts";
import { state, update } from "../state/store.ts";

/** At the end of the main file, where the editor shows it. A line that the file already has, such as a `use`, is left out. */
export function addToRules(offer: string): void {
  const { main, half } = state;
  const before = textOf(main).trimEnd();
  const lines = new Set(before.split("\n"));
  const added = offer
    .split("\n\n")
    .filter((block) => !lines.has(block))
    .join("\n\n");
  const start = before.length + 2;
  edit(main, `${before}\n\n${added}\n`);
  goTo(main, { start, end: start });
  update({ half });
}
