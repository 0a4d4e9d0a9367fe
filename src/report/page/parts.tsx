// The small pieces that the overview and the rows share.

import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { readable } from "../../analysis/evidence.ts";
import { whole } from "../../messages/phrasing.ts";
import { showPath } from "../../messages/report/paths.ts";
import type { Gist } from "../../model/figures/clusters.ts";
import type { Severity } from "../../model/ruleset.ts";
import type { Evidence, Outcome, Status } from "../../model/verdict.ts";
import { type Mark, stretches } from "../marks.ts";
import { usePage } from "./context.tsx";
import { splitAtHits } from "./search.ts";
import { type Filter, linkTo, rowsOf, type View } from "./view.ts";

interface LinkProps {
  to: View;
  children?: ComponentChildren;
  class?: string;
  title?: string;
  current?: boolean;
  tabIndex?: number;
}

export function Link({ to, current, children, ...rest }: LinkProps): JSX.Element {
  const { onView, language } = usePage();
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onView(to);
  }
  return (
    <a href={linkTo({ ...to, language })} onClick={follow} aria-current={current || undefined} {...rest}>
      {children}
    </a>
  );
}

/** A number of rows, which leads to them. */
export function Count({ of, filter }: { of: number; filter: Filter }): JSX.Element {
  return of === 0 ? <span class="zero">0</span> : <Link to={rowsOf(filter)}>{whole(of)}</Link>;
}

/** Each state has a shape as well as a colour. */
export type Tone = "pass" | "fail" | "open" | "redline" | "idle";

export const TONES: Record<Outcome | Status, Tone> = {
  PASS: "pass",
  FAIL: "fail",
  UNDECIDED: "open",
  NEEDS_REVIEW: "open",
  NOT_RUN: "open",
  NOT_APPLICABLE: "idle",
};

const STROKES: Record<Tone, string> = {
  pass: "M4.8 8.3l2.2 2.2 4.2-4.7",
  fail: "M5.4 5.4l5.2 5.2m0-5.2l-5.2 5.2",
  open: "M6.1 6.2a1.9 1.9 0 1 1 2.8 1.7c-.6.3-.9.6-.9 1.2m0 2.3v.1",
  redline: "M8 4.4v4.4m0 2.7v.1",
  idle: "M5 8h6",
};

export function Icon({ tone }: { tone: Tone }): JSX.Element {
  return (
    <svg class={`icon ${tone}`} viewBox="0 0 16 16" aria-hidden="true">
      {tone === "redline" ? (
        <polygon points="4.7,0 11.3,0 16,4.7 16,11.3 11.3,16 4.7,16 0,11.3 0,4.7" />
      ) : (
        <circle cx="8" cy="8" r="8" />
      )}
      <path d={STROKES[tone]} />
    </svg>
  );
}

export function Badge({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <span class={`badge ${tone}`}>
      <Icon tone={tone} />
      {children}
    </span>
  );
}

export function SeverityTag({ severity }: { severity: Severity }): JSX.Element {
  return <span class={`severity ${severity}`}>{usePage().words.severity[severity]}</span>;
}

/** The words of the search box, which are marked wherever logged text is shown. */
export const SearchTerms = createContext<string[]>([]);

export function Hits({ text }: { text: string }): JSX.Element {
  const pieces = splitAtHits(text, useContext(SearchTerms));
  return (
    <>
      {pieces.map((piece, at) =>
        at % 2 === 1 ? (
          <mark key={at} class="hit">
            {piece}
          </mark>
        ) : (
          piece
        ),
      )}
    </>
  );
}

export function Marked({ text, evidence }: { text: string; evidence: Mark[] }): JSX.Element {
  const pieces = stretches(text, evidence).map((piece, at) => <Hits key={at} text={piece} />);
  return <>{pieces.map((piece, at) => (at % 2 === 1 ? <mark key={at}>{piece}</mark> : piece))}</>;
}

/** `also` is further evidence, whose matches are marked too if they lie in the quote. */
export function Quote({ of, also = [] }: { of: Omit<Evidence, "trigger">; also?: Evidence[] }): JSX.Element {
  const { field, text } = readable(of);
  const matches = [of, ...also]
    .filter((each) => each.match && each.in === of.in && each.quote === of.quote)
    .map(({ quote, match, startInQuote }) => ({ quote, match, startInQuote }));
  return (
    <span class="quote" title={showPath(of.in, usePage().language)}>
      {field && <span class="muted">{field}: </span>}
      <Marked text={text} evidence={matches} />
    </span>
  );
}

/** One row's fault in brief. */
export function Case({
  rowId,
  query,
  reason,
  evidence,
  also,
}: Gist & { rowId: string; query: string; also?: Evidence[] }): JSX.Element {
  const { words } = usePage();
  return (
    <span class="case">
      <span class="meta line">
        {words.rowNamed(rowId)}
        {evidence?.in !== "query" && ` · ${query.slice(0, 200)}`}
      </span>
      {evidence ? <Quote of={evidence} also={also} /> : <span class="quote">{reason}</span>}
    </span>
  );
}

export function StackedBar({ parts }: { parts: [Tone, number][] }): JSX.Element {
  return (
    <span class="stack" aria-hidden="true">
      {parts.map(
        ([tone, count]) =>
          count > 0 && <span key={tone} class={`fill ${tone}`} style={{ flexGrow: count }} />,
      )}
    </span>
  );
}

export const OUTCOMES = ["PASS", "UNDECIDED", "FAIL"] as const;

export function OutcomeBar({ outcomes }: { outcomes: Record<Outcome, number> }): JSX.Element {
  return <StackedBar parts={OUTCOMES.map((outcome) => [TONES[outcome], outcomes[outcome]])} />;
}
