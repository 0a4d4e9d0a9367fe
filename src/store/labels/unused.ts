import { labelProblems } from "../../messages/store/labels.ts";
import type { Message, Wording } from "../../model/message.ts";

const REASONS_SHOWN = 20;

/** The labels that were set aside, gathered by reason so that a stale file gives one warning and not thousands. */
export class UnusedLabels {
  readonly #byReason = new Map<string, { why: Wording; places: Set<string> }>();

  add(place: string, why: Wording): void {
    const key = JSON.stringify(why);
    const group = this.#byReason.get(key) ?? { why, places: new Set<string>() };
    group.places.add(place);
    this.#byReason.set(key, group);
  }

  warnings(): Message[] {
    const shown = [...this.#byReason.values()].slice(0, REASONS_SHOWN).map(({ why, places }) => {
      const [place = ""] = places;
      return labelProblems.notUsed({ place, others: places.size - 1, why });
    });
    const count = this.#byReason.size - shown.length;
    return count > 0 ? [...shown, labelProblems.moreReasons({ count })] : shown;
  }
}
