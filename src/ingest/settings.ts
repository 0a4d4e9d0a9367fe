import * as z from "zod";
import { forSchema, settingMistakes } from "../messages/project/settings.ts";
import { zoneNamed } from "../text/time-zone.ts";
import type { Field } from "./fields.ts";

/** A header or a dotted path. `false` says that the log has no such column, whatever its headers suggest. */
const column = z
  .union([z.string().trim().min(1), z.number(), z.literal(false)], {
    error: forSchema(settingMistakes.column()),
  })
  .optional();

export const columnSettings = z.strictObject({
  query: column,
  answer: column,
  id: column,
  row_id: column,
  session_id: column,
  session: column,
  conversation: column,
  request_time: column,
  time: column,
  reference: column,
  referenceOutput: column,
  intent: column,
  system: column,
  system_prompt: column,
  tool_calls: column,
  calls: column,
  expected_calls: column,
  tools: column,
  thinking: column,
  questions: column,
  finish_reason: column,
  status: column,
  error: column,
  truncated: column,
  messages: column,
  role: column,
  content: column,
  date_order: z.enum(["day first", "month first"]).optional(),
  decimal_sign: z.enum([".", ","]).optional(),
});

export const timezoneSetting = z
  .string()
  .trim()
  .refine(zoneNamed, { error: forSchema(settingMistakes.timezone()) })
  .transform((name) => zoneNamed(name) ?? name);

export type ColumnSettings = z.infer<typeof columnSettings>;

const OTHER_SPELLINGS: Partial<
  Record<Field, Exclude<keyof ColumnSettings, "date_order" | "decimal_sign">[]>
> = {
  id: ["row_id"],
  session_id: ["conversation", "session"],
  request_time: ["time"],
  reference: ["referenceOutput"],
  system: ["system_prompt"],
  tool_calls: ["calls"],
};

export function columnSetFor(field: Field, settings: ColumnSettings): string | false | undefined {
  const set = [field, ...(OTHER_SPELLINGS[field] ?? [])]
    .map((key) => settings[key])
    .find((each) => each !== undefined);
  return typeof set === "number" ? String(set) : set;
}
