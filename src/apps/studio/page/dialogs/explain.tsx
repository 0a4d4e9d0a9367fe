import type { JSX } from "preact";
import type { LineTrace } from "../../../../engine/checks.ts";
import type { Step } from "../../../../evaluation/trace.ts";
import { showCondition, showStatement } from "../../../../language/format/show-statement.ts";
import { setAside } from "../../../../messages/findings/set-aside.ts";
import { resultOfStep } from "../../../../messages/report/explain.ts";
import { WORDS } from "../../../../messages/report/words.ts";

import { isMessage, sayAll } from "../../../../messages/say.ts";
import { STATUSES } from "../../../../model/verdict.ts";
import { ruleOf } from "../../../../report/page/filter.ts";
import { Badge, Quote, TONES } from "../../../../report/page/parts.tsx";
import type { ShownRow } from "../../../../report/page-data.ts";
import type { ExplainedRule } from "../../explanation.ts";
import { Problem, useAnswer } from "../parts.tsx";
import { WithReport } from "../results/pane.tsx";
import { ask, asShown } from "../state/api.ts";
import { say, state } from "../state/store.ts";
import { Modal } from "./modal.tsx";

/** Every rule on one row, line by line, with the values that decided each part. */
export function ExplainDialog({ row }: { row: ShownRow }): JSX.Element {
  const { answer, error } = useAnswer(() => ask("explain", { ...asShown(), row: row.index }), [row]);
  const words = WORDS[state.language];
  const { rowId, intent, intentSource } = row.verdict;
  const focus = ruleOf(state.view);
  const rankOf = ({ id, status }: ExplainedRule): number =>
    id === focus ? -1 : status ? STATUSES.indexOf(status) : STATUSES.length;
  return (
    <Modal title={`${say.explain} · ${words.rowNamed(rowId)}`} wide>
      <Problem error={error} />
      <WithReport>
        <div class="explanation">
          {answer && (intent !== null || answer.intents.length > 0) && (
            <details>
              <summary>
                <b>{words.pair(words.label.intent, intent ?? words.label.none)}</b>
                <span class="meta">{say.intentSources[intentSource]}</span>
              </summary>
              {answer.intents.map((step, at) => (
                <StepTree key={at} step={step} lead="when" />
              ))}
            </details>
          )}
          {answer?.rules
            .toSorted((a, b) => rankOf(a) - rankOf(b))
            .map(({ id, title, status, leftOut, lines }) => (
              <details key={id} open={id === focus || status === "FAIL" || setsAside(lines)}>
                <summary>
                  <b>{title ?? id}</b>
                  {status && <Badge tone={TONES[status]}>{words.status[status]}</Badge>}
                  {status === "PASS" && setsAside(lines) && <span class="meta">{say.wordsSetAside}</span>}
                  {leftOut && <span class="meta">{say.leftOut[leftOut]}</span>}
                </summary>
                {lines.length === 0 && <p class="muted">{say.noLineTried}</p>}
                {lines.map((line, at) => (
                  <Line key={at} line={line} />
                ))}
              </details>
            ))}
        </div>
      </WithReport>
    </Modal>
  );
}

/** Whether a check found its words, and an exception or a denial kept them from counting. */
function setsAside(lines: LineTrace[]): boolean {
  const hasSetAside = (step: Step): boolean =>
    step.notes.some((note) => isMessage(note, setAside.because)) || step.steps.some(hasSetAside);
  return lines.some(({ step }) => step && hasSetAside(step));
}

function Line({ line: { kind, source, status, step, messages } }: { line: LineTrace }): JSX.Element {
  if (step) return <StepTree step={step} lead={kind} />;
  return (
    <div class="step">
      <code>
        <Statement keyword="judge" rest={source} />
      </code>
      <span class="truth">{status ? WORDS[state.language].status[status] : "–"}</span>
      {messages.length > 0 && <p class="muted">{sayAll(messages, state.language)}</p>}
    </div>
  );
}

/** What a part found is shown with that part, and not again with the whole. */
function StepTree({ step, lead }: { step: Step; lead?: string }): JSX.Element {
  const worded = ({ notes }: Step): string[] => notes.map((note) => sayAll([note], state.language));
  const notes = worded(step).filter((note) => !step.steps.flatMap(worded).includes(note));
  const quoted = step.steps.flatMap(({ evidence }) => evidence.map(({ quote }) => quote));
  const evidence = step.evidence.filter(({ quote }) => quote !== "" && !quoted.includes(quote));
  return (
    <div class="step">
      <code>
        {lead ? <Statement keyword={lead} rest={step.source} /> : showCondition(step.source, state.language)}
      </code>
      <span class="truth">{resultOfStep(step.truth, lead, state.language)}</span>
      {notes.map((note) => (
        <p key={note} class="muted">
          {note}
        </p>
      ))}
      {evidence.map((each, at) => (
        <Quote key={at} of={each} />
      ))}
      {step.steps.map((part, at) => (
        <StepTree key={at} step={part} />
      ))}
    </div>
  );
}

function Statement({ keyword, rest }: { keyword: string; rest: string }): JSX.Element {
  const [first, ...others] = showStatement(keyword, rest, state.language).split(" ");
  return (
    <>
      <span class="token-keyword">{first}</span> {others.join(" ")}
    </>
  );
}
