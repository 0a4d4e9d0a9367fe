import { CASE_RESULTS, type CaseResults } from "../../analysis/compare/case-results.ts";
import { CASE_WORDS } from "../../messages/report/cases.ts";
import type { VersionWords } from "../../messages/report/versions.ts";
import type { Table } from "../tables.ts";
import type { Section } from "./outline.ts";

const LISTED = 20;
const ONLY_IF_ANY = ["agentFailed", "undecided"];
const STYLES = { broke: "red", fixed: "green" } as Partial<Record<string, Section["style"]>>;

export function casesTable(cases: CaseResults, words: VersionWords): Table {
  const own = CASE_WORDS[words.language];
  const shown = CASE_RESULTS.filter((result) => cases[result].length > 0 || !ONLY_IF_ANY.includes(result));
  return { head: ["", own.cases], rows: shown.map((result) => [own.results[result], cases[result].length]) };
}

/** The cases of each group by name, but for those that passed and still do. */
export function caseSections(cases: CaseResults, words: VersionWords): Section[] {
  return CASE_RESULTS.filter((result) => result !== "stillPassing").map((result) => {
    const entries = cases[result].slice(0, LISTED).map(({ rowId, rules }) => ({
      text: rules.length > 0 ? words.pair(words.rowNamed(rowId), words.list(rules)) : words.rowNamed(rowId),
    }));
    const more = cases[result].length - entries.length;
    return {
      title: CASE_WORDS[words.language].results[result],
      style: STYLES[result],
      blocks: [entries, more > 0 ? words.andMore(more) : ""],
    };
  });
}

export function comparedCases(cases: CaseResults): number {
  return Object.values(cases).flat().length;
}
