import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { refusals } from "../../../../messages/studio/refusals.ts";
import type { WatchedLog } from "../../watched-log.ts";
import { Problem, useAnswer } from "../parts.tsx";
import { ask } from "../state/api.ts";
import { chooseColumns } from "../state/log.ts";
import { say, state } from "../state/store.ts";
import { Modal } from "./modal.tsx";

const FIELDS = ["query", "answer", "session_id", "id", "intent"] as const;

type Field = (typeof FIELDS)[number];

export function ColumnsDialog(): JSX.Element {
  const log = state.watched?.log;
  return <Modal title={say.pickColumns}>{log && <ColumnPicker log={log} />}</Modal>;
}

export function ColumnPicker({ log }: { log: WatchedLog }): JSX.Element {
  const [picked, setPicked] = useState<Partial<Record<Field, string>>>({});
  const [remember, setRemember] = useState(log.canRemember && log.otherColumns.length === 0);
  const { answer: sheets = [] } = useAnswer(() => ask("sheets", {}), []);
  const headerFor = (field: Field): string => picked[field] ?? log.columns[field] ?? "";
  const isNeeded = (field: Field): boolean => field === "query" || field === "answer";
  const isSameColumn = headerFor("query") !== "" && headerFor("query") === headerFor("answer");

  function submit(event: Event): void {
    event.preventDefault();
    const named = FIELDS.filter((field) => field in picked || (isNeeded(field) && headerFor(field)));
    chooseColumns({
      columns: Object.fromEntries(named.map((field) => [field, headerFor(field) || false])),
      remember,
    });
  }

  return (
    <form class="stacked" onSubmit={submit}>
      {sheets.length > 1 && (
        <label class="field">
          <span>{say.sheet}</span>
          <select
            value={log.sheet ?? ""}
            onChange={(event) =>
              chooseColumns({ columns: {}, sheet: event.currentTarget.value, remember: false })
            }
          >
            {log.sheet === undefined && <option value="">{say.automatic}</option>}
            {sheets.map((sheet) => (
              <option key={sheet}>{sheet}</option>
            ))}
          </select>
        </label>
      )}
      {FIELDS.map((field) => (
        <label key={field} class="field">
          <span>{say.fields[field]}</span>
          <select
            name={field}
            required={isNeeded(field) && !log.seen}
            value={headerFor(field)}
            onChange={(event) => setPicked({ ...picked, [field]: event.currentTarget.value })}
          >
            <option value="" disabled={isNeeded(field)}>
              {isNeeded(field) ? say.choose : log.seen ? say.noSuchColumn : say.automatic}
            </option>
            {log.headers.map(([name]) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
          <span class="meta line">{log.headers.find(([name]) => name === headerFor(field))?.[1]}</span>
        </label>
      ))}
      <Problem error={isSameColumn ? refusals.sameColumn() : undefined} />
      {remember && log.otherColumns.length > 0 && (
        <p class="caution">{say.replacesColumns(log.otherColumns)}</p>
      )}
      <footer class="buttons">
        {log.canRemember && (
          <label class="tick">
            <input type="checkbox" checked={remember} onChange={() => setRemember(!remember)} />
            {say.rememberColumns}
          </label>
        )}
        <button type="submit" class="primary" disabled={isSameColumn}>
          {say.readLog}
        </button>
      </footer>
    </form>
  );
}
