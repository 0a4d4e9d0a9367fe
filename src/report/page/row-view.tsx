import type { ComponentChildren, JSX } from "preact";
import { within } from "../../analysis/evidence.ts";
import type { Evidence } from "../../model/verdict.ts";
import { writtenTime } from "../../text/time-zone.ts";
import { evidenceIn, evidenceToMark } from "../marks.ts";
import type { PageData, ShownRow } from "../page-data.ts";
import { usePage } from "./context.tsx";
import { Marked } from "./parts.tsx";
import { Findings } from "./row/findings.tsx";
import { OutcomeBadge } from "./row/outcome.tsx";
import { ScoreSum } from "./row/score.tsx";
import { ClosingQuery, Turn, Value } from "./row/turn.tsx";
import { turnOf } from "./view.ts";

/** An earlier turn is cut shorter than a row's own. */
const QUERY_COMPARED = 200;

interface RowViewProps {
  row: ShownRow;
  /** A rule to show first, whatever its status. */
  focus?: string;
  /** The host's own buttons, set beside the heading. */
  children?: ComponentChildren;
}

/** One row: the conversation as its user saw it, what each rule found, and the sum of its score. */
export function RowView({ row, focus, children }: RowViewProps): JSX.Element {
  const { data, words, say } = usePage();
  const { verdict } = row;
  const turn = turnOf(data, row);
  const evidence = evidenceToMark(verdict, turn);
  const intent = data.report.intents.find(({ id }) => id === verdict.intent)?.title ?? verdict.intent;
  const facts = [
    intent !== null && words.pair(words.label.intent, intent),
    verdict.intentSource === "open" && say.intentOpen,
    verdict.sessionId !== null && `${words.label.conversation} ${verdict.sessionId}`,
    verdict.sessionId !== null && say.turn(row.position),
    row.time !== null && writtenTime(row.time, data.report.read.timezone),
  ];
  return (
    <article class="row-view">
      <header>
        <div>
          <h2>
            <span class="line">{words.rowNamed(verdict.rowId)}</span> <OutcomeBadge verdict={verdict} />
          </h2>
          <p class="meta dotted">{facts.map((fact) => fact && <span key={fact}>{fact}</span>)}</p>
        </div>
        {children}
      </header>
      {/* Keyed, so that what was unfolded in one row is not so in the next. */}
      <div class="conversation" data-row={row.index} key={`conversation ${row.index}`}>
        {row.earlier.length > 0 && <Earlier row={row} evidence={evidence} />}
        <Turn turn={turn} evidence={evidence} />
        {!row.goesOn && <ClosingQuery turn={turn} evidence={evidence} />}
        <Context row={row} evidence={evidence} />
      </div>
      <div class="verdict" key={`verdict ${row.index}`}>
        <Findings row={row} focus={focus} />
        <ScoreSum verdict={verdict} />
      </div>
    </article>
  );
}

function Earlier({ row, evidence }: { row: ShownRow; evidence: Evidence[] }): JSX.Element {
  const { data, say } = usePage();
  const previous = data.turns[row.earlier.at(-1) ?? -1];
  const cited = evidence.some((each) => within(each.in, "earlier"));
  const earlier = earlierTurns(data, row);
  const leftOut = row.position - 1 - earlier.length;
  return (
    <details class="earlier" open={cited}>
      <summary>
        {say.earlierTurns(row.position - 1)}
        {previous && (
          <span class="preview">
            <b>{say.user}</b> <span class="line">{previous.query}</span>
            <b>{say.assistant}</b> <span class="line">{previous.answer || say.noAnswer}</span>
          </span>
        )}
      </summary>
      {leftOut > 0 && <p class="meta">{say.turnsLeftOut(leftOut)}</p>}
      {earlier.map((place, at) => {
        const prefix = `earlier[${at - earlier.length}].`;
        const own = evidence.filter((each) => each.in.startsWith(prefix));
        const turn = data.turns[place];
        if (!turn) return null;
        return (
          <details key={at} open={!cited || own.length > 0}>
            <summary>
              <span>{say.turn(leftOut + at + 1)}</span> <span class="line">{turn.query}</span>
            </summary>
            <Turn turn={turn} evidence={own.map((each) => ({ ...each, in: each.in.slice(prefix.length) }))} />
          </details>
        );
      })}
    </details>
  );
}

/** A row carries only its last few earlier turns. Those before them are found through the page's other rows. */
function earlierTurns({ rows, turns }: PageData, row: ShownRow): number[] {
  const { sessionId } = row.verdict;
  const others = sessionId === null ? [] : rows.filter(({ verdict }) => verdict.sessionId === sessionId);
  let places = row.earlier;
  while (places.length < row.position - 1) {
    const oldest = row.position - places.length;
    const known = places;
    // A regenerated turn shares its position with another, so the query has to agree too.
    const link = others.find(({ position, turn, earlier }) => {
      const query = turns[known[position - oldest] ?? -1]?.query.slice(0, QUERY_COMPARED);
      return position - earlier.length < oldest && turns[turn]?.query.slice(0, QUERY_COMPARED) === query;
    });
    if (!link) break;
    places = [...link.earlier.slice(0, oldest - link.position + link.earlier.length), ...places];
  }
  return places;
}

/** What the log holds beside the conversation. */
function Context({ row, evidence }: { row: ShownRow; evidence: Evidence[] }): JSX.Element | null {
  const { words, say } = usePage();
  const fields = [
    ...(row.reference ? [{ name: say.reference, text: row.reference, part: "reference" }] : []),
    ...row.columns.map(([name, text]) => ({ name, text, part: `column "${name}"` })),
  ].filter(({ text }) => text !== "");
  if (fields.length === 0 && !row.expectedCalls) return null;
  return (
    <dl class="fields context">
      {row.expectedCalls && (
        <div>
          <dt>{say.expectedCalls}</dt>
          <dd>
            {row.expectedCalls.length > 0 ? (
              <Value value={row.expectedCalls} path="expected" evidence={[]} />
            ) : (
              words.label.noCall
            )}
          </dd>
        </div>
      )}
      {fields.map(({ name, text, part }) => (
        <div key={part}>
          <dt>{name}</dt>
          <dd class="text">
            <Marked text={text} evidence={evidenceIn(evidence, part)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
