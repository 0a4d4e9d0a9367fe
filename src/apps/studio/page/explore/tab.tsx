import type { JSX } from "preact";
import { EXPLORE_WORDS } from "../../../../messages/authoring/explore-words.ts";
import { ExplorationView } from "../../../../report/explore/page/exploration-view.tsx";
import { Empty, Problem, useAnswer } from "../parts.tsx";
import { ask, asShown } from "../state/api.ts";
import { edit, goTo, textOf } from "../state/files.ts";
import { state, update } from "../state/store.ts";

/** Asked for when the tab opens and not at each edit, so that the lists hold still while rules are added from them. */
export function ExploreTab(): JSX.Element {
  const { shown, language } = state;
  const words = EXPLORE_WORDS[language];
  const { answer, error } = useAnswer(() => ask("explore", asShown()), [shown?.sample, language]);
  if (error) return <Problem error={error} />;
  if (!answer) return <Empty title={words.looking} />;
  return <ExplorationView exploration={answer} words={words} onAdd={addToRules} />;
}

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
