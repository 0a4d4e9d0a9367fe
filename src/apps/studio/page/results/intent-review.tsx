import type { JSX } from "preact";
import type { ShownRow } from "../../../../report/page-data.ts";
import { NO_INTENT_LABEL } from "../../../../store/labels/format.ts";
import { useAnswer } from "../parts.tsx";
import { ask, asShown } from "../state/api.ts";
import { attempt, say, state } from "../state/store.ts";
import { refresh } from "../state/watching.ts";

/** Null takes the choice back. */
export function labelIntent({ index }: ShownRow, intent: string | null): Promise<void> {
  return attempt(() => ask("labelIntent", { ...asShown(), row: index, intent }).then(refresh), "saving");
}

export function IntentChoices({ row }: { row: ShownRow }): JSX.Element {
  const { answer: intents = [] } = useAnswer(
    () => ask("intents", asShown()),
    [state.shown?.data.report.ruleset.hash],
  );
  return (
    <div class="choices">
      {[...intents, { id: NO_INTENT_LABEL, title: say.noIntentFits, means: null }].map(
        ({ id, title, means }) => (
          <button
            key={id}
            type="button"
            title={means ?? undefined}
            aria-disabled={state.busy !== undefined}
            onClick={() => state.busy ?? labelIntent(row, id)}
          >
            {title ?? id}
          </button>
        ),
      )}
    </div>
  );
}
