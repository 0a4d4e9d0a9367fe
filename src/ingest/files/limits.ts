import { unreadable } from "../../messages/logs/records.ts";

/** In characters: a line of JSONL, an item of a JSON list, a row of a table. */
export const MAX_RECORD = 32 * 2 ** 20;

export const TOO_LARGE = unreadable.tooLarge({ limit: MAX_RECORD / 2 ** 20 });

/** In bytes, unpacked. A workbook is read whole. */
export const MAX_WORKBOOK = 300 * 2 ** 20;

/** Rows times columns, up to the last filled cell of a sheet. */
export const MAX_CELLS = 20_000_000;
