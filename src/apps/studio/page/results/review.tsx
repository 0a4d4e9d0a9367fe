import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Finding, intentAwaitsReview, type Verdict } from "../../../../model/verdict.ts";
import { usePage } from "../../../../report/page/context.tsx";
import { Badge, Link, TONES } from "../../../../report/page/parts.tsx";
import { rowKey } from "../../../../report/page/row-key.ts";
import { RowView } from "../../../../report/page/row-view.tsx";
import { rowsOf } from "../../../../report/page/view.ts";
import type { PageData, ShownRow } from "../../../../report/page-data.ts";
import type { Label } from "../../../../store/labels/format.ts";
import { Empty } from "../parts.tsx";
import { ask, asShown } from "../state/api.ts";
import { attempt, say, state } from "../state/store.ts";
import { refresh } from "../state/watching.ts";
import { IntentChoices, labelIntent } from "./intent-review.tsx";
import { keepExample } from "./row-actions.tsx";

/** One rule on one row or, with no finding, the row's intent. */
interface Item {
  row: ShownRow;
  finding?: Finding;
}

function itemsWhere(
  { rows }: PageData,
  ofIntent: (verdict: Verdict) => boolean,
  ofFinding: (finding: Finding) => boolean,
): Item[] {
  return rows.flatMap((row) => [
    ...(ofIntent(row.verdict) ? [{ row }] : []),
    ...row.verdict.findings.filter(ofFinding).map((finding) => ({ row, finding })),
  ]);
}

export function reviewQueue(data: PageData): Item[] {
  return itemsWhere(data, intentAwaitsReview, ({ status }) => status === "NEEDS_REVIEW");
}

function decisionsIn(data: PageData): Item[] {
  return itemsWhere(
    data,
    ({ intentSource }) => intentSource === "label",
    ({ by }) => by === "label",
  );
}

/** Whether there is a decision to make, or one to take back. */
export function hasReviewWork(data: PageData): boolean {
  return reviewQueue(data).length + decisionsIn(data).length > 0;
}

async function setLabel({ row, finding }: Item, label: Label | null): Promise<void> {
  if (state.busy) return;
  if (!finding) return labelIntent(row, null);
  const request = { ...asShown(), row: row.index, rule: finding.rule, label };
  return attempt(() => ask("label", request).then(refresh), "saving");
}

/** Steps through what the judge left to a person. Each decision goes to the labels file at once. */
export function ReviewTab(): JSX.Element {
  const { data, say: reportSays } = usePage();
  const [skipped, setSkipped] = useState(0);
  const queue = reviewQueue(data);
  const place = skipped < queue.length ? skipped : 0;
  const item = queue[place];
  const rule = data.rules.find(({ id }) => id === item?.finding?.rule);
  const disabled = state.busy !== undefined;
  const area = useRef<HTMLDivElement>(null);
  // A decision may remove the button that had the focus.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) area.current?.focus({ preventScroll: true });
  }, [queue.length]);
  return (
    <div class="stacked" tabIndex={-1} ref={area}>
      {item ? (
        <div class="panel flush review">
          <header>
            <div>
              <p class="meta">{say.placeInQueue(place + 1, queue.length)}</p>
              <h2>{rule ? (rule.title ?? rule.id) : say.whichIntent}</h2>
              {rule ? (
                <pre class="text">{rule.clauses[state.language].join("\n")}</pre>
              ) : (
                <IntentChoices row={item.row} />
              )}
            </div>
            {rule && (
              <>
                <button type="button" aria-disabled={disabled} onClick={() => setLabel(item, "PASS")}>
                  <Badge tone="pass">{reportSays.kept}</Badge>
                </button>
                <button type="button" aria-disabled={disabled} onClick={() => setLabel(item, "FAIL")}>
                  <Badge tone="fail">{reportSays.wasBroken}</Badge>
                </button>
              </>
            )}
            <button
              type="button"
              class="quiet"
              disabled={queue.length < 2}
              onClick={() => setSkipped(place + 1)}
            >
              {say.skip}
            </button>
          </header>
          <RowView row={item.row} focus={rule?.id} />
        </div>
      ) : (
        <Empty title={say.nothingToReview}>
          <p>{say.nothingToReviewHint}</p>
        </Empty>
      )}
      <Labelled />
    </div>
  );
}

function Labelled(): JSX.Element | null {
  const { data, words } = usePage();
  const items = decisionsIn(data);
  if (items.length === 0) return null;
  return (
    <section class="panel flush">
      <h2>{say.labelled(items.length)}</h2>
      <ul class="entries">
        {items.map((item) => {
          const { row, finding } = item;
          return (
            <li key={`${row.index} ${finding?.rule}`}>
              {finding && <Badge tone={TONES[finding.status]}>{words.status[finding.status]}</Badge>}
              <Link
                class="line"
                to={{ ...rowsOf(finding ? { rule: finding.rule } : {}), row: rowKey(data, row) }}
              >
                {`${words.rowNamed(row.verdict.rowId)} · ${finding?.rule ?? say.intentIs(row.verdict.intent)}`}
              </Link>
              {finding && (
                <button
                  type="button"
                  class="quiet"
                  onClick={() =>
                    keepExample(row, finding.rule, finding.status === "FAIL" ? "fails" : "passes", true)
                  }
                >
                  {say.showJudge}
                </button>
              )}
              <button type="button" class="quiet" onClick={() => setLabel(item, null)}>
                {say.takeBack}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
