import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isUntouched, type RowGroup, type ShownRow } from "../../../authoring/explore/exploration.ts";
import type { ExploreWords } from "../../../messages/authoring/explore-words.ts";
import { whole } from "../../../messages/phrasing.ts";
import { share } from "../../numbers.ts";
import { Marked } from "../../page/parts.tsx";

/** Adds an offered intent or rule to the rule file. */
export type AddOffer = (text: string) => void;

interface Offer {
  heading: string;
  text: string;
  note?: string;
}

interface Props {
  group: RowGroup;
  /** A line under the name. */
  hint: string;
  offer: Offer | null;
  /** In the whole log. */
  rows: number;
  words: ExploreWords;
  onAdd: AddOffer | undefined;
}

const FIRST_ROWS = 5;

/** A topic or an observation, which opens to its rows and its offer. */
export function Group({ group, hint, offer, rows, words, onAdd }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const examples = group.examples.slice(0, showsAll ? undefined : FIRST_ROWS);
  return (
    <details class="row-group" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="block">
        <span>
          <b>{group.name}</b> {isUntouched(group) && <span class="badge open">{words.untouched}</span>}
          <span class="meta line">{hint}</span>
        </span>
        <span class="size">
          {whole(group.size)}
          <span class="meta">{share(group.size, rows)}</span>
        </span>
      </summary>
      {isOpen && (
        <div class="opened">
          {offer && <OfferBox offer={offer} words={words} onAdd={onAdd} />}
          <p class="meta dotted">
            <span>{words.shownRows(examples.length, group.size)}</span>
            {group.touched !== undefined && <span>{words.touched(group.touched)}</span>}
          </p>
          {examples.map((row) => (
            <Example key={row.rowId} row={row} words={words} />
          ))}
          {examples.length < group.examples.length && (
            <button type="button" onClick={() => setShowsAll(true)}>
              {words.moreRows}
            </button>
          )}
        </div>
      )}
    </details>
  );
}

function OfferBox({ offer, words, onAdd }: Pick<Props, "words" | "onAdd"> & { offer: Offer }): JSX.Element {
  const [isTaken, setTaken] = useState(false);
  async function take(): Promise<void> {
    if (onAdd) onAdd(offer.text);
    else await navigator.clipboard.writeText(`${offer.text}\n`);
    setTaken(true);
  }
  const [before, after] = onAdd ? [words.add, words.added] : [words.copy, words.copied];
  return (
    <div class="offer">
      <h3>{offer.heading}</h3>
      <button type="button" disabled={isTaken && onAdd !== undefined} onClick={take}>
        {isTaken ? after : before}
      </button>
      <pre>{offer.text}</pre>
      {offer.note && <p class="meta">{offer.note}</p>}
    </div>
  );
}

/** Evidence in the answer takes its place, since the words that were noticed may lie past the part that was kept. */
function Example({ row, words }: { row: ShownRow; words: ExploreWords }): JSX.Element {
  const { rowId, query, answer, evidence } = row;
  const marks = evidence?.match ? [evidence] : [];
  const isElsewhere = evidence !== undefined && !/^(?:query|answer)$/.test(evidence.in);
  const quotesAnswer = evidence?.in === "answer" && marks.length > 0;
  return (
    <dl class="example">
      <dt>{words.user}</dt>
      <dd>
        <Marked text={query} evidence={evidence?.in === "query" ? marks : []} /> <small>{rowId}</small>
      </dd>
      <dt>{words.agent}</dt>
      <dd class="answer">{quotesAnswer ? <Marked text={evidence.quote} evidence={marks} /> : answer}</dd>
      {isElsewhere && <dd class="quote">{evidence.quote}</dd>}
    </dl>
  );
}
