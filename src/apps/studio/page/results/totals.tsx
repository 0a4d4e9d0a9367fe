import type { JSX } from "preact";
import { isOpen } from "../../../../analysis/what-if.ts";
import { whole } from "../../../../messages/phrasing.ts";
import { FINAL_CAUSES } from "../../../../model/answers.ts";
import { cleanSentence, cleanToShow } from "../../../../report/clean-conversations.ts";
import { percent } from "../../../../report/numbers.ts";
import { usePage } from "../../../../report/page/context.tsx";
import { filterRows } from "../../../../report/page/filter.ts";
import { Icon, Link, OUTCOMES, TONES } from "../../../../report/page/parts.tsx";
import { rowsOf } from "../../../../report/page/view.ts";
import type { ShownRow } from "../../../../report/page-data.ts";
import { misreadingsOf, warningsOf } from "../../../../report/sentences.ts";
import { useAnswer } from "../parts.tsx";
import { ask } from "../state/api.ts";
import { chooseColumns } from "../state/log.ts";
import { say, state, update } from "../state/store.ts";

/** The outcomes of the sample in one line, and the button that runs the judge. */
export function Totals({ isOld }: { isOld: boolean }): JSX.Element {
  const { data, words } = usePage();
  const { outcomes, rows, read, sample } = data.report;
  const clean = cleanToShow(data.report);
  const warnings = warningsOf(data.report, words);
  return (
    <div class="totals">
      <SheetQuestion />
      {data.report.starter && <p class="caution">{words.starterInShort}</p>}
      {misreadingsOf(data.report, words).map((misreading) => (
        <p key={misreading} class="misreading caution" role="alert">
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
      {clean && (
        <Link
          class="total"
          to={{ ...rowsOf({ outcome: "FAIL" }), transcript: "yes" }}
          title={cleanSentence(data.report, words)}
        >
          {words.conversation.clean} <b>{percent(clean.rate)}</b>
        </Link>
      )}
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
  if (judging || tab !== "rows") return null;
  const rows = filterRows(data, view)
    .filter(lacksAnswer)
    .map(({ index }) => index);
  if (rows.length === 0) return null;
  return (
    <button type="button" onClick={() => update({ dialog: { kind: "judge", rows } })}>
      {say.judgeRows(rows.length)}
    </button>
  );
}

/** A row on which the judge was unsure has its answer, and is for a person to decide. */
function lacksAnswer({ verdict, waits }: ShownRow): boolean {
  const isFinal = (cause: string | undefined): boolean => FINAL_CAUSES.some((each) => each === cause);
  return (
    (waits && !isFinal(verdict.intentCause)) ||
    verdict.findings.some(({ status, cause }) => isOpen(status) && !isFinal(cause))
  );
}

/** A workbook's sheet is not left to chance: until one is chosen, the page asks. */
function SheetQuestion(): JSX.Element | null {
  const { sample, sheet } = state.watched?.log ?? {};
  const { answer: sheets = [] } = useAnswer(async () => (sheet ? [] : ask("sheets", {})), [sample, sheet]);
  if (sheet || sheets.length < 2) return null;
  return (
    <p class="caution chips">
      {say.whichSheet}
      {sheets.map((name) => (
        <button
          key={name}
          type="button"
          onClick={() => chooseColumns({ columns: {}, sheet: name, remember: false })}
        >
          {name}
        </button>
      ))}
    </p>
  );
}
