import * as z from "zod";
import type { JudgeUsage } from "../../model/figures/judge.ts";
import type { JsonObject } from "../../model/json.ts";
import type { ChatReply } from "./completion.ts";
import { type Attempted, Connection, type ConnectionOptions } from "./connection.ts";
import type { Failure } from "./failure.ts";
import { objectIn } from "./json-reply.ts";
import { Meter } from "./meter.ts";
import { type OpenClient, openClients, unlessInterrupted } from "./open-clients.ts";
import { type ChatRequest, complaintLine, strictObject } from "./request.ts";
import { type Attempt, type Outcome, RetryPolicy } from "./retry.ts";
import type { ServerSettings } from "./settings.ts";

const TRIVIAL_REQUEST: ChatRequest = {
  messages: [{ role: "user", content: 'Reply with this JSON: {"ok":true}' }],
  schema: strictObject({ ok: { type: "boolean" } }),
  expectedTokens: 10,
};

/** A call whose request depends on how the last reply went. */
export interface Exchange<Value> {
  /** Another model on the same server, which then has no fallback. */
  model?: string | undefined;
  /** Runs when the call's turn has come. False drops the call, which then ends as `interrupted`. */
  start?(): boolean;
  request(attempt: Attempt): ChatRequest;
  read(reply: ChatReply, model: string): { value: Value } | Failure;
}

/**
 * The one way to a model's server. Make many calls at once: it queues them, retries them and keeps to the budget.
 * No call rejects for a failure of the model or the server; `reasonFor` words the outcome of one that failed.
 */
export class ModelClient implements OpenClient {
  answered = 0;
  readonly #settings: ServerSettings;
  readonly #meter: Meter;
  readonly #connection: Connection;
  readonly #retries: RetryPolicy;

  /** Throws if the settings name a key that the environment does not hold. */
  constructor(settings: ServerSettings, options: ConnectionOptions, meter = new Meter(settings, false)) {
    this.#settings = settings;
    this.#meter = meter;
    this.#connection = new Connection(settings, meter, options);
    this.#retries = new RetryPolicy(this.#connection, meter);
    openClients.add(this);
  }

  chat(request: ChatRequest): Promise<Outcome<ChatReply>> {
    return this.exchange({ request: () => request, read: (value) => ({ value }) });
  }

  /** Asks for an object of this shape. A reply of another shape is asked for again, with its fault named. */
  json<Value>(request: ChatRequest, shape: z.ZodType<Value>): Promise<Outcome<Value>> {
    const { $schema: _, ...schema } = z.toJSONSchema(shape) as JsonObject;
    return this.exchange({
      request: ({ complaint }) => {
        const retry = complaint ? [{ role: "user", content: complaintLine([complaint.detail]) }] : [];
        return { schema, ...request, messages: [...request.messages, ...retry] };
      },
      read: ({ content }) => {
        const found = objectIn(content);
        if ("cause" in found) return found;
        const parsed = shape.safeParse(found.object);
        return parsed.success
          ? { value: parsed.data }
          : { cause: "invalid_field", detail: z.prettifyError(parsed.error) };
      },
    });
  }

  /** A vector for each text, by one request. */
  embed(texts: string[]): Promise<Outcome<number[][]>> {
    const { model } = this.#settings;
    const embed = (input: string[]): Promise<Attempted<number[][]>> => this.#connection.embed(model, input);
    // Vectors of two models cannot be compared, so there is no fallback.
    const call = { model, fallback: undefined, attempt: () => embed(texts), probe: () => embed(["Hello"]) };
    return this.#inTurn(() => this.#retries.run(call));
  }

  exchange<Value>(exchange: Exchange<Value>): Promise<Outcome<Value>> {
    const connection = this.#connection;
    const model = exchange.model ?? this.#settings.model;
    return this.#inTurn(async () => {
      if (connection.isOpen && exchange.start?.() === false) return { cause: "interrupted", detail: "" };
      return this.#retries.run({
        model,
        fallback: exchange.model ? undefined : this.#settings.fallback_model,
        attempt: async (attempt) => {
          const outcome = connection.isOpen
            ? await connection.chat(attempt.model, exchange.request(attempt))
            : undefined;
          return outcome && "value" in outcome ? exchange.read(outcome.value, attempt.model) : outcome;
        },
        probe: () => connection.chat(model, TRIVIAL_REQUEST),
      });
    });
  }

  /** False once no more calls will be made. */
  get isOpen(): boolean {
    return this.#connection.isOpen;
  }

  get underWay(): number {
    return this.#connection.inFlight;
  }

  usage(): JudgeUsage {
    return structuredClone(this.#meter.usage);
  }

  /** Sends no new request, and resolves when those under way have their replies. */
  finish(): Promise<void> {
    return this.#connection.finish();
  }

  /** Abandons the requests under way. */
  close(): Promise<void> {
    openClients.delete(this);
    return this.#connection.abandon();
  }

  async #inTurn<Value>(call: () => Promise<Outcome<Value>>): Promise<Outcome<Value>> {
    const outcome = await this.#connection.pace.call(call);
    if ("value" in outcome) this.answered++;
    return unlessInterrupted(outcome);
  }
}
