import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FLIPS, type FlipKind, isOpen, type RuleFlip } from "../../../../analysis/diff/flip.ts";
import { type VersionWords, wordsIn } from "../../../../messages/report/versions.ts";
import { Badge, TONES } from "../../../../report/page/parts.tsx";
import { rowKey } from "../../../../report/page/row-key.ts";
import { turnOf } from "../../../../report/page/view.ts";
import type { FlippedRow } from "../../changes.ts";
import { Empty, Problem, TextChanges, useAnswer } from "../parts.tsx";
import { ask, asShown } from "../state/api.ts";
import { textOf } from "../state/files.ts";
import { say, showRows, state } from "../state/store.ts";
import { comparedCommit } from "../state/watching.ts";
import { compareWith, Versions, whenOf } from "./history.tsx";

const AT_ONCE = 10;

/** What the draft changes since a version: in the rules, in the rows' verdicts, and in the text. */
export function ChangesTab(): JSX.Element {
  const { shown, history, watched, language } = state;
  const commit = comparedCommit();
  const own = (watched?.files ?? []).filter(({ isStandard }) => !isStandard);
  const { answer: earlier, error } = useAnswer(
    async () => new Map(await ask("texts", { commit, language })),
    [commit, history, language],
  );
  const { answer: changes } = useAnswer(
    async () => shown && ask("changes", { ...asShown(), against: commit }),
    [commit, shown?.id],
  );
  const texts = [...new Set([...own.map(({ name }) => name), ...(earlier?.keys() ?? [])])]
    .map((name) => ({ name, before: earlier?.get(name) ?? "", after: textOf(name) }))
    .filter(({ before, after }) => earlier && before !== after);
  const { rules = [], rows = [], undecided = 0 } = changes ?? {};
  const words = wordsIn(language);
  return (
    <div class="stacked">
      <label class="compared">
        {say.comparedWith}
        <select
          value={commit ?? ""}
          disabled={!commit}
          onChange={(event) => compareWith(event.currentTarget.value)}
        >
          {!commit && <option value="">{own[0]?.saved === null ? say.starterRules : say.savedFiles}</option>}
          {history?.versions.map((version) => (
            <option
              key={version.commit}
              value={version.commit}
            >{`${version.message} · ${whenOf(version)}`}</option>
          ))}
        </select>
      </label>
      <Problem error={error} />
      {earlier && texts.length === 0 && (
        <Empty title={say.noChanges}>
          <p>{say.noChangesHint}</p>
        </Empty>
      )}
      {shown && changes !== undefined && texts.length > 0 && (
        <section class="panel flush">
          <h2>{changes ? words.own.changedRows(rows.length, shown.data.rows.length) : say.cannotCompare}</h2>
          <ul class="entries">
            {rules.map(({ subject, text, behaviour }, at) => (
              <li key={at} class={behaviour ? undefined : "muted"}>
                <p>{words.pair(subject, text)}</p>
              </li>
            ))}
            {undecided > 0 && <li class="muted">{say.effectUnknown(undecided)}</li>}
          </ul>
        </section>
      )}
      {FLIPS.map((kind) => (
        <Flipped key={kind} kind={kind} rows={rows.filter((row) => row.kind === kind)} words={words} />
      ))}
      {texts.map((text) => (
        <TextChanges key={text.name} {...text} />
      ))}
      <Versions />
    </div>
  );
}

function Flipped({
  kind,
  rows,
  words,
}: {
  kind: FlipKind;
  rows: FlippedRow[];
  words: VersionWords;
}): JSX.Element | null {
  const [length, setLength] = useState(AT_ONCE);
  const data = state.shown?.data;
  if (!data || rows.length === 0) return null;
  return (
    <section class="panel flush">
      <h2>{words.pair(words.own.flips[kind], words.rowCount(rows.length))}</h2>
      {rows.slice(0, length).map(({ index, before, rules }) => {
        const row = data.rows[index];
        if (!row) return null;
        const { rowId, outcome, score } = row.verdict;
        const facts = [
          words.rowNamed(rowId),
          before.score !== score && words.own.scoreMove(before.score, score),
          ...rules.map((flip) => flipText(flip, words)),
        ];
        const open = (): void => showRows({ flipped: "yes", row: rowKey(data, row) });
        return (
          <button key={index} type="button" class="flip" onClick={open}>
            <span class="line">{turnOf(data, row).query.slice(0, 200)}</span>
            <span class="move">
              <Badge tone={TONES[before.outcome]}>{words.outcome[before.outcome]}</Badge> →
              <Badge tone={TONES[outcome]}>{words.outcome[outcome]}</Badge>
            </span>
            <span class="meta line">{facts.filter(Boolean).join(" · ")}</span>
          </button>
        );
      })}
      {rows.length > length && (
        <button type="button" class="more" onClick={() => setLength(length + 10 * AT_ONCE)}>
          {say.more}
        </button>
      )}
    </section>
  );
}

function flipText({ rule, before, after }: RuleFlip, { own }: VersionWords): string {
  if (after === "FAIL") return own.nowFails(rule);
  if (before === "FAIL") return own.noLongerFails(rule);
  return isOpen(after) ? own.nowOpen(rule) : own.noLongerOpen(rule);
}
