import { fold } from "./fold.ts";
import { emphasisMarks, hasMarkup, linkMarks } from "./markdown.ts";
import { parseJson } from "./parse-json.ts";
import type { Stretch } from "./pattern.ts";
import { type Edit, lastAtOrBefore, Rewriter } from "./rewriter.ts";
import { toSimplified } from "./scripts.ts";

export interface NormalizeOptions {
  /** Only letter case, character width and invisible characters are ignored. */
  asWritten?: boolean | undefined;
  /** Traditional characters count as the simplified ones. */
  anyScript?: boolean | undefined;
}

const JSON_ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;
/** A wide comma between digits lists two numbers. Once narrow, it would look like a mark of thousands. */
const STYLED_SIGN = /[™®℠‘’‚‛ʼ′´“”„‟«»″「」『』〝〞‐-―−﹘]|，(?=\d)(?<=\d，)/g;
const PLAIN_SIGNS = new Map(
  Object.entries({ "": "™®℠", "'": "‘’‚‛ʼ′´", '"': "“”„‟«»″「」『』〝〞", ", ": "，" }).flatMap(
    ([plain, signs]) => [...signs].map((sign) => [sign, plain]),
  ),
);
/** One quick pass that lets plain text skip the search for markup and for each styled sign. */
const MAY_BE_STYLED = /[*_`~\\<>&\]\u00ab-\u00bb\u02bc\u2010-\u2212\u300c-\u301e\ufe58]|\d，\d/;
const BLANKS = /\s(?:\s+|(?<! ))/g;
const BLANK_BY_CHINESE = / (?:(?=[\u3001-\u30ff\u3400-\u9fff])|(?<=[\u3001-\u30ff\u3400-\u9fff] ))/g;
/** A character with those that folding may merge into it. */
const CLUSTER = /\r\n|[\s\S][\p{M}\p{Cf}\u1160-\u11ff\uff9e\uff9f]*/gu;

/**
 * A text as its reader sees it: without Markdown's marks, JSON's escapes, letter case, or the style of
 * quotes, hyphens and blanks. Offsets are traced only when `original` is first called.
 */
export class NormalizedText {
  /** What is seen, on one line. After it comes the address of each Markdown link, on a line of its own. */
  readonly text: string;
  /** Where what is seen ends in `text`. */
  readonly visibleEnd: number;
  readonly #addresses: (Stretch & { at: number })[] = [];
  #traced: Rewriter | undefined;

  constructor(
    readonly source: string,
    readonly options: NormalizeOptions = {},
  ) {
    const rewriter = new Rewriter(source);
    const addresses = rewrite(rewriter, options);
    let { text } = rewriter;
    this.visibleEnd = text.length;
    for (const address of addresses) {
      this.#addresses.push({ ...address, at: text.length + 1 });
      text += `\n${normalize(source.slice(address.start, address.end))}`;
    }
    this.text = options.anyScript ? toSimplified(text) : text;
  }

  /** Where a stretch of `text` lies in `source`. */
  original(start: number, end: number): Stretch {
    const address = lastAtOrBefore(start, this.#addresses);
    if (address) {
      const shifted = (at: number): number => Math.min(address.start + at - address.at, address.end);
      return { start: shifted(start), end: shifted(end) };
    }
    if (!this.#traced) {
      this.#traced = new Rewriter(this.source, true);
      rewrite(this.#traced, this.options);
    }
    return this.#traced.origin(start, Math.min(end, this.visibleEnd));
  }
}

/** What a reader sees of a text or a term, in the form in which the two are compared. */
export function normalize(source: string, options: NormalizeOptions = {}): string {
  const rewriter = new Rewriter(source);
  rewrite(rewriter, options);
  return options.anyScript ? toSimplified(rewriter.text) : rewriter.text;
}

/** Whether a term has no letter or digit, so that normalizing it would leave nothing to tell it by. */
export function isOnlySigns(term: string): boolean {
  return !/[\p{L}\p{N}]/u.test(term);
}

/** Whether a rule's term is about signs or markup, and so is looked for in the text as it is written. */
export function isMatchedAsWritten(term: string): boolean {
  return isOnlySigns(term) || hasMarkup(term);
}

/** Takes away Markdown's marks and JSON's escapes, and gives the places of the links' addresses. */
export function removeMarkup(rewriter: Rewriter): Stretch[] {
  const links = rewriter.text.includes("]") ? linkMarks(rewriter.text) : undefined;
  if (links) rewriter.apply(links.edits);
  decodeJsonStrings(rewriter);
  rewriter.apply(emphasisMarks(rewriter.text));
  return links?.addresses ?? [];
}

export function decodeJsonStrings(rewriter: Rewriter): void {
  if (rewriter.text.includes("\\")) rewriter.apply(jsonEscapes(rewriter.text));
}

function rewrite(rewriter: Rewriter, { asWritten }: NormalizeOptions): Stretch[] {
  if (asWritten) {
    foldCharacters(rewriter);
    return [];
  }
  const isStyled = MAY_BE_STYLED.test(rewriter.text);
  const addresses = isStyled ? removeMarkup(rewriter) : [];
  if (isStyled) rewriter.replace(STYLED_SIGN, (sign) => PLAIN_SIGNS.get(sign) ?? "-");
  foldCharacters(rewriter);
  rewriter.replace(BLANKS, " ");
  rewriter.replace(BLANK_BY_CHINESE, "");
  return addresses;
}

const MAY_SHRINK = /[\r\p{M}\p{Cf}\u1100-\u11ff\u3131-\u318e\uff9e-\uffdc\u{10000}-\u{10ffff}]/u;

function foldCharacters(rewriter: Rewriter): void {
  const folded = fold(rewriter.text);
  if (rewriter.tracing && (folded.length !== rewriter.text.length || MAY_SHRINK.test(rewriter.text))) {
    const known = new Map<string, string>();
    rewriter.replace(CLUSTER, (cluster) => {
      if (!known.has(cluster)) known.set(cluster, fold(cluster));
      return known.get(cluster) as string;
    });
  } else rewriter.text = folded;
}

/** The edits that decode the strings of a text that is JSON or holds a JSON object, whole or cut off. */
function jsonEscapes(text: string): Edit[] {
  const isJson = /^\s*["[]/.test(text) && parseJson(text) !== undefined;
  const from = isJson ? 0 : text.search(/[{[]\s*"/);
  if (from === -1) return [];
  return [...text.matchAll(JSON_ESCAPE)]
    .filter(({ index }) => index >= from)
    .map(({ 0: written, index }) => ({
      start: index,
      end: index + written.length,
      text: JSON.parse(`"${written}"`),
    }));
}
