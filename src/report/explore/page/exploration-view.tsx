import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Exploration,
  isUntouched,
  type RowGroup,
  typicalQuestion,
} from "../../../authoring/explore/exploration.ts";
import type { ExploreWords } from "../../../messages/authoring/explore-words.ts";
import { percent } from "../../numbers.ts";
import { type AddOffer, Group } from "./group.tsx";

interface Props {
  exploration: Exploration;
  words: ExploreWords;
  /** Without it, an offer can only be copied. */
  onAdd?: AddOffer | undefined;
}

const FIRST_TOPICS = 15;

/** The topics and observations of a log, on the page of `explore` and in the studio. */
export function ExplorationView({ exploration, words, onAdd }: Props): JSX.Element {
  const { rows, topics, withoutTopic, sayings, oddities } = exploration;
  const [onlyUntouched, setOnlyUntouched] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const isShown = (group: RowGroup): boolean => !onlyUntouched || isUntouched(group);
  const shared = { words, rows, onAdd };
  const shownTopics = topics.filter(isShown);
  return (
    <div class="exploration">
      <p class="muted lead">
        {words.noVerdicts}
        {[...topics, ...sayings, ...oddities].some(isUntouched) && (
          <label>
            <input
              type="checkbox"
              checked={onlyUntouched}
              onChange={() => setOnlyUntouched(!onlyUntouched)}
            />
            {words.onlyUntouched}
          </label>
        )}
      </p>
      <div class="lists">
        <div>
          {(["sayings", "oddities"] as const).map((list) => (
            <section key={list}>
              <h2>{words[list]}</h2>
              <div class="panel flush">
                {exploration[list].filter(isShown).map((observation) => (
                  <Group
                    key={observation.name}
                    {...shared}
                    group={
                      observation.kind === "canned"
                        ? { ...observation, name: `“${observation.name}”` }
                        : observation
                    }
                    hint={observation.commonest.map(({ text, rows }) => `${text} ×${rows}`).join(" · ")}
                    offer={{ heading: words.rule, text: observation.rule }}
                  />
                ))}
                {!exploration[list].some(isShown) && <p class="inset muted">{words.nothing}</p>}
              </div>
            </section>
          ))}
        </div>
        <section>
          <h2>{words.topics}</h2>
          <div class="panel flush">
            {shownTopics.slice(0, showsAll ? undefined : FIRST_TOPICS).map(({ intent, ...topic }) => (
              <Group
                key={topic.examples[0]?.rowId}
                {...shared}
                group={topic}
                hint={typicalQuestion(topic)}
                offer={
                  intent && {
                    heading: words.intent,
                    text: intent.text,
                    note: words.intentFit(roughly(intent.recall), roughly(intent.precision)),
                  }
                }
              />
            ))}
            {!showsAll && shownTopics.length > FIRST_TOPICS && (
              <button type="button" class="more" onClick={() => setShowsAll(true)}>
                {words.moreTopicsButton(shownTopics.length)}
              </button>
            )}
            {shownTopics.length === 0 && <p class="inset muted">{words.nothing}</p>}
          </div>
          {withoutTopic.length > 0 && <p class="meta">{words.withoutTopic(withoutTopic.length)}</p>}
        </section>
      </div>
    </div>
  );
}

function roughly(rate: number): string {
  return percent(rate).replace(/\.\d+/, "");
}
