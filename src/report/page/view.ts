import type { Language } from "../../model/language.ts";
import type { PageData, ShownRow } from "../page-data.ts";

/**
 * What narrows the list of rows. `status`, `trigger` and `trait` are about `rule`; `group` is a value of `breakdown`;
 * `missed` is a tool figure, and `errors` asks for calls that returned an error, each of `tool` or of any.
 */
export const FILTERS = [
  "outcome",
  "redline",
  "cluster",
  "rule",
  "status",
  "trigger",
  "trait",
  "score",
  "questions",
  "missing",
  "cause",
  "intent",
  "breakdown",
  "group",
  "tool",
  "missed",
  "errors",
  "flipped",
  "search",
] as const;

export type Filter = { [Name in (typeof FILTERS)[number]]?: string };

/** What is on the screen. It is all text, so that it can be a link. */
export interface View extends Filter {
  /** `rows`, or a section of the overview. */
  show?: string;
  /** The `rowKey` of the row that is open. */
  row?: string;
  /** Set while that row's whole conversation is shown. */
  transcript?: string;
}

export function linkTo(view: View & { language?: Language }): string {
  return `#${new URLSearchParams(Object.entries(view).filter(([, value]) => value !== undefined))}`;
}

export function viewAt(link: string): View {
  const parameters = new URLSearchParams(link.replace(/^#/, ""));
  const names = ["show", ...FILTERS, "row", "transcript"].filter((name) => parameters.has(name));
  return Object.fromEntries(names.map((name) => [name, parameters.get(name)]));
}

export function rowsOf(filter: Filter): View {
  return { show: "rows", ...filter };
}

export function turnOf(data: PageData, row: ShownRow): PageData["turns"][number] {
  return data.turns[row.turn] as PageData["turns"][number];
}

/** What a label or a waiver of this rule on this row is tied to. */
export function fingerprintOf(data: PageData, row: ShownRow, rule: string): string {
  const isWhole = data.rules.some(({ id, onConversation }) => id === rule && onConversation);
  return (isWhole && row.wholeFingerprint) || row.fingerprint;
}
