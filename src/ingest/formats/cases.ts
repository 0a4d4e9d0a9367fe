// The log that `rubric cases` and `rubric replay` write: on each line one row to grade, with its own history.

import * as z from "zod";
import { RubricError } from "../../messages/error.ts";
import { isMessage } from "../../messages/say.ts";
import { caseMessages } from "../../messages/store/cases.ts";
import type { ReadReport } from "../../model/figures/reading.ts";
import type { Row, Turn } from "../../model/row.ts";
import { expectedCallsOf } from "../cells.ts";
import { UnreadableRecord } from "../report.ts";
import type { Format } from "./format.ts";

export const CASES_FORMAT = 1;

/** The key that marks a case. Its value is the format's version. */
export const CASE_KEY = "rubric_case";

/** The file may have been edited, so what rules read is checked. Other fields of a row pass as they are. */
const storedRow = z.looseObject({
  id: z.union([z.string(), z.number()]).transform(String),
  session_id: z.string().nullable().default(null),
  query: z.string(),
  answer: z.string(),
  reference: z.string().nullable().default(null),
  expected_calls: z.json().optional(),
  time: z.number().optional(),
  intent: z.string().optional(),
  system: z.string().nullish(),
  thinking: z.string().optional(),
  closingQuery: z.string().optional(),
  questions: z.array(z.string()).optional(),
  calls: z
    .array(z.looseObject({ name: z.string(), arguments: z.json(), result: z.json().default(null) }))
    .optional(),
  steps: z.array(z.object({ text: z.string(), calls: z.array(z.int()) })).optional(),
  messageStarts: z.array(z.int()).optional(),
  columns: z.record(z.string(), z.json()).default({}),
});

const storedCase = storedRow.extend({
  position: z.int().positive().optional(),
  last: z.boolean().nullable().default(null),
  history: z.array(storedRow).default([]),
});

/** Long and seldom changed, so a turn of the history has them only where they differ from the case's. */
const INHERITED = ["system", "tools"] as const;

export const cases: Format = {
  name: caseMessages.format(),
  recognises: ({ cells }) => Object.hasOwn(cells, CASE_KEY),
  read(record) {
    const { [CASE_KEY]: format, failed: _failed, ...cells } = record.cells;
    if (Number(format) > CASES_FORMAT) {
      throw new RubricError(caseMessages.newerFormat({ format: Number(format), known: CASES_FORMAT }));
    }
    const parsed = storedCase.safeParse(cells);
    if (!parsed.success) {
      throw new UnreadableRecord(
        caseMessages.damaged({ field: parsed.error.issues[0]?.path.join(".") ?? "" }),
      );
    }
    const { history, position = history.length + 1, last, ...own } = parsed.data;
    const before = history.map((turn) => rowOf({ system: own.system, tools: own.tools, ...turn }));
    const row = { ...rowOf(own), before, excerpt: { position, last } };
    const warning = row.agentFailure === undefined ? undefined : caseMessages.holdsFailures();
    return [{ record, turns: [], id: row.rowId, row, warning }];
  },
};

function rowOf({ id, session_id, reference, expected_calls, ...rest }: z.output<typeof storedRow>): Row {
  for (const key of INHERITED) if (rest[key] === null || rest[key] === undefined) delete rest[key];
  const row = { ...rest, rowId: id, sessionId: session_id, referenceOutput: reference } as Row;
  if (expected_calls !== undefined && expected_calls !== null)
    row.expectedCalls = expectedCallsOf(expected_calls);
  return row;
}

/** One line of the file. `failed` tells a reader which rules the row broke, and is never read back. */
export function caseLine({ row, earlier, position, last }: Turn, failed?: string[]): string {
  const history = earlier.map((turn) => {
    const record = recordOf(turn);
    for (const key of INHERITED) {
      if (JSON.stringify(turn[key]) === JSON.stringify(row[key])) delete record[key];
      else record[key] ??= null;
    }
    return record;
  });
  const { id, ...own } = recordOf(row);
  return `${JSON.stringify({ [CASE_KEY]: CASES_FORMAT, id, failed, ...own, position, last, history })}\n`;
}

function recordOf(row: Row): Record<string, unknown> {
  const {
    rowId,
    sessionId,
    referenceOutput,
    expectedCalls,
    before: _b,
    excerpt: _e,
    parentId: _p,
    ...rest
  } = row;
  const named = { id: rowId, session_id: sessionId, reference: referenceOutput ?? undefined };
  return { ...named, ...rest, expected_calls: expectedCalls };
}

/** Whether a run's logs were cases. */
export function isOfCases({ logs }: ReadReport): boolean {
  return logs.some(({ formatMessages = [] }) =>
    formatMessages.some((part) => isMessage(part, caseMessages.format)),
  );
}
