import type { ObservationWords } from "../../messages/authoring/observations.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import type { Evidence } from "../../model/verdict.ts";
import { excerpt } from "../../text/printable.ts";
import { isChinese } from "../../text/whole-words.ts";
import type { Observation, ShownRow } from "./exploration.ts";
import type { Offers } from "./offers.ts";
import type { Probe } from "./probes.ts";
import { detached, MOST_EXAMPLES, shownRow } from "./shown-row.ts";

const MOST_COUNTED = 1000;
const MOST_LISTED = 8;

/** The rows on which one probe held. */
export class ProbeTally {
  readonly probe: Probe;
  readonly rows: number[] = [];
  readonly #examples: ShownRow[] = [];
  readonly #noticed = new Map<string, number>();

  constructor(probe: Probe) {
    this.probe = probe;
  }

  add(row: number, turn: SplitTurn, evidence: Evidence[]): void {
    this.rows.push(row);
    if (this.#examples.length < MOST_EXAMPLES)
      this.#examples.push(
        detached({ ...shownRow(turn), evidence: evidence.find(({ match }) => match) ?? evidence[0] }),
      );
    for (const text of new Set(evidence.flatMap((each) => this.#nameOf(each) ?? []))) {
      const count = this.#noticed.get(text);
      if (count || this.#noticed.size < MOST_COUNTED) this.#noticed.set(detached(text), (count ?? 0) + 1);
    }
  }

  observation(offers: Offers, words: ObservationWords): Omit<Observation, "size" | "rowIds"> {
    const { kind, terms = [], condition, requires, usesUnits } = this.probe;
    const seen = terms.filter((term) => this.#noticed.has(term));
    const holds = condition(seen.length > 0 ? seen : terms);
    const lines = requires
      ? `when ${holds}\nrequire ${requires[seen.some(isChinese) ? "zh" : "en"]}`
      : `forbid ${holds}`;
    const [name, id, title] = words[kind];
    const commonest = [...this.#noticed].sort(([, a], [, b]) => b - a).slice(0, MOST_LISTED);
    return {
      kind,
      name,
      examples: this.#examples,
      commonest: commonest.map(([text, rows]) => ({ text, rows })),
      rule: offers.rule(id, title, lines, usesUnits),
    };
  }

  #nameOf({ trigger, match, quote }: Evidence): string | undefined {
    const { kind, terms } = this.probe;
    if (kind === "privateData") return undefined;
    if (kind === "link") return /^(?:\w+:\/\/)?([^/?#]+)/.exec(match ?? quote)?.[1];
    const name = terms || kind === "toolFails" ? trigger : match;
    return name && excerpt(name, 30);
  }
}
