const REASONS_SHOWN = 20;

/** The labels that were set aside, gathered by reason so that a stale file gives one warning and not thousands. */
export class Unused {
  readonly #places = new Map<string, Set<string>>();

  add(place: string, reason: string): void {
    this.#places.set(reason, (this.#places.get(reason) ?? new Set<string>()).add(place));
  }

  messages(): string[] {
    const messages = [...this.#places].slice(0, REASONS_SHOWN).map(([reason, places]) => {
      const [first] = places;
      const others = places.size > 1 ? `, nor ${places.size - 1} more like it` : "";
      return `${first}: label not used${others}. ${reason}`;
    });
    const left = this.#places.size - messages.length;
    return left > 0 ? [...messages, `Labels were not used for ${left} more reasons.`] : messages;
  }
}
