import type { JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import type { ShownRow } from "../../page-data.ts";
import { usePage } from "../context.tsx";
import { fingerprintOf } from "../view.ts";

/** Accepts one failure. Only the reason has to be typed. */
export function Waive({ row, rule }: { row: ShownRow; rule: string }): JSX.Element {
  const { data, words, onWaiver } = usePage();
  const { waiver } = words;
  const [next, setNext] = useState<string>();

  function save(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const typed = (name: string): string => String(form.get(name)).trim();
    const phrase = typed("phrase");
    const [rowId, rowFingerprint] = phrase ? ["", ""] : [row.verdict.rowId, fingerprintOf(data, row, rule)];
    setNext(
      onWaiver({ rule, rowId, phrase, reason: typed("reason"), until: typed("until"), rowFingerprint }),
    );
  }

  if (next) return <p role="status">{next}</p>;
  return (
    <details class="waive">
      <summary>{waiver.action}</summary>
      <form onSubmit={save}>
        <input
          name="reason"
          required
          pattern=".*\S.*"
          aria-label={waiver.reason}
          placeholder={waiver.reason}
        />
        <input name="phrase" aria-label={waiver.phrase} placeholder={waiver.phrase} />
        <label>
          {waiver.lastDay} <input name="until" type="date" />
        </label>
        <button type="submit" class="primary">
          {waiver.save}
        </button>
      </form>
    </details>
  );
}
