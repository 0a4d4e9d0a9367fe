import * as z from "zod";
import { EXPORT_HEADERS } from "../../messages/logs/export.ts";
import { logKinds } from "../../messages/logs/files.ts";
import { unreadable } from "../../messages/logs/records.ts";
import { WORDS } from "../../messages/report/words.ts";
import { isObject, type JsonObject } from "../../model/json.ts";
import type { Language } from "../../model/language.ts";
import { parseJson } from "../../text/parse-json.ts";
import { cellAsText, isEmpty } from "../cells.ts";
import { createRecords, type LogRecord } from "../columns.ts";
import { FIELDS } from "../fields.ts";
import { UnreadableRecord } from "../report.ts";
import type { Format } from "./format.ts";
import { exchangeOf } from "./rows.ts";

/** The cell of the rebuilt record that holds its fields, so that the log's other columns cannot be taken for them. */
const OWN = "(row)";
const recordOf = createRecords(Object.fromEntries(FIELDS.map((field) => [field, `${OWN}.${field}`])));

/** The export's first columns are Rubric's own, up to this one. */
const lastOwnHeader = (language: Language): string => WORDS[language].section.questions;

/** What "Row data" may hold besides fields. The file may have been edited, so it is checked. */
const structure = z.object({
  closingQuery: z.string().optional(),
  messageStarts: z.array(z.int()).optional(),
  steps: z.array(z.object({ text: z.string(), calls: z.array(z.int()) })).optional(),
  unread: z.array(z.enum(["query", "answer", "calls"])).optional(),
  before: z.array(z.object({ query: z.string(), answer: z.string() })).optional(),
  parentId: z.string().nullable().optional(),
  tooLong: z.undefined().optional(),
});

function languageOf(record: LogRecord): Language | undefined {
  return (["en", "zh"] as const).find((language) => {
    const { row, worstScore, query, answer } = WORDS[language].label;
    return [worstScore, row, query, answer].every((header) => Object.hasOwn(record.cells, header));
  });
}

/** What `rubric report --format csv` writes. The verdicts in it are left behind, and the rows are read again. */
export const ownExport: Format = {
  name: logKinds.ownExport(),
  ignores: FIELDS,
  recognises: (record) => languageOf(record) !== undefined,
  read(written) {
    const language = languageOf(written) ?? "en";
    const { label } = WORDS[language];
    const { rowData, logPrefix } = EXPORT_HEADERS[language];
    // An apostrophe keeps a spreadsheet from taking a text for a formula.
    const cell = (header: string): string =>
      cellAsText(written.cells[header]).replace(/^'(?=[=+\-@＝＋－＠])/, "");
    const data = isEmpty(cell(rowData)) ? {} : parseJson(cell(rowData));
    const checked = structure.safeParse(data);
    if (!isObject(data) || !checked.success)
      throw new UnreadableRecord(unreadable.damagedRowData({ column: rowData }));

    const { headers } = written.layout;
    const others = headers
      .slice(headers.indexOf(lastOwnHeader(language)) + 1)
      .filter((header) => header !== rowData);
    const cells: JsonObject = Object.fromEntries(
      others.map((header) => [
        header.startsWith(logPrefix) ? header.slice(logPrefix.length) : header,
        cell(header),
      ]),
    );
    const fields = {
      id: cell(label.row),
      session_id: cell(label.conversation),
      request_time: cell(label.time),
      query: cell(label.query),
      answer: cell(label.answer),
      ...data,
    };
    const { before, parentId, ...parts } = checked.data;
    if (parentId !== undefined) cells.parent_message_id = parentId;
    const record = Object.assign(recordOf({ ...cells, [OWN]: fields }, written.line), {
      number: written.number,
    });
    return [{ record, turns: [{ ...exchangeOf(record), ...parts }], before }];
  },
};
