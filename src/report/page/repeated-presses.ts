/**
 * The second click of a double click, or a key that is held down, would press a button again: it would undo the
 * first press, or decide the next row unseen. Buttons marked `data-repeats` only move, and may repeat.
 */
export function ignoreRepeatedPresses(): void {
  const ignore = (event: Event): void => {
    if (!(event.target instanceof Element) || !event.target.closest("button:not([data-repeats])")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", (event) => event.detail > 1 && ignore(event), true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && ignore(event), true);
}
