import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { gistOf, matchStart, readable } from "../../analysis/evidence.ts";
import { reasonIn } from "../../messages/reason.ts";
import { SEVERITIES } from "../../model/ruleset.ts";
import type { Finding } from "../../model/verdict.ts";
import type { ShownRow } from "../page-data.ts";
import type { Page } from "./context.tsx";
import { usePage } from "./context.tsx";
import { filterRows, ruleOf } from "./filter.ts";
import { Filters } from "./filters.tsx";
import { Link } from "./parts.tsx";
import { OutcomeBadge } from "./row/outcome.tsx";
import { rowWithKey } from "./row-key.ts";
import { RowView } from "./row-view.tsx";
import { TranscriptView } from "./transcript-view.tsx";
import { linkTo, rowsOf, turnOf, type View } from "./view.ts";

interface RowsViewProps {
  view: View;
  /** The host's own buttons for the open row. */
  actions?(row: ShownRow): ComponentChildren;
}

const AT_ONCE = 100;
const LEAD_IN = 10;

/** The rows that a filter leaves, and one of them open beside the list. */
export function RowsView({ view, actions }: RowsViewProps): JSX.Element {
  const { data, words, say, onView } = usePage();
  const { show: _show, row: asked, transcript, ...filter } = view;
  const list = linkTo(filter);
  const rows = useMemo(() => filterRows(data, filter), [data, list]);
  const open = asked === undefined ? rows[0] : rowWithKey(data, asked);
  const place = open ? rows.indexOf(open) : -1;
  const [extended, extend] = useState({ list, length: AT_ONCE });
  const length = Math.max(extended.list === list ? extended.length : AT_ONCE, place + 1);
  const capped = data.rows.length < data.report.rows;
  const cluster = data.report.clusters.find(({ key }) => key === filter.cluster);
  const alone = (row: ShownRow): View => ({ ...rowsOf(filter), row: String(row.index) });
  const viewOf = (row: ShownRow): View => ({ ...alone(row), ...(transcript && { transcript }) });
  const hasOtherTurns = open !== undefined && (open.position > 1 || open.goesOn === true);
  const isWhole = hasOtherTurns && transcript !== undefined;
  const Detail = isWhole ? TranscriptView : RowView;
  const root = useRef<HTMLDivElement>(null);

  function step(by: number): void {
    const row = rows[place + by];
    if (row) onView(viewOf(row), "replace");
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const typing = (event.target as Element).closest("input, select, textarea, [contenteditable]");
      if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "j" || event.key === "k") step(event.key === "j" ? 1 : -1);
      else if (event.key === "/") root.current?.querySelector("input")?.focus();
      else return;
      event.preventDefault();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  useLayoutEffect(() => {
    root.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    // Else the Tab key would have to cross the whole list to reach the row that was just opened.
    const detail = root.current?.querySelector<HTMLElement>(".detail");
    if (asked !== undefined && !document.activeElement?.closest(".detail, [contenteditable]"))
      detail?.focus({ preventScroll: true });
    detail?.scrollTo(0, 0);
  }, [asked, list, isWhole]);

  return (
    <div class={asked === undefined ? "rows-view" : "rows-view opened"} ref={root}>
      <Filters filter={filter} />
      <div class="list panel flush">
        <p class="meta" role="status">
          <b>{say.matching(rows.length, capped)}</b>
          {capped && <span>{words.embedded(data.rows.length, data.report.rows)}</span>}
        </p>
        {cluster && (
          <p class="brief">
            {capped && (
              <span class="meta">
                {words.pair(words.label.cluster, words.rowsIn(cluster.count, cluster.conversations))}
              </span>
            )}
            {cluster.advice ? words.pair(words.label.advice, cluster.advice) : words.gain(cluster)}
          </p>
        )}
        <ol>
          {rows.slice(0, length).map((row) => (
            <li key={row.index}>
              <Link class="block" to={viewOf(row)} current={row === open}>
                <Entry row={row} focus={ruleOf(filter)} />
              </Link>
            </li>
          ))}
        </ol>
        {rows.length > length && (
          <button type="button" class="more" onClick={() => extend({ list, length: length + AT_ONCE })}>
            {say.more(Math.min(AT_ONCE, rows.length - length))}
          </button>
        )}
      </div>
      <div class="detail panel flush" tabIndex={-1}>
        <Link class="back" to={rowsOf(filter)}>
          ← {say.back}
        </Link>
        {open ? (
          <Detail row={open} focus={ruleOf(filter)} viewOf={alone}>
            <div class="steps" title={say.keys}>
              {hasOtherTurns && (
                <button
                  type="button"
                  onClick={() => onView(isWhole ? alone(open) : { ...alone(open), transcript: "yes" })}
                >
                  {isWhole ? words.conversation.showRow : words.conversation.showWhole}
                </button>
              )}
              {!isWhole && actions?.(open)}
              <button type="button" disabled={place <= 0} onClick={() => step(-1)}>
                {say.previous} <kbd>k</kbd>
              </button>
              <button type="button" disabled={place + 1 >= rows.length} onClick={() => step(1)}>
                {say.next} <kbd>j</kbd>
              </button>
            </div>
          </Detail>
        ) : (
          <p class="empty">{asked !== undefined ? say.notHere : capped ? say.noMatchCapped : say.noMatch}</p>
        )}
      </div>
    </div>
  );
}

function lineOn(finding: Finding, page: Page): string {
  const gist = gistOf(finding, page.language);
  const { evidence } = gist;
  if (!evidence || evidence.in === "query") return reasonIn(gist, page.language);
  const { field, text } = readable(evidence);
  // The line has room for a few words, and those should be the ones at fault.
  const start = matchStart(evidence);
  return `${field ? `${field}: ` : ""}${start > LEAD_IN ? `…${text.slice(start)}` : text}`;
}

function Entry({ row, focus }: { row: ShownRow; focus: string | undefined }): JSX.Element {
  const page = usePage();
  const { data, words, say } = page;
  const { verdict } = row;
  const turn = turnOf(data, row);
  const failed = data.rules
    .filter((rule) => verdict.rules[rule.id] === "FAIL")
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const finding = verdict.findings.find(({ rule }) => rule === focus);
  const gist =
    (finding && lineOn(finding, page)) ||
    (failed.length > 0 && words.pair(say.broke, failed.map((rule) => rule.title ?? rule.id).join(" · "))) ||
    turn.answer;
  return (
    <>
      <span class="top">
        <OutcomeBadge verdict={verdict} />
        <span class="meta line">{words.rowNamed(verdict.rowId)}</span>
        <span class="meta">
          {words.label.score} <b>{verdict.score}</b>
        </span>
      </span>
      <span class="line">{turn.query.slice(0, 200)}</span>
      <span class="meta line">{gist.slice(0, 200)}</span>
    </>
  );
}
