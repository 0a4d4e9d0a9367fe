import type { JSX } from "preact";
import { within } from "../../../analysis/evidence.ts";
import { isObject, type Json } from "../../../model/json.ts";
import type { Evidence } from "../../../model/verdict.ts";
import { evidenceIn } from "../../marks.ts";
import type { ShownCall, ShownTurn } from "../../shown-turn.ts";
import { usePage } from "../context.tsx";
import { Marked } from "../parts.tsx";

interface TurnProps {
  turn: ShownTurn;
  /** With places as they are within this turn. */
  evidence: Evidence[];
}

/** One exchange as its user saw it, with the evidence marked. */
export function Turn({ turn, evidence }: TurnProps): JSX.Element {
  const { words, say } = usePage();
  const marked = (text: string, part: string): JSX.Element => (
    <Marked text={text} evidence={evidenceIn(evidence, part)} />
  );
  const cited = (part: string): string => (evidence.some((each) => within(each.in, part)) ? " cited" : "");
  return (
    <div class="turn">
      <div class="said user">
        <h3>{say.user}</h3>
        <p class="text">{marked(turn.query, "query")}</p>
      </div>
      <div class="said">
        <h3>
          {say.assistant}
          {turn.truncated && <span class="flag">{say.truncated}</span>}
          {turn.error && <span class="flag">{say.error}</span>}
        </h3>
        {turn.thinking && (
          <details class={`aside${cited("thinking")}`}>
            <summary>{turn.thinkingLeaked ? say.leakedThinking : say.thinking}</summary>
            <p class="text">{marked(turn.thinking, "thinking")}</p>
          </details>
        )}
        {turn.calls.map((call, at) => (
          <Call key={at} call={call} place={at} evidence={evidence} />
        ))}
        {turn.answer ? (
          <p class="text">{marked(turn.answer, "answer")}</p>
        ) : (
          <p class="absent">{say.noAnswer}</p>
        )}
        {turn.cards.map((card, at) => (
          <div key={at} class={`card${cited(`cards[${at}]`)}`}>
            <h4>
              {say.card} <code>{card.type}</code>
              {card.broken && <span class="flag">{say.broken}</span>}
            </h4>
            <Value value={card.data} path={`cards[${at}]`} evidence={evidence} />
          </div>
        ))}
        {turn.questions.length > 0 && (
          <ul class="suggested" aria-label={words.section.questions}>
            {turn.questions.map((question, at) => (
              <li key={at}>{marked(question, `questions[${at}]`)}</li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}

/** The user's last message, where no answer follows it. */
export function ClosingQuery({ turn: { closingQuery }, evidence }: TurnProps): JSX.Element | null {
  const { words } = usePage();
  if (!closingQuery) return null;
  return (
    <div class="said user">
      <h3>{words.conversation.closing}</h3>
      <p class="text">
        <Marked text={closingQuery} evidence={evidenceIn(evidence, "closingQuery")} />
      </p>
    </div>
  );
}

function Call({
  call,
  place,
  evidence,
}: {
  call: ShownCall;
  place: number;
  evidence: Evidence[];
}): JSX.Element {
  const { say } = usePage();
  const path = `calls[${place}]`;
  const inResult = evidence.filter((each) => within(each.in, `results[${place}]`));
  const cited = inResult.length > 0 || evidence.some((each) => within(each.in, path));
  return (
    <details class={cited ? "aside cited" : "aside"} open={cited}>
      <summary>
        {say.call} <code>{call.name}</code>
        {call.broken && <span class="flag">{say.broken}</span>}
        {call.failed && <span class="flag">{say.error}</span>}
      </summary>
      <Value value={call.arguments} path={path} evidence={evidence} />
      {call.result !== null && (
        <>
          <h4>{say.result}</h4>
          <div class="result" ref={scrollToMark}>
            <Value value={call.result} path={`results[${place}]`} evidence={inResult} />
          </div>
        </>
      )}
    </details>
  );
}

function scrollToMark(box: HTMLElement | null): void {
  // A ref is set before the box is in the page.
  queueMicrotask(() => {
    const mark = box?.querySelector("mark");
    if (box && mark) box.scrollTop = mark.offsetTop - box.clientHeight / 2;
  });
}

/** JSON set out for people who do not read JSON. Addresses stay text: nothing logged is ever followed. */
export function Value({
  value,
  path,
  evidence,
}: {
  value: Json;
  path: string;
  evidence: Evidence[];
}): JSX.Element {
  if (Array.isArray(value) && value.length > 0) {
    return (
      <ul class="values">
        {value.map((item, at) => (
          <li key={at}>
            <Value value={item} path={`${path}[${at}]`} evidence={evidence} />
          </li>
        ))}
      </ul>
    );
  }
  if (isObject(value)) {
    return (
      <dl class="fields">
        {Object.entries(value).map(([key, inner]) => (
          <div key={key}>
            <dt>{key}</dt>
            <dd>
              <Value value={inner} path={`${path}.${key}`} evidence={evidence} />
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return (
    <span class="text">
      <Marked text={text} evidence={evidenceIn(evidence, path)} />
    </span>
  );
}
