import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { uploadLog } from "./state/log.ts";
import { say } from "./state/store.ts";

/** A log may be dropped anywhere. The events are caught on their way down, before the editor takes them as text. */
export function DropZone(): JSX.Element | null {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      setOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) uploadLog(file);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, true);
  }, []);
  return isOver ? <div class="drop-zone">{say.dropHere}</div> : null;
}
