import type { JSX } from "preact";
import { ruleOf } from "../../../../report/page/filter.ts";
import type { ShownRow, ShownRule } from "../../../../report/page-data.ts";
import { asDraft, ask, asShown } from "../state/api.ts";
import { replace, textOf } from "../state/files.ts";
import { attempt, say, state, tell, update } from "../state/store.ts";
import { hasMistake } from "../state/watching.ts";
import { FalseAlarm } from "../teach/pointing.tsx";

/** One click keeps the row as an example of the rule in view, as that rule finds it now. The arrow offers the rest. */
export function RowActions({ row }: { row: ShownRow }): JSX.Element {
  const [first] = rulesFor(row);
  const status = first && row.verdict.rules[first.id];
  const isPlain = status === "FAIL" || (status === "PASS" && first?.id === ruleOf(state.view));
  const expects = status === "FAIL" ? "fails" : "passes";
  const choose = (): void => update({ dialog: { kind: "example", row } });
  const disabled = !first || hasMistake();
  return (
    <>
      <button type="button" onClick={() => update({ dialog: { kind: "explain", row } })}>
        {say.explain}
      </button>
      {first && isPlain && status === "PASS" && isByJudge(row, first.id) && (
        <JudgeIsWrong row={row} rule={first.id} />
      )}
      <span class="split">
        <button
          type="button"
          disabled={disabled}
          title={first && isPlain ? say.keepAs(first.id, expects) : undefined}
          onClick={first && isPlain ? () => keepExample(row, first.id, expects) : choose}
        >
          {say.keepExample}
        </button>
        <button
          type="button"
          class="arrow"
          disabled={disabled}
          aria-label={say.otherExample}
          onClick={choose}
        />
      </span>
    </>
  );
}

/** A failure that the judge gave is put right by a worked case, and one that a check gave by teaching the check. */
export function WrongFailure({ row, rule }: { row: ShownRow; rule: string }): JSX.Element {
  return isByJudge(row, rule) ? <JudgeIsWrong row={row} rule={rule} /> : <FalseAlarm row={row} rule={rule} />;
}

function JudgeIsWrong({ row, rule }: { row: ShownRow; rule: string }): JSX.Element {
  const hasFailed = row.verdict.rules[rule] === "FAIL";
  return (
    <button
      type="button"
      class={hasFailed ? "false-alarm" : undefined}
      disabled={hasMistake()}
      title={say.judgeIsWrongHint(rule)}
      onClick={() => keepExample(row, rule, hasFailed ? "passes" : "fails", true)}
    >
      {say.judgeIsWrong}
    </button>
  );
}

function isByJudge({ verdict }: ShownRow, id: string): boolean {
  return verdict.findings.some(({ rule, by }) => rule === id && by === "judge");
}

/** The owner's own rules: the one in view, then those that the row breaks, then the others. */
export function rulesFor({ verdict }: ShownRow): ShownRule[] {
  const own = (state.watched?.files ?? []).flatMap(({ readOnly, rules }) => (readOnly ? [] : rules));
  const rankOf = ({ id }: ShownRule): number =>
    id === ruleOf(state.view) ? 0 : verdict.rules[id] === "FAIL" ? 1 : 2;
  return (state.shown?.data.rules ?? [])
    .filter((rule) => own.some(({ id }) => id === rule.id))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

export function keepExample(
  { index }: ShownRow,
  rule: string,
  expects: "fails" | "passes",
  asCase = false,
): Promise<void> {
  const { drafts } = state;
  update({ dialog: undefined });
  return attempt(async () => {
    const { file, at, text, using, isThere } = await ask("example", {
      ...asShown(),
      ...asDraft(),
      row: index,
      rule,
      expects,
      asCase,
    });
    if (textOf(file) !== textOf(file, drafts)) throw new Error(say.typedMeanwhile);
    if (isThere && !using) return tell(say.alreadyExample(rule));
    if (!isThere) replace(file, { start: at, end: at }, text);
    if (using) replace(file, { start: using.at, end: using.at }, using.text);
    const start = at + (using?.text.length ?? 0);
    update({ file, reveal: { start: start + 1, end: start + text.length, focus: false } });
    tell(asCase ? say.caseKept(rule) : say.exampleKept(rule));
  });
}
