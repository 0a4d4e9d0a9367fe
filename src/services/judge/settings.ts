import * as z from "zod";
import { forSchema } from "../../messages/project/settings.ts";
import { modelCalls } from "../../messages/services/calls.ts";
import { serverSettings } from "../client/settings.ts";

export const DEFAULT_CLAUSES_PER_CALL = 4;

const votes = z
  .strictObject({
    /** Without it, every judged rule. */
    rules: z.array(z.string().min(1)).optional(),
    /** How many the main model gives. */
    answers: z.int().positive().max(9).default(1),
    /** A second model on the same server, which gives one. */
    model: z.string().min(1).optional(),
  })
  .refine(({ answers, model }) => answers > 1 || model, { error: forSchema(modelCalls.oneVoter()) });

/** The `judge:` section of the settings. */
export const judgeSettings = serverSettings
  .extend({
    clauses_per_call: z.int().positive().max(20).default(DEFAULT_CLAUSES_PER_CALL),
    send_thinking: z.boolean().default(false),
    send_raw_answer: z.boolean().default(false),
    // `votes: 3` is short for `votes: { answers: 3 }`, and one vote is no vote.
    votes: z.preprocess(
      (given) => (given === 1 ? undefined : typeof given === "number" ? { answers: given } : given),
      votes.optional(),
    ),
    cache: z.string().min(1).default(".rubric/cache"),
  })
  .refine(
    ({ votes, model, fallback_model }) => !votes?.model || ![model, fallback_model].includes(votes.model),
    {
      path: ["votes", "model"],
      error: forSchema(modelCalls.sameVoter()),
    },
  );

export type JudgeSettings = z.infer<typeof judgeSettings>;
