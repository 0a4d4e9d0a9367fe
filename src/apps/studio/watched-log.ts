import { FIELDS, plainName } from "../../ingest/fields.ts";
import { type ColumnSettings, columnSetFor } from "../../ingest/settings.ts";
import type { Seen } from "../../language/editor/service.ts";
import type { Wording } from "../../model/message.ts";
import type { FoundSettings } from "../../project/settings/file.ts";
import type { Header, Sample, Unread } from "./sample.ts";
import type { Workspace } from "./workspace.ts";

export interface WatchedLog {
  name: string;
  headers: Header[];
  /** The header that each field is read from, as far as that is known. */
  columns: Record<string, string>;
  sheet?: string;
  /** Why it gave no rows. */
  problem?: Wording;
  /** The ID of its sample, and the names in that. */
  sample?: string;
  seen?: Seen;
  /** Picked columns can be written to the settings. */
  canRemember: boolean;
  /** Columns that the settings name and this log lacks. They are another log's. */
  otherColumns: string[];
  /** The log to go back to. */
  previous?: string;
}

export function describeLog(log: Sample | Unread, workspace: Workspace, found: FoundSettings): WatchedLog {
  const { name, headers, sheet } = log;
  const isHeader = (column: string): boolean =>
    headers.some(([each]) => plainName(each) === plainName(column));
  const { columns: set } = found.settings;
  // A picked column that is blank in the first row is not among those that were read.
  const picked = Object.fromEntries(
    namedIn({ ...set, ...workspace.log.picks.columns }).filter(([, column]) => isHeader(column)),
  );
  const common = {
    name,
    headers,
    sheet,
    canRemember: workspace.ownsSettings(found),
    otherColumns: namedIn(set).flatMap(([, column]) => (isHeader(column) ? [] : column)),
    previous: workspace.log.previous,
  };
  if ("problem" in log) return { ...common, columns: picked, problem: log.problem };
  return { ...common, columns: { ...picked, ...log.read.logs[0]?.columns }, sample: log.id, seen: log.seen };
}

function namedIn(columns: ColumnSettings): [field: string, column: string][] {
  return FIELDS.flatMap((field): [string, string][] => {
    const column = columnSetFor(field, columns);
    return column ? [[field, column]] : [];
  });
}
