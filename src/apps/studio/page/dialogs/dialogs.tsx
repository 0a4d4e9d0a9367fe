import type { JSX } from "preact";
import { state } from "../state/store.ts";
import { ColumnsDialog } from "./columns.tsx";
import { ConflictDialog } from "./conflict.tsx";
import { DiscardDialog } from "./discard.tsx";
import { ExampleDialog } from "./example.tsx";
import { ExplainDialog } from "./explain.tsx";
import { JudgeDialog } from "./judge.tsx";
import { LogDialog } from "./log.tsx";
import { RestoreDialog } from "./restore.tsx";
import { VersionDialog } from "./version.tsx";

export function Dialogs(): JSX.Element | null {
  const { dialog } = state;
  switch (dialog?.kind) {
    case "log":
      return <LogDialog />;
    case "columns":
      return <ColumnsDialog />;
    case "version":
      return <VersionDialog />;
    case "conflict":
      return <ConflictDialog />;
    case "discard":
      return <DiscardDialog />;
    case "restore":
      return <RestoreDialog {...dialog} />;
    case "explain":
      return <ExplainDialog row={dialog.row} />;
    case "example":
      return <ExampleDialog row={dialog.row} />;
    case "judge":
      return <JudgeDialog rows={dialog.rows} />;
    case undefined:
      return null;
  }
}
