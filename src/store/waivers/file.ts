import { existsSync } from "node:fs";
import { quoted } from "../../ingest/report.ts";
import { timeOf } from "../../ingest/times.ts";
import { RubricError } from "../../messages/error.ts";
import { general } from "../../messages/general.ts";
import { waiverMessages } from "../../messages/store/waivers.ts";
import type { Message, Wording } from "../../model/message.ts";
import type { Rule } from "../../model/ruleset.ts";
import type { Waiver } from "../../model/waiver.ts";
import { fold } from "../../text/fold.ts";
import { readTable, type TableLine, type TableShape } from "../read-table.ts";
import { ruleCalled, unknownRule } from "../rule-names.ts";
import { WAIVERS_FORMAT, waiversCsv } from "./format.ts";

type Column = keyof Waiver | "format";

const SHAPE: TableShape<Column> = {
  headers: {
    rule: ["rule", "ruleid", "规则"],
    rowId: ["rowid", "row", "id", "行号", "行id"],
    phrase: ["phrase", "短语", "词句"],
    reason: ["reason", "理由", "原因"],
    until: ["until", "有效期至", "有效期", "截止日期"],
    rowFingerprint: ["rowfingerprint"],
    format: ["format"],
  },
  needed: ["rule", "reason"],
  refusal: ({ file, found }) => waiverMessages.missingColumns({ file, found }),
};

/** The lines of a table of waivers, as written. */
export async function* waiverLines(
  path: string,
  onUnreadable: (place: string, why: Wording) => void,
): AsyncGenerator<TableLine<Column>> {
  const unreadable = (line: number, why: Wording): void => onUnreadable(`${path}:${line}`, why);
  for await (const line of readTable(path, SHAPE, { unreadable, warn() {} })) {
    const { rule, format } = line.cells;
    if (rule !== "" && Number(format) > WAIVERS_FORMAT) {
      throw new RubricError(waiverMessages.newerFormat({ place: line.place, format, known: WAIVERS_FORMAT }));
    }
    yield line;
  }
}

/** The waiver with its rule's exact ID and its date in the one spelling, or why it cannot be used. */
export function validateWaiver(typed: Waiver, rules: Rule[]): Waiver | { problem: Message } {
  const { rowId, phrase, reason } = typed;
  const rule = ruleCalled(typed.rule, rules);
  const lastDay = typed.until === "" ? null : timeOf(typed.until);
  if (!rule) return { problem: unknownRule(typed.rule, rules) };
  if (rowId === "" && phrase === "") return { problem: waiverMessages.noTarget() };
  if (reason === "") return { problem: waiverMessages.noReason() };
  // A bare number such as 30 would be read as a moment of 1970.
  const until = lastDay === null ? "" : (new Date(lastDay ?? Number.NaN).toJSON() ?? "").slice(0, 10);
  if (!/^(?:2\d{3}-|$)/.test(until) || (lastDay !== null && until === "")) {
    return { problem: waiverMessages.notADate({ text: quoted(typed.until) }) };
  }
  return { rule: rule.id, rowId, phrase, reason, until, rowFingerprint: fold(typed.rowFingerprint) };
}

/** The text of the file with this waiver in it, in place of an earlier one for the same rule, row and phrase. */
export async function withWaiver(path: string, typed: Waiver, rules: Rule[]): Promise<string> {
  const waiver = validateWaiver(typed, rules);
  if ("problem" in waiver) throw new RubricError(waiver.problem);
  if (!/\.csv$/i.test(path)) throw new RubricError(waiverMessages.notCsv({ file: path }));
  const refuse = (place: string, message: Wording): never => {
    throw new RubricError(general.at({ place, message }));
  };
  const kept: Parameters<typeof waiversCsv>[0] = [];
  for await (const { cells, others } of existsSync(path) ? waiverLines(path, refuse) : []) {
    const isReplaced = (["rule", "rowId", "phrase"] as const).every((key) => cells[key] === waiver[key]);
    if (!isReplaced) kept.push({ ...cells, others });
  }
  return waiversCsv([...kept, waiver]);
}
