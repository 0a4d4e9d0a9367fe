import { type JSX, render } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { whole } from "../../messages/phrasing.ts";
import { WORDS } from "../../messages/report/words.ts";
import type { Language } from "../../model/language.ts";
import type { Waiver } from "../../model/waiver.ts";
import type { PageData } from "../page-data.ts";
import { ReportHost, usePage } from "./context.tsx";
import { type ReaderLabels, useLabels } from "./labels.ts";
import { Overview, sectionsOf } from "./overview.tsx";
import { Link } from "./parts.tsx";
import { usePrinting } from "./printing.ts";
import { ignoreRepeatedPresses } from "./repeated-presses.ts";
import { RowsView } from "./rows-view.tsx";
import { linkTo, rowsOf, type View, viewAt } from "./view.ts";
import { useWaiverDownload } from "./waivers.ts";
import "./views.css";
import "./styles/page.css";

const OWN_ENTRY = "rubric";

function ReportPage({ data }: { data: PageData }): JSX.Element {
  // `moved` marks a step forward, after which the page scrolls; on the way back the browser does that.
  const [{ view, moved }, setPlace] = useState({ view: viewAt(location.hash), moved: true });
  const [language, setLanguage] = useState(languageAt(location.hash) ?? data.language);
  const isPrinting = usePrinting();
  const labels = useLabels(data);
  const saveWaiver = useWaiverDownload(data);

  function onWaiver(waiver: Waiver): string {
    saveWaiver(waiver);
    return WORDS[language].waiver.downloaded;
  }

  function onView(next: View, how?: "replace"): void {
    history[how === "replace" ? "replaceState" : "pushState"](OWN_ENTRY, "", linkTo({ ...next, language }));
    setPlace({ view: viewAt(location.hash), moved: true });
  }

  useEffect(() => {
    addEventListener("popstate", ({ state }) => {
      // A pasted link brings its language. The Back button leaves the language as it is.
      if (state !== OWN_ENTRY) setLanguage((current) => languageAt(location.hash) ?? current);
      setPlace({ view: viewAt(location.hash), moved: false });
    });
  }, []);

  useLayoutEffect(() => {
    document.documentElement.lang = WORDS[language].locale;
    history.replaceState(OWN_ENTRY, "", linkTo({ ...view, language }));
  }, [view, language]);

  useLayoutEffect(() => {
    // Back in the list, the row that was open has the focus and is in sight.
    if (!moved || document.activeElement?.closest(".list li + li")) return;
    const section = view.show === "summary" ? null : document.getElementById(view.show ?? "");
    section?.focus({ preventScroll: true });
    if (section) section.scrollIntoView();
    else scrollTo(0, 0);
  }, [view, moved]);

  const inRows = view.show === "rows";
  return (
    <ReportHost
      data={data}
      language={language}
      onView={onView}
      onWaiver={onWaiver}
      labels={labels}
      isPrinting={isPrinting}
    >
      <TopBar inRows={inRows} labels={labels} onLanguage={setLanguage} />
      <main>
        {/* Hidden, not removed: what the reader unfolded is still so when they come back. */}
        <div hidden={inRows}>
          <Overview />
        </div>
        {inRows && <h1 class="unseen">{data.report.ruleset.name}</h1>}
        {inRows && <RowsView view={view} />}
      </main>
    </ReportHost>
  );
}

interface TopBarProps {
  inRows: boolean;
  labels: ReaderLabels;
  onLanguage(language: Language): void;
}

function TopBar({ inRows, labels, onLanguage }: TopBarProps): JSX.Element {
  const { data, language, words, say } = usePage();
  return (
    <header class="top-bar">
      <b class="brand">Rubric</b>
      <nav aria-label={say.sections}>
        <Link class="tab" to={{ show: "summary" }} current={!inRows}>
          {words.section.summary}
        </Link>
        <Link class="tab" to={rowsOf({})} current={inRows}>
          {words.section.rows} <small>{whole(data.rows.length)}</small>
        </Link>
        <span class={inRows ? "jumps name" : "jumps"}>
          {inRows
            ? data.report.ruleset.name
            : sectionsOf(data.report).map(([name]) => (
                <Link key={name} to={{ show: name }}>
                  {words.section[name]}
                </Link>
              ))}
        </span>
      </nav>
      {labels.records.length > 0 && (
        <button type="button" class="primary" onClick={labels.download}>
          {say.saveLabels(labels.records.length)}
        </button>
      )}
      <button type="button" onClick={() => onLanguage(language === "en" ? "zh" : "en")}>
        {say.otherLanguage}
      </button>
    </header>
  );
}

function languageAt(link: string): Language | undefined {
  const named = new URLSearchParams(link.slice(1)).get("language");
  return named === "en" || named === "zh" ? named : undefined;
}

const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");
ignoreRepeatedPresses();
render(<ReportPage data={data} />, document.getElementById("report") as HTMLElement);
