import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ChangeOutline } from "../../../../authoring/teach/outline.ts";
import { TEACH_WORDS } from "../../../../messages/authoring/teach-words.ts";
import { say, state } from "../state/store.ts";
import { hasMistake } from "../state/watching.ts";
import { accept, type Teaching } from "./session.ts";

const LABELS_SHOWN = 4;

export function ProposalPanel({
  teaching: { proposal, rule, pointed },
}: {
  teaching: Teaching;
}): JSX.Element {
  const [withExamples, setWithExamples] = useState(false);
  const words = TEACH_WORDS[state.language];
  if (!proposal) {
    const hint = pointed.length > 0 && proposal === null ? say.teach.noEditForRow : say.teach.teachHint;
    return (
      <aside class="panel proposal">
        <h2>{say.teach.noEditYet}</h2>
        <p class="muted">{hint}</p>
      </aside>
    );
  }
  const { added, changes, labels, flips, rows, caughtNow, isIntent } = proposal.outline;
  return (
    <aside class="panel proposal">
      <h2>{words.proposalFor(rule)}</h2>
      <pre>{added.join("\n")}</pre>
      <p>
        {words.rightOn(labels.after, labels.total, labels.before)}
        <br />
        {words.wouldCatch(isIntent, caughtNow + flips.caught.length - flips.cleared.length, rows, caughtNow)}
      </p>
      <div class="accept">
        <button
          type="button"
          class="primary"
          disabled={hasMistake()}
          onClick={() => accept(withExamples ? proposal.editsWithExamples : proposal.edits, rule)}
        >
          {say.teach.accept}
        </button>
        {!isIntent && (
          <label>
            <input type="checkbox" checked={withExamples} onChange={() => setWithExamples(!withExamples)} />{" "}
            {say.teach.withExamples}
          </label>
        )}
      </div>
      {changes.map((change) => (
        <Change key={`${change.kind} ${change.term}`} change={change} isIntent={isIntent} />
      ))}
    </aside>
  );
}

function Change({ change, isIntent }: { change: ChangeOutline; isIntent: boolean }): JSX.Element {
  const { kind, term, supportedBy, opposedBy, flips, samples } = change;
  const words = TEACH_WORDS[state.language];
  const some = (ids: string[]): string =>
    ids.slice(0, LABELS_SHOWN).join(", ") + (ids.length > LABELS_SHOWN ? ", …" : "");
  return (
    <div class="change">
      <h3>
        {words.change[kind]} <code>{term}</code>
      </h3>
      <p>{words.flips(isIntent, flips.caught.length, flips.cleared.length)}</p>
      {supportedBy.length > 0 && (
        <p class="meta">{words.supportedBy(supportedBy.length, some(supportedBy))}</p>
      )}
      {opposedBy.length > 0 && <p class="meta">{words.opposedBy(opposedBy.length, some(opposedBy))}</p>}
      {samples.map(({ rowId, text }) => (
        <blockquote key={rowId} title={rowId}>
          {text}
        </blockquote>
      ))}
    </div>
  );
}
