import * as z from "zod";

const text = z.string().trim().min(1);
const pairs = z.array(z.tuple([text, text])).default([]);

/** An agent's own markers and names. They are added to the known ones. */
export const outputSettings = z.strictObject({
  thinking: pairs,
  calls: pairs,
  leftovers: z.array(text).default([]),
  errors: z.array(text).default([]),
  tool_errors: z.array(text).optional(),
  card_key: text.default("card"),
  questions_card: text.default("questions"),
});

export type OutputSettings = z.infer<typeof outputSettings>;
