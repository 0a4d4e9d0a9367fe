import type { Json } from "../../model/json.ts";
import type { Wording } from "../../model/message.ts";

/** One record of a file, or why it cannot be read. */
export type Entry = { line: number; value: Json } | { line: number; problem: Wording };

export interface LogFile {
  kind: Wording;
  /** Its records are the rows under a header. */
  isTable?: true;
  /** Spreadsheets put `;` between cells where the decimal sign is a comma. */
  hasSemicolons?: boolean;
  /** It is not Unicode, and its encoding was detected and not given. */
  isEncodingGuessed?: boolean;
  entries: AsyncIterable<Entry[]> | Iterable<Entry[]>;
}
