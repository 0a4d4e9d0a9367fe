import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ShownRow } from "../page-data.ts";
import { usePage } from "./context.tsx";
import { filterRows, ruleInView } from "./filter.ts";
import { Filters } from "./filters.tsx";
import { Link, SearchTerms } from "./parts.tsx";
import { rowKey, rowWithKey } from "./row-key.ts";
import { RowList } from "./row-list.tsx";
import { RowView } from "./row-view.tsx";
import { termsOf } from "./search.ts";
import { TranscriptView } from "./transcript-view.tsx";
import { linkTo, rowsOf, type View } from "./view.ts";

interface RowsViewProps {
  view: View;
  /** The host's own buttons for the open row. */
  actions?(row: ShownRow): ComponentChildren;
}

/** The keys that press the first and the second button of the first finding: Agree and Disagree. */
const OPINION_KEYS = ["a", "d"];

/** The rows that a filter leaves, and one of them open beside the list. */
export function RowsView({ view, actions }: RowsViewProps): JSX.Element {
  const { data, words, say, onView } = usePage();
  const { show: _show, row: asked, transcript, ...filter } = view;
  const list = linkTo(filter);
  const rows = useMemo(() => filterRows(data, filter), [data, list]);
  const isFiltered = list !== linkTo({});
  const first = (!isFiltered && rows.find(({ verdict }) => verdict.outcome === "FAIL")) || rows[0];
  const open = asked === undefined ? first : rowWithKey(data, asked);
  const place = open ? rows.indexOf(open) : -1;
  const terms = useMemo(() => termsOf(filter.search), [filter.search]);
  const visit = useRef<{ list: string; key: string }>(undefined);
  if (asked !== undefined) visit.current = { list, key: asked };
  const visited = visit.current?.list === list ? rowWithKey(data, visit.current.key) : undefined;
  const capped = data.rows.length < data.report.rows;
  const alone = (row: ShownRow): View => ({ ...rowsOf(filter), row: rowKey(data, row) });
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
      const typing = (event.target as Element).closest("input, select, textarea, dialog, [contenteditable]");
      if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "j" || event.key === "k") step(event.key === "j" ? 1 : -1);
      else if (event.key === "/") root.current?.querySelector("input")?.focus();
      else if (OPINION_KEYS.includes(event.key) && !event.repeat)
        root.current
          ?.querySelectorAll<HTMLElement>(".opinion button")
          [OPINION_KEYS.indexOf(event.key)]?.click();
      else return;
      event.preventDefault();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  useLayoutEffect(() => {
    root.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    const detail = root.current?.querySelector<HTMLElement>(".detail");
    const entry = root.current?.querySelector<HTMLElement>('.list [tabindex="0"]');
    if (asked !== undefined) {
      if (isFocusLost() || !document.activeElement?.closest(".detail, [contenteditable]"))
        detail?.focus({ preventScroll: true });
    } else if (isFocusLost() && (visited || isFiltered)) {
      entry?.focus({ preventScroll: true });
      if (visited) entry?.scrollIntoView({ block: "center" });
    }
    unfoldHits(detail);
    detail?.scrollTo(0, 0);
  }, [asked, list, isWhole]);

  return (
    <div class={asked === undefined ? "rows-view" : "rows-view opened"} ref={root}>
      <Filters filter={filter} />
      <SearchTerms.Provider value={terms}>
        <RowList rows={rows} filter={filter} open={open} visited={visited ?? open} viewOf={viewOf} />
        <div class="detail panel flush" tabIndex={-1}>
          <Link class="back" to={rowsOf(filter)}>
            ← {say.back}
          </Link>
          {open ? (
            <Detail row={open} focus={ruleInView(data, filter, open)} viewOf={alone}>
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
                <button type="button" data-repeats disabled={place <= 0} onClick={() => step(-1)}>
                  {say.previous} <kbd>k</kbd>
                </button>
                <button
                  type="button"
                  data-repeats
                  disabled={place + 1 >= rows.length}
                  onClick={() => step(1)}
                >
                  {say.next} <kbd>j</kbd>
                </button>
              </div>
            </Detail>
          ) : (
            <p class="empty">
              {asked !== undefined ? say.notHere : capped ? say.noMatchCapped : say.noMatch}
            </p>
          )}
        </div>
      </SearchTerms.Provider>
    </div>
  );
}

/** The element that had the focus is gone, hidden or switched off. */
function isFocusLost(): boolean {
  const { activeElement: active, body } = document;
  return !active || active === body || !active.checkVisibility() || active.matches(":disabled");
}

function unfoldHits(detail: Element | null | undefined): void {
  for (const details of detail?.querySelectorAll<HTMLDetailsElement>("details.aside:has(.hit)") ?? [])
    details.open = true;
}
