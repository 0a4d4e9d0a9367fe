import type { JSX } from "preact";
import { ColumnPicker } from "../dialogs/columns.tsx";
import { LogChoices } from "../dialogs/log.tsx";
import { Empty, Problem } from "../parts.tsx";
import { backToPreviousLog } from "../state/log.ts";
import { say, state } from "../state/store.ts";

/** What stands between the owner and a result, and the way past it. */
export function NoRows(): JSX.Element {
  const log = state.watched?.log;
  if (log?.seen || state.watched?.problem)
    return (
      <Empty title={say.noResultYet}>
        <p>{say.noResultYetHint}</p>
      </Empty>
    );
  if (log && log.headers.length > 0) {
    return (
      <div class="panel setup">
        <h2>{say.pickColumns}</h2>
        <p class="muted">{say.pickColumnsHint(log.name)}</p>
        <ColumnPicker key={`${log.name} ${log.sheet}`} log={log} />
        <GoBack />
      </div>
    );
  }
  return (
    <div class="panel setup">
      <h2>{log ? say.unreadable(log.name) : say.noLog}</h2>
      {log ? <Problem error={log.problem} /> : <p class="muted">{say.noLogHint}</p>}
      <LogChoices />
      <GoBack />
    </div>
  );
}

function GoBack(): JSX.Element | null {
  const previous = state.watched?.log?.previous;
  if (!previous) return null;
  return (
    <button type="button" class="quiet" onClick={backToPreviousLog}>
      {say.backToLog(previous)}
    </button>
  );
}
