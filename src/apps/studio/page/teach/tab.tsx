import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { missSentence } from "../../../../report/calibration/misses.ts";
import { usePage } from "../../../../report/page/context.tsx";
import { ruleOf } from "../../../../report/page/filter.ts";
import { Turn } from "../../../../report/page/row/turn.tsx";
import { turnOf } from "../../../../report/page/view.ts";
import { Empty, Problem } from "../parts.tsx";
import { say, state } from "../state/store.ts";
import { ProposalPanel } from "./proposal.tsx";
import {
  advance,
  answer,
  type Subject,
  startTeaching,
  subjects,
  type Teaching,
  undoLast,
} from "./session.ts";

/** One row at a time, with the edit that the marks support, or what they measure, beside it. */
export function TeachTab(): JSX.Element | null {
  const { teaching, shown } = state;
  const all = subjects();
  const subject = all.find(({ id }) => id === teaching?.rule);
  // A rule that cannot be taught was pointed out: the server says why.
  const isKnown = subject !== undefined || shown?.data.rules.some(({ id }) => id === teaching?.rule);
  const isCurrent = teaching !== undefined && isKnown && teaching.sample === shown?.sample;
  const first = all.find(({ id }) => id === ruleOf(state.view)) ?? all[0];
  useEffect(() => {
    if (!isCurrent && first) startTeaching(first.id);
    else if (isCurrent && !teaching.isWaiting) advance();
  }, [
    isCurrent,
    teaching?.rule,
    teaching?.mode,
    shown?.data.report.ruleset.hash,
    JSON.stringify([...state.lastGood]),
  ]);

  if (!isCurrent) return first ? null : <Empty title={say.teach.noRules} />;
  return (
    <Lesson teaching={teaching} subject={subject ?? { id: teaching.rule, title: null, isIntent: false }} />
  );
}

interface Props {
  teaching: Teaching;
  subject: Subject;
}

function Lesson({ teaching, subject }: Props): JSX.Element {
  const { rule, mode, next, problem } = teaching;
  const area = useRef<HTMLElement>(null);
  useLayoutEffect(() => area.current?.focus({ preventScroll: true }), [rule, mode]);
  const [yes, no] = subject.isIntent
    ? [say.teach.hasIntent, say.teach.lacksIntent]
    : [say.teach.kept, say.teach.broken];
  const steps = [
    { key: "K", name: yes, act: () => answer("PASS") },
    { key: "B", name: no, act: () => answer("FAIL") },
    { key: "S", name: say.skip, act: () => answer(undefined) },
    { key: "U", name: say.teach.undo, act: undoLast },
  ];
  function onKeyDown({ code, key, ctrlKey, metaKey, altKey, repeat, target }: KeyboardEvent): void {
    if (ctrlKey || metaKey || altKey || repeat || target instanceof HTMLSelectElement) return;
    // An input method hides the letter, but not the key's place.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
    steps.find((step) => step.key === letter)?.act();
  }

  return (
    <section class="teach" tabIndex={-1} ref={area} onKeyDown={onKeyDown} aria-label={say.tabs.teach}>
      <header>
        <select
          aria-label={say.teach.subject}
          value={rule}
          onChange={({ currentTarget }) => startTeaching(currentTarget.value)}
        >
          {subjects().map(({ id, title }) => (
            <option key={id} value={id}>
              {title ? `${id} · ${title}` : id}
            </option>
          ))}
        </select>
        {(["teach", "measure"] as const).map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === mode}
            disabled={each === "measure" && next?.measured === undefined && mode === "teach"}
            onClick={() => each !== mode && startTeaching(rule, each)}
          >
            {say.teach.modes[each]}
          </button>
        ))}
        <span class="meta">{next && say.teach.marked(next.marked)}</span>
      </header>
      <Problem error={problem} />
      {next && (
        <div class="halves">
          <div class="panel flush question">
            <header>
              <h2>{say.teach.question(subject.isIntent, subject.title ?? subject.id)}</h2>
              {steps.map(({ key, name, act }) => (
                <button
                  key={key}
                  type="button"
                  class={`step-${key}`}
                  aria-keyshortcuts={key}
                  disabled={key === "U" ? teaching.undo.length === 0 : next.row === null}
                  onClick={act}
                >
                  {name} <kbd>{key}</kbd>
                </button>
              ))}
            </header>
            {next.row === null ? (
              <Empty title={say.teach.allMarked} />
            ) : (
              <AskedRow key={next.row} index={next.row} />
            )}
          </div>
          {mode === "teach" ? <ProposalPanel teaching={teaching} /> : <Measured teaching={teaching} />}
        </div>
      )}
    </section>
  );
}

/** Without its verdict or any mark, which would sway the answer. */
function AskedRow({ index }: { index: number }): JSX.Element | null {
  const { data, words, say: reportSays } = usePage();
  const row = data.rows[index];
  if (!row) return null;
  return (
    <article class="row-view">
      <div class="conversation" data-row={index}>
        <p class="meta">{words.rowNamed(row.verdict.rowId)}</p>
        {row.earlier.length > 0 && (
          <details class="earlier">
            <summary>{reportSays.earlierTurns(row.earlier.length)}</summary>
            {row.earlier.map(
              (place) => data.turns[place] && <Turn key={place} turn={data.turns[place]} evidence={[]} />,
            )}
          </details>
        )}
        <Turn turn={turnOf(data, row)} evidence={[]} />
      </div>
    </article>
  );
}

function Measured({ teaching }: Pick<Props, "teaching">): JSX.Element {
  const { words } = usePage();
  return (
    <aside class="panel" aria-live="polite">
      <h2>{words.misses.heading}</h2>
      <p class="measured">{missSentence(teaching.next?.measured, words)}</p>
      <p class="muted">{say.teach.measureHint}</p>
    </aside>
  );
}
