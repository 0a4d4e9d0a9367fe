import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { PAGE_WORDS, type PageWords } from "../../messages/page/words.ts";
import { WORDS, type Words } from "../../messages/report/words.ts";
import type { Language } from "../../model/language.ts";
import type { Waiver } from "../../model/waiver.ts";
import type { Label } from "../../store/labels/format.ts";
import type { PageData, ShownRow } from "../page-data.ts";
import type { View } from "./view.ts";

/** What a host gives the views. They keep nothing of it, and touch neither the address nor storage. */
export interface Host {
  data: PageData;
  language: Language;
  /** `replace` is for steps too small for the Back button, such as a typed letter. */
  onView(view: View, how?: "replace"): void;
  /** Paper cannot be clicked, so every list is shown whole. */
  isPrinting?: boolean;
  /** Without this, nobody is asked to agree or disagree. */
  labels?: {
    of(row: ShownRow, rule: string): Label | undefined;
    set(row: ShownRow, rule: string, label: Label | undefined): void;
  };
  /** The host's own buttons under a failure. */
  FailureActions?: (props: { row: ShownRow; rule: string }) => JSX.Element;
  /** Keeps a new waiver. It may give a sentence on what to do next. */
  onWaiver(waiver: Waiver): string | undefined;
}

export interface Page extends Host {
  words: Words;
  /** The page's own words. */
  say: PageWords;
}

const PageContext = createContext<Page | null>(null);

/** Every view needs one of these around it. Its class scopes the styles. */
export function ReportHost({ children, ...host }: Host & { children: ComponentChildren }): JSX.Element {
  const page = { ...host, words: WORDS[host.language], say: PAGE_WORDS[host.language] };
  return (
    <PageContext.Provider value={page}>
      <div class="rubric" lang={page.words.locale}>
        {children}
      </div>
    </PageContext.Provider>
  );
}

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("A report view needs a ReportHost around it.");
  return page;
}
