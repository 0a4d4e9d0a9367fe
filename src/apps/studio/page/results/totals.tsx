import type { JSX } from "preact";
import { isOpen } from "../../../../analysis/what-if.ts";
import { whole } from "../../../../messages/phrasing.ts";
import { usePage } from "../../../../report/page/context.tsx";
import { filterRows } from "../../../../report/page/filter.ts";
import { Icon, Link, OUTCOMES, TONES } from "../../../../report/page/parts.tsx";
import { rowsOf } from "../../../../report/page/view.ts";
import { misreadingsOf, warningsOf } from "../../../../report/sentences.ts";
import { say, state, update } from "../state/store.ts";

/** The outcomes of the sample in one line, and the button that runs the judge. */
export function Totals({ isOld }: { isOld: boolean }): JSX.Element {
  const { data, words } = usePage();
  const { outcomes, rows, read, sample } = data.report;
  const warnings = warningsOf(data.report, words);
  return (
    <div class="totals">
      {misreadingsOf(data.report, words).map((misreading) => (
        <p key={misreading} class="misreading" role="alert">
          {misreading}
        </p>
      ))}
      <span class="muted">
        {sample === null ? words.rowCount(rows) : say.sampleOf(rows, read.logs[0]?.rows ?? rows)}
      </span>
      {OUTCOMES.map((outcome) => (
        <Link key={outcome} class="total" to={rowsOf({ outcome })}>
          <Icon tone={TONES[outcome]} />
          <b>{whole(outcomes[outcome])}</b> {words.outcome[outcome]}
        </Link>
      ))}
      {warnings.length > 0 && (
        <Link to={{ show: "summary" }} title={warnings.join("\n")}>
          {say.warnings(warnings.length)}
        </Link>
      )}
      <span class="end">{isOld ? <span class="old-mark">{say.oldResult}</span> : <JudgeButton />}</span>
    </div>
  );
}

function JudgeButton(): JSX.Element | null {
  const { data } = usePage();
  const { judging, tab, view } = state;
  if (judging) {
    return (
      <>
        <progress value={judging.rows} max={judging.of} aria-label={say.judging} />
        <span class="muted">{`${whole(judging.rows)} / ${whole(judging.of)}`}</span>
        <button type="button" onClick={judging.stop}>
          {say.stop}
        </button>
      </>
    );
  }
  if (tab !== "rows") return null;
  const open = data.rows.filter(
    ({ verdict, waits }) => waits || verdict.findings.some(({ status }) => isOpen(status)),
  );
  const rows = filterRows({ ...data, rows: open }, view).map(({ index }) => index);
  if (rows.length === 0) return null;
  return (
    <button type="button" onClick={() => update({ dialog: { kind: "judge", rows } })}>
      {say.judgeRows(rows.length)}
    </button>
  );
}
