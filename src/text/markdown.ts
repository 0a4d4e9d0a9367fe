// A Markdown parser would be too slow for every row, and too strict: CommonMark leaves the stars of
// `**注意：**请` in place, while chat windows show it in bold.
import { matchesIn } from "./matches-at.ts";
import type { Stretch } from "./pattern.ts";
import type { Edit } from "./rewriter.ts";

const LINK = /(!?\[)([^[\]\n]*)\](?:\(((?:[^()\s]|\([^()\s]*\))*)(?: "[^"\n]{0,200}")?\)|\[[\w-]{0,40}\])/g;
const MAY_HAVE_MARKS = /[*_`~\\<>&]/;
const MARK =
  /\\[*_`~[\]()#.!+$|-]|`{3,}[\w+-]{0,20}(?=\r?\n)|`+|\*+|_+|~~+|<\/?(?:b|i|u|em|strong|code|mark)>|<br ?\/?>|&nbsp;|(?<=\n)> |\n(?=\r?\n)/g;
/** A letter or digit of a script that puts blanks between its words. */
const LETTER = /[\d\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]/u;

/** The edits that leave only the words of each link, and where the links' addresses stand. */
export function linkMarks(text: string): { edits: Edit[]; addresses: Stretch[] } {
  const edits: Edit[] = [];
  const addresses: Stretch[] = [];
  for (const { 0: link, 1: opening = "", 2: words = "", 3: address, index: start } of text.matchAll(LINK)) {
    const isJoined = LETTER.test(text.charAt(start - 1));
    // `rows[i][j]` and `[1][2]` are not links.
    if (address === undefined && (isJoined || !/\p{L}/u.test(words))) continue;
    const close = start + opening.length + words.length;
    edits.push(
      // A citation, as in `refund[1](…)`, is no part of the word before it.
      { start, end: start + opening.length, text: isJoined ? " " : "" },
      { start: close, end: start + link.length, text: "" },
    );
    if (address) addresses.push({ start: close + 2, end: close + 2 + address.length });
  }
  return { edits, addresses };
}

/** The edits that take away the marks of emphasis and code. A lone `*` or `_` is a mark only as one of a pair. */
export function emphasisMarks(text: string): Edit[] {
  if (!MAY_HAVE_MARKS.test(text)) return [];
  const edits: Edit[] = [];
  const unclosed = new Map<string, Edit>();
  let inOrder = true;
  for (const { 0: mark, index: start } of matchesIn(MARK, text)) {
    const edit = { start, end: start + mark.length, text: "" };
    const [before, after] = [text[start - 1] ?? " ", text[edit.end] ?? " "];
    if (mark === "\n") unclosed.clear();
    else if (mark[0] === "\\") edits.push({ ...edit, end: start + 1 });
    else if (mark[0] === "&" || mark.startsWith("<br")) edits.push({ ...edit, text: " " });
    else if (isLiteral(mark, before, after)) continue;
    else if (mark !== "*" && mark !== "_") edits.push(edit);
    else {
      const opening = unclosed.get(mark);
      if (opening && canFace(mark, before, after)) {
        edits.push(opening, edit);
        unclosed.delete(mark);
        inOrder = false;
      } else if (mark === "*" && before.trim() !== "" && /[\s.,;:!?)，。；：！？）]/.test(after)) {
        // Its partner is part of a longer run, as in `***a** b*`.
        edits.push(edit);
      } else if (canFace(mark, after, before)) unclosed.set(mark, edit);
    }
  }
  // A sentence that was cut from a longer stretch of emphasis holds only the opening mark.
  for (const edit of unclosed.values()) if (edit.start === 0 && text.includes(" ")) edits.unshift(edit);
  return inOrder ? edits : edits.sort((a, b) => a.start - b.start);
}

/** Whether a lone mark can be the edge of emphasis that lies on the side of `inside`. */
function canFace(mark: string, inside: string, outside: string): boolean {
  return inside.trim() !== "" && !(mark === "_" && LETTER.test(outside));
}

/** Signs that mean themselves: `2*3`, `138****8000`, `order_id`, a line to write on. */
function isLiteral(mark: string, before: string, after: string): boolean {
  if (mark[0] === "_") return mark.length > 3 || (LETTER.test(before) && LETTER.test(after));
  if (mark[0] !== "*") return false;
  if (mark.length === 4) return !/^\p{L}{2}$/u.test(before + after);
  return mark.length > 4 || /^\d\d$/.test(before + after);
}

/** Whether a term names Markdown's marks or a layout on purpose, as `**Note**` and `Dear\nSir` do. */
export function hasMarkup(term: string): boolean {
  return /[*`[\]<>\\\n\t]|~~|&nbsp|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u.test(term);
}
