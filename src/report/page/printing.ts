import { options } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** True while the page is printed. All that is folded is unfolded for that time. */
export function usePrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useLayoutEffect(() => {
    addEventListener("beforeprint", () => {
      drawAtOnce(() => setPrinting(true));
      const folded = document.querySelectorAll<HTMLDetailsElement>("details:not([open], .waive)");
      for (const details of folded) details.open = true;
      const foldAgain = (): void => {
        for (const details of folded) details.open = false;
        setPrinting(false);
      };
      addEventListener("afterprint", foldAgain, { once: true });
    });
  }, []);
  return isPrinting;
}

/** The browser lays out the paper as soon as `beforeprint` returns, before Preact would draw. */
function drawAtOnce(change: () => void): void {
  const usual = options.debounceRendering;
  options.debounceRendering = (draw) => draw();
  change();
  options.debounceRendering = usual;
}
