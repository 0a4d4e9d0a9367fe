// The small pieces that the studio's panes and dialogs share.
import { structuredPatch } from "diff";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { say as inWords } from "../../../messages/say.ts";
import type { Wording } from "../../../model/message.ts";
import { say, state } from "./state/store.ts";

/** Rubric's messages mark code with backticks. */
export function Message({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((piece, at) => (at % 2 === 1 ? <code key={at}>{piece}</code> : piece))}</>;
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="nothing">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Problem({ error }: { error: Wording | undefined }): JSX.Element | null {
  if (!error) return null;
  return (
    <p class="problem text" role="alert">
      <Message text={inWords(error, state.language)} />
    </p>
  );
}

/** The answer to a question that is asked again whenever `about` changes. The last one stays meanwhile. */
export function useAnswer<Answer>(
  ask: () => Promise<Answer>,
  about: unknown[],
): { answer?: Answer; error?: string } {
  const [outcome, setOutcome] = useState<{ answer?: Answer; error?: string }>({});
  useEffect(() => {
    let isCurrent = true;
    ask().then(
      (answer) => isCurrent && setOutcome({ answer }),
      (error: Error) => isCurrent && setOutcome({ error: error.message }),
    );
    return () => {
      isCurrent = false;
    };
  }, about);
  return outcome;
}

const LINE_KINDS: Record<string, "ins" | "del"> = { "+": "ins", "-": "del" };

/** The lines of a file that differ, with two lines around them. */
export function TextChanges({
  name,
  before,
  after,
}: {
  name: string;
  before: string;
  after: string;
}): JSX.Element {
  const patch = useMemo(
    () => structuredPatch(name, name, before, after, "", "", { context: 2, timeout: 300 }),
    [before, after],
  );
  return (
    <figure class="text-changes">
      <figcaption>{name}</figcaption>
      {!patch && <p class="muted">{say.tooDifferent}</p>}
      {patch?.hunks.map(({ newStart, lines }) => (
        <pre key={newStart}>
          <small>{say.line(newStart)}</small>
          {lines
            .filter((line) => !line.startsWith("\\"))
            .map((line, at) => {
              const Line = LINE_KINDS[line.charAt(0)] ?? "span";
              return <Line key={at}>{line.slice(1)}</Line>;
            })}
        </pre>
      ))}
    </figure>
  );
}
