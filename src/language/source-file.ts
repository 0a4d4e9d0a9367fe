import { say } from "../messages/say.ts";
import type { Language } from "../model/language.ts";
import type { Place } from "../model/ruleset.ts";
import type { Diagnostic, Problem } from "./diagnostic.ts";

/** A file of a ruleset, and the mistakes found in it so far. */
export class SourceFile {
  readonly diagnostics: Diagnostic[] = [];
  readonly #lineStarts = [0];

  constructor(
    /** As the reader knows it. */
    readonly path: string,
    /** As the ruleset knows it: relative to the main file's folder. */
    readonly name: string,
    readonly text: string,
    /** Of the diagnostics' sentences. */
    readonly language: Language = "en",
  ) {
    for (const { index, 0: end } of text.matchAll(/\r\n?|\n/g)) this.#lineStarts.push(index + end.length);
  }

  placeOf(offset: number): Place {
    let [low, high] = [0, this.#lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.#lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return { file: this.name, line: low + 1, column: offset - (this.#lineStarts[low] ?? 0) + 1 };
  }

  report({ at, warning, ...said }: Problem): void {
    const place = this.placeOf(at.start);
    this.diagnostics.push({
      severity: warning ? "warning" : "error",
      ...place,
      ...said,
      message: say(said.message, this.language),
      fix: say(said.fix, this.language),
      wording: { message: said.message, fix: said.fix },
      start: at.start,
      end: at.end,
      sourceLine: this.text.slice(this.#lineStarts[place.line - 1], this.#lineStarts[place.line]).trimEnd(),
    });
  }
}
