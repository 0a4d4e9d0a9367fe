import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { gistOf, matchStart, readable } from "../../analysis/evidence.ts";
import { reasonIn } from "../../messages/reason.ts";
import { SEVERITIES } from "../../model/ruleset.ts";
import type { Finding } from "../../model/verdict.ts";
import type { ShownRow } from "../page-data.ts";
import { type Page, usePage } from "./context.tsx";
import { callsIn, ruleInView } from "./filter.ts";
import { Hits, Link, SearchTerms } from "./parts.tsx";
import { OutcomeBadge } from "./row/outcome.tsx";
import { lineWithHit } from "./search.ts";
import { type Filter, linkTo, turnOf, type View } from "./view.ts";

interface RowListProps {
  rows: ShownRow[];
  filter: Filter;
  open: ShownRow | undefined;
  /** The row that is open or was open last, which stays listed however far down it is. */
  visited: ShownRow | undefined;
  viewOf(row: ShownRow): View;
}

const AT_ONCE = 100;
const LEAD_IN = 10;

/** The list is one stop for the Tab key. The arrow keys move within it. */
export function RowList({ rows, filter, open, visited, viewOf }: RowListProps): JSX.Element {
  const { data, words, say, isPrinting } = usePage();
  const list = linkTo(filter);
  const [extended, extend] = useState({ list, length: AT_ONCE });
  const place = Math.max(0, visited ? rows.indexOf(visited) : 0);
  const length = isPrinting
    ? rows.length
    : Math.max(extended.list === list ? extended.length : AT_ONCE, place + 1);
  const capped = data.rows.length < data.report.rows;
  const cluster = data.report.clusters.find(({ key }) => key === filter.cluster);
  const countsCalls = (filter.tool ?? filter.errors) !== undefined && filter.missed === undefined;
  return (
    <div class="list panel flush">
      <p class="meta" role="status">
        <b>{say.matching(rows.length, capped)}</b>
        {countsCalls && (
          <span class="meta">{say.callsInRows(callsIn(data, rows, filter).length, rows.length)}</span>
        )}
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
      <ol onKeyDown={moveByArrow}>
        {rows.slice(0, length).map((row, at) => (
          <li key={row.index}>
            <Link class="block" to={viewOf(row)} current={row === open} tabIndex={at === place ? 0 : -1}>
              <Entry row={row} focus={ruleInView(data, filter, row)} />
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
  );
}

function moveByArrow(event: KeyboardEvent): void {
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  const item = (event.target as Element).closest("li");
  (event.key === "ArrowDown" ? item?.nextElementSibling : item?.previousElementSibling)
    ?.querySelector("a")
    ?.focus();
  event.preventDefault();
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
  const terms = useContext(SearchTerms);
  const gist =
    lineWithHit(data, row, terms) ||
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
      <span class="line">
        <Hits text={turn.query.slice(0, 200)} />
      </span>
      <span class="meta line">
        <Hits text={gist.slice(0, 200)} />
      </span>
    </>
  );
}
