import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { whole } from "../../../messages/phrasing.ts";
import { download } from "../../../report/page/download.ts";
import { Icon } from "../../../report/page/parts.tsx";
import { conflicts, fileCalled, save, unsavedEdits } from "./state/files.ts";
import { say, state, update } from "./state/store.ts";
import { hasMistake, refresh } from "./state/watching.ts";

const NOTICE_MILLISECONDS = 5000;

export function TopBar(): JSX.Element {
  const { history, busy, half } = state;
  const isUnsaved = unsavedEdits().length > 0;
  const isStarter = state.drafts.size === 0 && fileCalled(state.main)?.saved === null;
  const standing = isStarter
    ? "starter"
    : isUnsaved
      ? "unsaved"
      : history?.uncommitted
        ? "saved"
        : "committed";
  return (
    <header class="top-bar">
      <b class="brand">Rubric</b>
      <h1 class="line">{state.main}</h1>
      <span class={`standing ${standing}`}>{state.watched && say.standing[standing]}</span>
      <button type="button" class="quiet" onClick={switchLanguage}>
        {say.otherLanguage}
      </button>
      {state.drafts.size > 0 && (
        <button type="button" class="quiet" onClick={() => update({ dialog: { kind: "discard" } })}>
          {say.discard}
        </button>
      )}
      <button type="button" disabled={!isUnsaved || busy === "saving"} onClick={save}>
        {say.save}
      </button>
      <button
        type="button"
        class={state.shown && !isStarter ? "primary" : undefined}
        disabled={standing === "committed" || hasMistake()}
        title={hasMistake() ? say.mendFirst : undefined}
        onClick={() => update({ dialog: { kind: "version" } })}
      >
        {say.saveVersion}
      </button>
      <nav class="halves tabs">
        {(["editor", "results"] as const).map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === half}
            onClick={() => update({ half: name })}
          >
            {say.halves[name]}
          </button>
        ))}
      </nav>
    </header>
  );
}

/** The choice goes into the address, so that it outlasts a reload. */
function switchLanguage(): void {
  const language = state.language === "en" ? "zh" : "en";
  const address = new URL(location.href);
  address.searchParams.set("language", language);
  history.replaceState(null, "", address);
  update({ language });
  refresh();
}

/** What is wrong or under way, for as long as it is shown. */
export function Banners(): JSX.Element {
  const [conflict] = state.busy === "saving" ? [] : conflicts();
  return (
    <>
      <Judging />
      <div role="alert">
        {state.disconnected && <Stopped />}
        {conflict && (
          <p class="banner open">
            {say.changedElsewhere(conflict.name)}
            <button type="button" onClick={() => update({ dialog: { kind: "conflict" } })}>
              {say.compare}
            </button>
          </p>
        )}
      </div>
    </>
  );
}

/** Above both panes, so that paid calls can be stopped whatever else the page shows. */
function Judging(): JSX.Element | null {
  const { judging } = state;
  if (!judging) return null;
  return (
    <section class="banner idle" aria-label={say.judging}>
      {say.judging}
      <progress value={judging.rows} max={judging.of} aria-label={say.judging} />
      {`${whole(judging.rows)} / ${whole(judging.of)}`}
      <button type="button" onClick={judging.stop}>
        {say.stop}
      </button>
    </section>
  );
}

/** Text that the studio never received is only in this browser, which keeps it for this port alone. */
function Stopped(): JSX.Element {
  const unkept = [...state.drafts].filter(([name, { text }]) => state.kept.get(name)?.text !== text);
  return (
    <p class="banner fail">
      {unkept.length > 0 ? say.disconnectedWithText(location.port) : say.disconnected}
      {unkept.map(([name, { text }]) => (
        <button key={name} type="button" onClick={() => download(name, text, "text/plain")}>
          {say.download(name)}
        </button>
      ))}
    </p>
  );
}

/** Good news leaves by itself. Bad news stays until it is dismissed. */
export function Notice(): JSX.Element {
  const { notice } = state;
  const dismiss = (): void => update({ notice: undefined });
  useEffect(() => {
    const timer = notice?.isError === false ? setTimeout(dismiss, NOTICE_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div aria-live="polite">
      {notice && (
        <div class="notice">
          <Icon tone={notice.isError ? "fail" : "pass"} />
          <p class="text">{notice.text}</p>
          <button type="button" class="quiet" aria-label={say.close} onClick={dismiss}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
