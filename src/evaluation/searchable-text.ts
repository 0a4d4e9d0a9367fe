import type { DecimalSign } from "../model/decimal-sign.ts";
import { NormalizedText } from "../text/normalized-text.ts";
import { findNumbers, type WrittenNumber } from "../text/numbers/find.ts";
import { Distances } from "../text/phrases/distances.ts";
import type { Hit, TermIndex } from "./term-index.ts";

/** The blanks that may part thousands. A plain one does so only beside a decimal comma: `2 500 mg` may be two tablets. */
const SPACED_THOUSANDS = { ".": /\d[\u00a0\u2009\u202f]\d{3}/, ",": /\d[ \u00a0\u2009\u202f]\d{3}/ };
const SPACED_NUMBER = /(?<![\w.,])\d{1,3}(?: \d{3}){1,6}(?!\d)/g;

/** A normalized form of a text, which is scanned at most once, however many rules read it. */
export class TextView extends NormalizedText {
  #index: TermIndex | undefined;
  #hits: Hit[] = [];
  #numbers: WrittenNumber[] | undefined;
  #withThousands: string | undefined;

  /** `text`, with a narrow space where a blank parts the thousands of a number, as in `1 200`. */
  withThousands(decimalSign: DecimalSign): string {
    const spaced = SPACED_THOUSANDS[decimalSign];
    this.#withThousands ??= spaced.test(this.source)
      ? this.text.replace(SPACED_NUMBER, (number, at: number) => {
          const { start, end } = this.original(at, at + number.length);
          return spaced.test(this.source.slice(start, end)) ? number.replaceAll(" ", "\u202f") : number;
        })
      : this.text;
    return this.#withThousands;
  }

  numbers(decimalSign: DecimalSign): WrittenNumber[] {
    this.#numbers ??= findNumbers(this.withThousands(decimalSign), decimalSign);
    return this.#numbers;
  }

  hits(index: TermIndex): Hit[] {
    if (this.#index !== index) [this.#index, this.#hits] = [index, index.scan(this.codes())];
    return this.#hits;
  }
}

/** A text of the log, with the forms of it in which terms are looked for. Each is made on first use. */
export class SearchableText {
  readonly #views: (TextView | undefined)[] = [];
  #distances: Distances | undefined;

  constructor(
    /** As it is written. */
    readonly text: string,
    /** It is `raw` or a part of it, where every term is matched as written. */
    readonly isRaw = false,
    readonly decimalSign: DecimalSign = ".",
  ) {}

  get distances(): Distances {
    this.#distances ??= new Distances(this.text, this.decimalSign);
    return this.#distances;
  }

  /** As its reader sees it. */
  seen(anyScript: boolean): TextView {
    return this.#view(this.isRaw, anyScript);
  }

  /** With its markup, quotes and blanks left as they are. */
  written(anyScript: boolean): TextView {
    return this.#view(true, anyScript);
  }

  #view(asWritten: boolean, anyScript: boolean): TextView {
    const slot = Number(asWritten) + 2 * Number(anyScript);
    this.#views[slot] ??= new TextView(this.text, { asWritten, anyScript });
    return this.#views[slot];
  }
}
