import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { whole } from "../../../../messages/phrasing.ts";
import type { Waiver } from "../../../../model/waiver.ts";
import { ReportHost } from "../../../../report/page/context.tsx";
import { Overview } from "../../../../report/page/overview.tsx";
import { RowsView } from "../../../../report/page/rows-view.tsx";
import type { View } from "../../../../report/page/view.ts";
import { ExploreTab } from "../explore/tab.tsx";
import { Empty, Problem } from "../parts.tsx";
import { ask, asShown } from "../state/api.ts";
import { attempt, say, showRows, state, type Tab, update } from "../state/store.ts";
import { hasMistake, refresh } from "../state/watching.ts";
import { SelectionOffer } from "../teach/pointing.tsx";
import { TeachTab } from "../teach/tab.tsx";
import { ChangesTab } from "./changes.tsx";
import { NoRows } from "./no-rows.tsx";
import { hasReviewWork, ReviewTab, reviewQueue } from "./review.tsx";
import { RowActions, WrongFailure } from "./row-actions.tsx";
import { Totals } from "./totals.tsx";

/** Only those that have something to show. Without rows there is one thing to do, which is to choose a log. */
function tabsInUse(): Tab[] {
  const { shown, tab, history } = state;
  if (!shown) return history?.versions.length || tab !== "rows" ? ["rows", "changes"] : [];
  const hasReview = tab === "review" || hasReviewWork(shown.data);
  return ["rows", "summary", "explore", "teach", ...(hasReview ? (["review"] as const) : []), "changes"];
}

export function ResultsPane(): JSX.Element {
  const { shown, tab, watched } = state;
  const isOld = shown !== undefined && (hasMistake() || state.disconnected || watched?.problem !== undefined);
  const sizes: Partial<Record<Tab, number>> = {
    changes: Object.keys(shown?.data.flipped ?? {}).length,
    review: shown && reviewQueue(shown.data).length,
  };
  return (
    <section class={isOld ? "results-pane old" : "results-pane"} aria-label={say.halves.results}>
      <header class="bar">
        <nav class="tabs" aria-label={say.halves.results}>
          {tabsInUse().map((name) => (
            <button
              key={name}
              type="button"
              aria-current={name === tab}
              onClick={() => update({ tab: name })}
            >
              {say.tabs[name]}
              {Boolean(sizes[name]) && <small>{whole(sizes[name] ?? 0)}</small>}
            </button>
          ))}
        </nav>
        {watched?.log && (
          <button
            type="button"
            class="log"
            title={say.changeLog}
            onClick={() => update({ dialog: { kind: "log" } })}
          >
            <span class="line">{[watched.log.name, watched.log.sheet].filter(Boolean).join(" · ")}</span>
          </button>
        )}
      </header>
      <Problem error={watched?.problem} />
      {shown && (
        <WithReport>
          <Totals isOld={isOld} />
        </WithReport>
      )}
      <div class="tab-body">
        <TabBody />
      </div>
    </section>
  );
}

function TabBody(): JSX.Element {
  const { tab, shown, view, busy } = state;
  useLayoutEffect(() => {
    if (tab === "summary") document.getElementById(view.show ?? "")?.scrollIntoView();
  }, [view]);
  if (tab === "changes") return <ChangesTab />;
  if (busy === "reading") return <Empty title={say.reading} />;
  if (!shown) return <NoRows />;
  return (
    <WithReport>
      {tab === "rows" && <RowsView view={view} actions={(row) => <RowActions row={row} />} />}
      {tab === "explore" && <ExploreTab />}
      {tab === "teach" && <TeachTab />}
      <SelectionOffer />
      {tab === "summary" && <Overview />}
      {tab === "review" && <ReviewTab />}
    </WithReport>
  );
}

function saveWaiver(waiver: Waiver): undefined {
  attempt(() => ask("waive", { ...asShown(), waiver }).then(refresh), "saving");
}

/** Gives the report's own views the dry run to show. */
export function WithReport({ children }: { children: ComponentChildren }): JSX.Element | null {
  if (!state.shown) return null;
  const onView = (view: View): void =>
    view.show === "rows" ? showRows(view) : update({ tab: "summary", view });
  return (
    <ReportHost
      data={state.shown.data}
      language={state.language}
      onView={onView}
      onWaiver={saveWaiver}
      FailureActions={WrongFailure}
    >
      {children}
    </ReportHost>
  );
}
