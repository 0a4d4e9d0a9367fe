import { setMaxListeners } from "node:events";
import { say } from "../../messages/say.ts";
import { modelCalls } from "../../messages/services/calls.ts";
import { modelFailures, type Section } from "../../messages/services/failures.ts";
import type { FailureClass, StopCause } from "../../model/figures/judge.ts";
import type { Json, JsonObject } from "../../model/json.ts";
import type { Language } from "../../model/language.ts";
import type { Warn } from "../../model/message.ts";
import { adviceFor, reasonFor } from "./advice.ts";
import { type ChatReply, type Received, readCompletion, readEmbeddings } from "./completion.ts";
import { requestFields, smallerLimit, stepsTaken } from "./dialect.ts";
import { type Failure, REMEDIES } from "./failure.ts";
import { LearnedDialects } from "./learned-dialects.ts";
import type { Meter } from "./meter.ts";
import { Pace } from "./pace.ts";
import type { ChatRequest } from "./request.ts";
import type { ServerSettings } from "./settings.ts";
import { estimateRequest, estimateTokens, type Tokens } from "./tokens.ts";
import { connect, type Endpoint, type Send } from "./transport.ts";

/** The failures that may mean that the server is out of service. Any other shows that it is working. */
export const OUTAGE_SIGNS: FailureClass[] = [
  "unreachable",
  "server_error",
  "timeout",
  "bad_request",
  "rate_limited",
];

export interface ConnectionOptions {
  /** Where the settings name this server, for messages. */
  section: Section;
  language: Language;
  warn: Warn;
}

/** Undefined once the calls have been stopped. */
export type Attempted<Value> = { value: Value } | Failure | undefined;

/** Makes single attempts: within the pace and the budget, in whatever form the model accepts. */
export class Connection {
  readonly pace: Pace;
  /** How many requests the server has dealt with, well or badly. */
  served = 0;
  inFlight = 0;
  readonly #settings: ServerSettings;
  readonly #options: ConnectionOptions;
  readonly #meter: Meter;
  readonly #send: Send;
  readonly #dialects = new LearnedDialects();
  readonly #abandon = new AbortController();
  #finishing = false;
  #toldOfBadRequest = false;

  constructor(settings: ServerSettings, meter: Meter, options: ConnectionOptions) {
    this.#settings = settings;
    this.#options = options;
    this.#meter = meter;
    this.#send = connect(settings, options.section);
    this.pace = new Pace(settings);
    setMaxListeners(0, this.#abandon.signal);
  }

  get isOpen(): boolean {
    return !this.#meter.usage.stopped && !this.#finishing;
  }

  async chat(model: string, request: ChatRequest): Promise<Attempted<ChatReply>> {
    const expected = estimateRequest(request);
    for (let limit = this.#settings.max_tokens; ; ) {
      const sent = this.#dialects.of(model);
      const fields = requestFields(sent, request, limit);
      const outcome = await this.#request("chat", model, fields, expected, (body) =>
        readCompletion(body, expected),
      );
      if (outcome === undefined) return undefined;
      if ("value" in outcome) {
        this.#dialects.noteReply(model);
        this.#tellOfSteps(model, stepsTaken(sent));
        return this.#noted(outcome, model);
      }
      const smaller = smallerLimit(outcome, limit);
      if (smaller) limit = smaller;
      else if (!this.#dialects.adapt(model, sent, request, outcome)) return this.#noted(outcome, model);
    }
  }

  async embed(model: string, input: string[]): Promise<Attempted<number[][]>> {
    const expected = { input: estimateTokens(input.join("")), output: 0 };
    const read = (body: Json | undefined): Received<number[][]> =>
      readEmbeddings(body, input.length, expected);
    const outcome = await this.#request(
      "embeddings",
      model,
      { input, encoding_format: "float" },
      expected,
      read,
    );
    return outcome && this.#noted(outcome, model);
  }

  /** Gives up on the server, and tells the user why and what to do. */
  stop(failure: { cause: StopCause; detail: string }, model: string): void {
    if (!this.isOpen) return;
    const { section, language, warn } = this.#options;
    const advice = adviceFor(failure, section, { ...this.#settings, model });
    const wording = modelFailures.callsStopped({ of: section, why: reasonFor(failure, section), advice });
    this.#meter.usage.stopped = { cause: failure.cause, message: say(wording, language), wording };
    warn(wording);
    void this.pace.end();
  }

  finish(): Promise<void> {
    this.#finishing = true;
    return this.pace.end();
  }

  abandon(): Promise<void> {
    this.#abandon.abort();
    return this.finish();
  }

  #request<Value>(
    endpoint: Endpoint,
    model: string,
    fields: JsonObject,
    expected: Tokens,
    read: (body: Json | undefined) => Received<Value>,
  ): Promise<Attempted<Value>> {
    return this.pace.request(async () => {
      if (!this.isOpen) return undefined;
      if (!this.#meter.reserve(model, expected)) {
        this.stop({ cause: "budget_spent", detail: "" }, model);
        return undefined;
      }
      this.inFlight++;
      const reply = await this.#send(
        endpoint,
        { model, ...fields, ...this.#settings.extra_body },
        this.#abandon.signal,
      );
      this.inFlight--;
      const { outcome, tokens }: Received<Value> = "body" in reply ? read(reply.body) : { outcome: reply };
      this.#meter.settle(model, expected, tokens ?? { input: 0, output: 0 });
      return this.#abandon.signal.aborted ? undefined : outcome;
    });
  }

  #noted<Value>(outcome: { value: Value } | Failure, model: string): Attempted<Value> {
    if ("cause" in outcome && REMEDIES[outcome.cause] === "stop") this.stop(outcome, model);
    else if ("value" in outcome || !OUTAGE_SIGNS.includes(outcome.cause)) {
      this.served++;
      this.pace.widen();
    } else if (outcome.cause === "bad_request" && !this.#toldOfBadRequest) {
      this.#toldOfBadRequest = true;
      this.#options.warn(reasonFor(outcome, this.#options.section));
    }
    return outcome;
  }

  #tellOfSteps(model: string, steps: string[]): void {
    const { stepDowns } = this.#meter.usage;
    for (const step of steps.filter((taken) => !stepDowns.includes(taken))) {
      stepDowns.push(step);
      this.#options.warn(modelCalls.steppedDown({ model, step }));
    }
  }
}
