import type { Words } from "../messages/report/words.ts";
import type { Report } from "../model/report.ts";
import type { WaiverUse } from "../model/waiver.ts";
import { excerpt } from "../text/printable.ts";

const LISTED = 20;

export function usedWaivers({ waivers = [] }: Report): WaiverUse[] {
  return waivers.filter(({ state }) => state === "used");
}

/** What a waiver covered, and why. */
export function waiverNote({ rule, rowId, phrase, reason, until, rows }: WaiverUse, words: Words): string {
  const { waiver } = words;
  const what = phrase
    ? waiver.ofPhrase(rule, excerpt(phrase, 60), rows)
    : waiver.ofRow(rule, excerpt(rowId, 60));
  return words.pair(until ? words.aside(what, waiver.until(until)) : what, excerpt(reason, 300));
}

export function waiverNotes(report: Report, words: Words): string[] {
  const used = usedWaivers(report);
  const notes = used.slice(0, LISTED).map((use) => waiverNote(use, words));
  return used.length > LISTED ? [...notes, words.andMore(used.length - LISTED)] : notes;
}
