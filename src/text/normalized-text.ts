import { fold } from "./fold.ts";
import { emphasisMarks, hasMarkup, linkMarks } from "./markdown.ts";
import { parseJson } from "./parse-json.ts";
import type { Stretch } from "./pattern.ts";
import { codesOf, createPlainNormalizer } from "./plain-text.ts";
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

/** The marks of Markdown and JSON, and what folding may merge with a neighbour. */
const NEEDS_CONTEXT = /[*_`~\\<>&\]\p{M}\p{Cf}\p{Cs}\u1100-\u11ff\u3131-\u318e\uff9e-\uffdc]/u;

const normalizePlain = createPlainNormalizer((character) =>
  NEEDS_CONTEXT.test(character) ? undefined : normalize(character),
);

interface Rewritten {
  text: string;
  visibleEnd: number;
  addresses: (Stretch & { at: number })[];
}

/**
 * A text as its reader sees it: without Markdown's marks, JSON's escapes, letter case, or the style of
 * quotes, hyphens and blanks. The text and its offsets are each worked out when first asked for.
 */
export class NormalizedText {
  #rewritten: Rewritten | undefined;
  #origin: ((start: number, end: number) => Stretch) | undefined;

  constructor(
    readonly source: string,
    readonly options: NormalizeOptions = {},
  ) {}

  /** What is seen, on one line. After it comes the address of each Markdown link, on a line of its own. */
  get text(): string {
    return this.#whole().text;
  }

  /** Where what is seen ends in `text`. */
  get visibleEnd(): number {
    return this.#whole().visibleEnd;
  }

  /** The characters of `text`. They are good only until those of another text are asked for. */
  codes(): Uint16Array {
    const { asWritten, anyScript } = this.options;
    return (asWritten || anyScript ? undefined : normalizePlain(this.source)) ?? codesOf(this.text);
  }

  /** Where a stretch of `text` lies in `source`. */
  original(start: number, end: number): Stretch {
    this.#origin ??= this.#plainOrigin() ?? this.#tracedOrigin();
    return this.#origin(start, end);
  }

  #whole(): Rewritten {
    if (this.#rewritten) return this.#rewritten;
    const rewriter = new Rewriter(this.source);
    const links = rewrite(rewriter, this.options);
    let { text } = rewriter;
    const visibleEnd = text.length;
    const addresses = links.map((address) => {
      const at = text.length + 1;
      text += `\n${normalize(this.source.slice(address.start, address.end))}`;
      return { ...address, at };
    });
    this.#rewritten = { text: this.options.anyScript ? toSimplified(text) : text, visibleEnd, addresses };
    return this.#rewritten;
  }

  #plainOrigin(): NormalizedText["original"] | undefined {
    const { source } = this;
    const places: number[] = [];
    if (this.options.asWritten || !normalizePlain(source, places)) return undefined;
    const placeOf = (at: number): number => places[at] ?? source.length;
    return (start, end) => {
      const last = places[Math.min(end, places.length) - 1] ?? -1;
      // A blank stands for the whole of its run.
      return { start: placeOf(start), end: source[last]?.trim() === "" ? placeOf(end) : last + 1 };
    };
  }

  #tracedOrigin(): NormalizedText["original"] {
    const { addresses, visibleEnd } = this.#whole();
    const traced = new Rewriter(this.source, true);
    rewrite(traced, this.options);
    return (start, end) => {
      const address = lastAtOrBefore(start, addresses);
      if (!address) return traced.origin(start, Math.min(end, visibleEnd));
      const shifted = (at: number): number => Math.min(address.start + at - address.at, address.end);
      return { start: shifted(start), end: shifted(end) };
    };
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
