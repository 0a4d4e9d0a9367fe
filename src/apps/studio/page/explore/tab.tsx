import type { JSX } from "preact";
import { EXPLORE_WORDS } from "../../../../messages/authoring/explore-words.ts";
import { ExplorationView } from "../../../../report/explore/page/exploration-view.tsx";
import { Empty, Problem, useAnswer } from "../parts.tsx";
import { ask, asShown } from "../state/api.ts";
import { state } from "../state/store.ts";
import { addToRules } from "./add-to-rules.ts";
import { PolicyOffer } from "./policy-offer.tsx";

/** Asked for when the tab opens and not at each edit, so that the lists hold still while rules are added from them. */
export function ExploreTab(): JSX.Element {
  const { shown, language } = state;
  const words = EXPLORE_WORDS[language];
  const { answer, error } = useAnswer(() => ask("explore", asShown()), [shown?.sample, language]);
  if (error) return <Problem error={error} />;
  if (!answer) return <Empty title={words.looking} />;
  return (
    <>
      <PolicyOffer />
      <ExplorationView exploration={answer} words={words} onAdd={addToRules} />
    </>
  );
}
