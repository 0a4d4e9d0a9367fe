import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ShownRow } from "../page-data.ts";
import { type TranscriptTurn, transcriptOf } from "../transcript.ts";
import { usePage } from "./context.tsx";
import { Badge, Icon, Link, TONES } from "./parts.tsx";
import { Findings } from "./row/findings.tsx";
import { OutcomeBadge } from "./row/outcome.tsx";
import { ClosingQuery, Turn } from "./row/turn.tsx";
import type { View } from "./view.ts";

interface TranscriptProps {
  /** The row that the reader came from. */
  row: ShownRow;
  /** A rule to show, whatever its status. */
  focus?: string;
  /** Where a row is shown by itself. */
  viewOf(row: ShownRow): View;
  children?: ComponentChildren;
}

/** A whole conversation: what was found of it as a whole, then each turn beside its own findings. */
export function TranscriptView({ row, focus, viewOf, children }: TranscriptProps): JSX.Element {
  const { data, words } = usePage();
  const own = words.conversation;
  const { turns, lastRow, outcome } = useMemo(() => transcriptOf(data, row), [data, row]);
  const rules = data.rules.filter(({ id, onConversation }) => onConversation && lastRow?.verdict.rules[id]);
  const root = useRef<HTMLElement>(null);
  // The findings on the whole are at the top, so a reader who came for one of them stays there.
  const isOnWhole =
    row === lastRow && rules.some(({ id }) => row.verdict.rules[id] === "FAIL" || id === focus);
  useLayoutEffect(() => {
    if (!isOnWhole)
      queueMicrotask(() => root.current?.querySelector(".current")?.scrollIntoView({ block: "nearest" }));
  }, [row.index]);

  return (
    <article class="row-view transcript" ref={root}>
      <header>
        <div>
          <h2>
            <span class="line">{own.named(row.verdict.sessionId ?? row.verdict.rowId)}</span>{" "}
            {outcome && <Badge tone={TONES[outcome]}>{own.outcome[outcome]}</Badge>}
          </h2>
          {lastRow && <p class="meta">{own.turns(lastRow.position)}</p>}
        </div>
        {children}
      </header>
      {lastRow && rules.length > 0 && (
        <div class="verdict whole" key={lastRow.index}>
          <Findings row={lastRow} focus={focus} rules={rules} title={own.findings} />
        </div>
      )}
      {turns.map((turn, at) => {
        const leftOut = turn.position - (turns[at - 1]?.position ?? 0) - 1;
        return (
          <Fragment key={turn.row?.index ?? `${row.index} ${turn.position}`}>
            {leftOut > 0 && <p class="gap">{own.leftOut(leftOut)}</p>}
            <Exchange {...turn} isCurrent={turn.row === row} focus={focus} viewOf={viewOf} />
          </Fragment>
        );
      })}
      {!lastRow && <p class="gap">{own.goesOn}</p>}
    </article>
  );
}

type ExchangeProps = TranscriptTurn & Pick<TranscriptProps, "focus" | "viewOf"> & { isCurrent: boolean };

function Exchange({
  position,
  turn,
  row,
  evidence,
  citedBy,
  isCurrent,
  focus,
  viewOf,
}: ExchangeProps): JSX.Element {
  const { data, words, say } = usePage();
  const rules = data.rules.filter((rule) => !rule.onConversation);
  return (
    <section class={isCurrent ? "exchange current" : "exchange"} aria-label={say.turn(position)}>
      <div class="conversation" data-row={row?.index}>
        <h3>{say.turn(position)}</h3>
        {row?.superseded && <p class="meta">{words.conversation.regenerated}</p>}
        <Turn turn={turn} evidence={evidence} />
        {row && !row.goesOn && <ClosingQuery turn={turn} evidence={evidence} />}
      </div>
      <div class="verdict">
        {row ? (
          <Findings
            row={row}
            focus={isCurrent ? focus : undefined}
            rules={rules}
            title={
              <>
                <OutcomeBadge verdict={row.verdict} />
                <Link to={viewOf(row)} class="line">
                  {words.rowNamed(row.verdict.rowId)}
                </Link>
              </>
            }
          />
        ) : (
          <p class="muted">{words.conversation.noVerdict}</p>
        )}
        {row &&
          data.rules.some(({ id, onConversation }) => onConversation && row.verdict.rules[id] === "FAIL") && (
            <p class="cited-by muted">{words.conversation.countedHere}</p>
          )}
        {citedBy.map(({ id, title }) => (
          <p key={id} class="cited-by">
            <Icon tone="fail" /> {words.conversation.citedBy(title ?? id)}
          </p>
        ))}
      </div>
    </section>
  );
}
