import type { JSX } from "preact";
import { whole } from "../../../../messages/phrasing.ts";
import { WORDS } from "../../../../messages/report/words.ts";
import type { Quote } from "../../judging.ts";
import { Problem, useAnswer } from "../parts.tsx";
import { ask, asShown } from "../state/api.ts";
import { judge } from "../state/judging.ts";
import { say, state } from "../state/store.ts";
import { Buttons, closeDialog, Modal } from "./modal.tsx";

const SETTINGS = `judge:
  base_url: http://127.0.0.1:8080/v1
  model: qwen3-8b
  api_key_env: OPENAI_API_KEY`;

/** Says what judging would take, and where the rows would go, before anything is sent. */
export function JudgeDialog({ rows }: { rows: number[] }): JSX.Element {
  const { answer: quote, error } = useAnswer(() => ask("quote", { ...asShown(), rows }), [rows]);
  return (
    <Modal title={quote === null ? say.noJudge : say.judgeTitle(rows.length)}>
      <Problem error={error} />
      {quote === undefined && !error && <p class="muted">{say.counting}</p>}
      {quote === null && (
        <>
          <p>{say.noJudgeHint}</p>
          <pre class="sample">{SETTINGS}</pre>
        </>
      )}
      {quote && <Offer quote={quote} rows={rows} />}
    </Modal>
  );
}

function Offer({ quote, rows }: { quote: Quote; rows: number[] }): JSX.Element {
  const { calls, tokens, cost, atMost, model, host, overBudget } = quote;
  const words = WORDS[state.language];
  const figures = [
    [atMost ? say.callsAtMost : words.judge.calls, whole(calls)],
    [say.tokensAbout, whole(tokens)],
    ...(cost === null ? [] : [[say.costAbout, String(Number(cost.toPrecision(2)))]]),
  ];
  return (
    <>
      <dl class="figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">{calls === 0 ? say.allCached : say.sentTo(model, host)}</p>
      {overBudget && <p class="caution">{say.overBudget[overBudget.of](overBudget.limit)}</p>}
      <Buttons>
        <button
          type="button"
          class="primary"
          onClick={() => {
            closeDialog();
            judge(rows, calls);
          }}
        >
          {say.runJudge}
        </button>
      </Buttons>
    </>
  );
}
