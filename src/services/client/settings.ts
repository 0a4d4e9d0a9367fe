import * as z from "zod";
import { forSchema } from "../../messages/project/settings.ts";
import { modelCalls } from "../../messages/services/calls.ts";
import { variablesIn } from "./credentials.ts";

const KEY_IN_FILE = forSchema(modelCalls.keyInFile());

const KEY_FIELD = /^(?:.*api[-_]?key|key|token|secret|authorization)$/i;
const KEY_HEADER = /(?:key|token|secret|auth|authorization|password|cookie)$/i;

/** Fields of the request without which a reply could not be read. */
const OWN_FIELDS = ["model", "messages", "stream"];

const count = z.int().positive();

/** Per million tokens. */
const prices = z.strictObject({ input: z.number().nonnegative(), output: z.number().nonnegative() });

const baseUrl = z
  .url({ protocol: /^https?$/, abort: true, error: forSchema(modelCalls.notAnAddress()) })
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
    error: forSchema(modelCalls.ownFields({ fields: OWN_FIELDS })),
  });

const headers = z
  .record(z.string(), z.string())
  .refine(
    (all) => Object.entries(all).every(([name, value]) => /^[\w-]+$/.test(name) && /^[ -~]*$/.test(value)),
    {
      error: forSchema(modelCalls.notAHeader()),
    },
  )
  .refine(
    (all) =>
      Object.entries(all).every(([name, value]) => !KEY_HEADER.test(name) || variablesIn(value).length > 0),
    { error: forSchema(modelCalls.keyInHeader()) },
  );

const SERVER_FIELDS = {
  base_url: baseUrl,
  model: z.string().min(1),
  fallback_model: z.string().min(1).optional(),
  // Capitals alone, so that a key pasted here by mistake is not taken for a name and printed.
  api_key_env: z
    .string()
    .regex(/^[A-Z_][A-Z0-9_]*$/, { error: KEY_IN_FILE })
    .optional(),
  headers: headers.default({}),
  concurrency: count.max(1024).default(8),
  requests_per_minute: z.number().positive().optional(),
  timeout_seconds: z.number().positive().max(3600).default(60),
  max_tokens: count.default(2048),
  extra_body: extraBody.default({}),
  budget: z
    .strictObject({ calls: z.int().nonnegative().optional(), tokens: z.int().nonnegative().optional() })
    .default({}),
  prices: prices.optional(),
  fallback_prices: prices.optional(),
};

/**
 * A section of the settings that names a model's server; `extend` it with what else the section holds.
 * No message repeats a value, since it might be a key.
 */
export const serverSettings = z.strictObject(SERVER_FIELDS, {
  error: (issue) =>
    issue.code === "unrecognized_keys" && issue.keys.some((name) => KEY_FIELD.test(name))
      ? KEY_IN_FILE
      : undefined,
});

export type ServerSettings = z.infer<typeof serverSettings>;
