import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say, update } from "../state/store.ts";

export function closeDialog(): void {
  update({ dialog: undefined });
}

export function Modal({
  title,
  wide,
  children,
}: {
  title: string;
  wide?: true;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    if (!element?.querySelector("[autofocus]")) element?.focus();
    // Closing it, unlike removing it, gives the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} tabIndex={-1} class={wide && "wide"} aria-label={title} onCancel={closeDialog}>
      <header>
        <h2>{title}</h2>
        <button type="button" class="quiet" aria-label={say.close} onClick={closeDialog}>
          ×
        </button>
      </header>
      <div class="stacked">{children}</div>
    </dialog>
  );
}

/** A dialog's last line: the way out, then what it is for. */
export function Buttons({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <footer class="buttons">
      <button type="button" onClick={closeDialog}>
        {say.cancel}
      </button>
      {children}
    </footer>
  );
}
