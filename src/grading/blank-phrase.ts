import type { Row } from "../model/row.ts";

/** Blanks and Markdown's emphasis marks, which may stand anywhere in a phrase that a reader copied from a screen. */
const GAP = "[\\s*_`~]{0,6}";
const BLANK = "□";

/** What was said in a row, as opposed to what identifies it or comes with it. */
const SAID = ["query", "closingQuery", "answer", "thinking", "questions", "calls", "steps"] as const;

/** Finds the phrase in any letter case and with either apostrophe. A Latin word matches only as a whole. */
export function phrasePattern(phrase: string): RegExp {
  const characters = [...phrase.replace(/\s+/g, "")].map((character) =>
    /['’]/.test(character) ? "['’]" : character.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&"),
  );
  const before = /^[a-z\d]/i.test(phrase) ? "(?<!(?<!\\\\)[a-z\\d])" : "";
  const after = /[a-z\d]$/i.test(phrase) ? "(?![a-z\\d])" : "";
  return new RegExp(before + characters.join(GAP) + after, "giu");
}

/** The row with each occurrence blanked out, at the same length. Undefined if there is none. */
export function withPhraseBlanked(row: Row, pattern: RegExp): Row | undefined {
  const said = JSON.stringify(Object.fromEntries(SAID.map((part) => [part, row[part]])));
  let isFound = false;
  const blank = (found: string): string => {
    isFound = true;
    return found.replace(/[^\s*_`~]/g, BLANK);
  };
  const blanked = JSON.parse(said, (_key, value) =>
    typeof value === "string" ? value.replace(pattern, blank) : value,
  );
  return isFound ? { ...row, ...blanked } : undefined;
}
