// The two ways into teaching from a row that the owner is reading.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ruleOf } from "../../../../report/page/filter.ts";
import type { ShownRow } from "../../../../report/page-data.ts";
import { say, state } from "../state/store.ts";
import { pointOut, subjects } from "./session.ts";

const LONGEST_QUOTE = 500;
const OFFER_WIDTH = 380;

export function FalseAlarm({ row, rule }: { row: ShownRow; rule: string }): JSX.Element {
  return (
    <button type="button" class="false-alarm" onClick={() => pointOut(rule, row.index, "PASS")}>
      {say.teach.falseAlarm}
    </button>
  );
}

interface Selected {
  row: number;
  quote: string;
  left: number;
  top: number;
}

/** Appears under any text that is selected in a conversation. */
export function SelectionOffer(): JSX.Element | null {
  const [selected, setSelected] = useState<Selected>();
  const [chosen, setChosen] = useState<string>();
  useEffect(() => {
    // Opening the list of rules may clear the selection, which must not take the offer away.
    const onChange = (): void =>
      void (document.activeElement?.closest(".selection-offer") || setSelected(selectedText()));
    document.addEventListener("selectionchange", onChange);
    document.addEventListener("scroll", onChange, true);
    return () => {
      document.removeEventListener("selectionchange", onChange);
      document.removeEventListener("scroll", onChange, true);
    };
  }, []);
  const all = subjects();
  const inView = state.tab === "teach" ? state.teaching?.rule : ruleOf(state.view);
  const subject = all.find(({ id }) => id === (chosen ?? inView)) ?? all[0];
  if (!selected || !subject) return null;
  const { row, quote, left, top } = selected;
  const send = (): void => {
    setSelected(undefined);
    setChosen(undefined);
    getSelection()?.removeAllRanges();
    pointOut(subject.id, row, subject.isIntent ? "PASS" : "FAIL", quote);
  };
  return (
    <div class="selection-offer" style={{ left: `${left}px`, top: `${top}px` }}>
      <button type="button" class="primary" onMouseDown={(event) => event.preventDefault()} onClick={send}>
        {say.teach.shouldBeCaught}
      </button>
      <select
        aria-label={say.teach.subject}
        value={subject.id}
        onChange={({ currentTarget }) => setChosen(currentTarget.value)}
      >
        {all.map(({ id }) => (
          <option key={id}>{id}</option>
        ))}
      </select>
    </div>
  );
}

function selectedText(): Selected | undefined {
  const selection = getSelection();
  const quote = selection?.toString().trim().slice(0, LONGEST_QUOTE);
  const element = selection?.anchorNode?.parentElement;
  const row = element?.closest<HTMLElement>(".conversation")?.dataset.row;
  if (!selection || !quote || row === undefined || element?.closest(".earlier")) return undefined;
  const { left, bottom } = selection.getRangeAt(0).getBoundingClientRect();
  return {
    row: Number(row),
    quote,
    left: Math.max(8, Math.min(left, innerWidth - OFFER_WIDTH)),
    top: Math.min(bottom + 6, innerHeight - 52),
  };
}
