import * as z from "zod";
import { DEFAULT_CLAUSES_PER_CALL } from "./estimate.ts";

const KEY_IN_FILE =
  "A key must not be written in a file. Put it in an environment variable, and give that variable's name in capitals, as in `api_key_env: OPENAI_API_KEY`.";

const KEY_FIELD = /^(?:.*api[-_]?key|key|token|secret|authorization)$/i;

/** Fields of the request without which a reply could not be read. */
const OWN_FIELDS = ["model", "messages", "stream"];

const count = z.int().positive();

/** Per million tokens. */
const prices = z.strictObject({ input: z.number().nonnegative(), output: z.number().nonnegative() });

const baseUrl = z
  .url({
    protocol: /^https?$/,
    abort: true,
    error: "Give the server's address, such as http://127.0.0.1:8080/v1.",
  })
  .refine(
    (address) => {
      const { username, password, searchParams } = new URL(address);
      return !username && !password && ![...searchParams.keys()].some((name) => KEY_FIELD.test(name));
    },
    { error: KEY_IN_FILE },
  );

const extraBody = z
  .record(z.string(), z.json())
  .refine((body) => !Object.keys(body).some((name) => KEY_FIELD.test(name)), { error: KEY_IN_FILE })
  .refine((body) => !OWN_FIELDS.some((name) => name in body), {
    error: `Rubric sets ${OWN_FIELDS.join(", ")} itself. Take them out of extra_body.`,
  });

/** The `judge:` section of the settings. No message repeats a value, since it might be a key. */
export const judgeSettings = z.strictObject(
  {
    base_url: baseUrl,
    model: z.string().min(1),
    fallback_model: z.string().min(1).optional(),
    // Capitals alone, so that a key pasted here by mistake is not taken for a name and printed.
    api_key_env: z
      .string()
      .regex(/^[A-Z_][A-Z0-9_]*$/, { error: KEY_IN_FILE })
      .optional(),
    concurrency: count.max(1024).default(8),
    requests_per_minute: z.number().positive().optional(),
    clauses_per_call: count.max(20).default(DEFAULT_CLAUSES_PER_CALL),
    timeout_seconds: z.number().positive().max(3600).default(60),
    max_tokens: count.default(2048),
    extra_body: extraBody.default({}),
    send_thinking: z.boolean().default(false),
    send_raw_answer: z.boolean().default(false),
    budget: z
      .strictObject({ calls: z.int().nonnegative().optional(), tokens: z.int().nonnegative().optional() })
      .default({}),
    prices: prices.optional(),
    fallback_prices: prices.optional(),
    cache: z.string().min(1).default(".rubric/cache"),
  },
  {
    error: (issue) =>
      issue.code === "unrecognized_keys" && issue.keys.some((name) => KEY_FIELD.test(name))
        ? KEY_IN_FILE
        : undefined,
  },
);

export type JudgeSettings = z.infer<typeof judgeSettings>;
