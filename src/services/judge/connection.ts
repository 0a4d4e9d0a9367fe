import { setMaxListeners } from "node:events";
import { say } from "../../messages/say.ts";
import { modelCalls } from "../../messages/services/calls.ts";
import { judgeFailures } from "../../messages/services/failures.ts";
import type { FailureClass, StopCause } from "../../model/figures/judge.ts";
import type { Language } from "../../model/language.ts";
import type { Warn } from "../../model/message.ts";
import { adviceFor, withDetail } from "./advice.ts";
import type { Completion } from "./completion.ts";
import { type Dialect, requestFields, STRICTEST, stepDown, stepsTaken } from "./dialect.ts";
import { estimateCall, estimateTokens, type Tokens } from "./estimate.ts";
import { type Failure, REMEDIES } from "./failure.ts";
import type { Meter } from "./meter.ts";
import { Pace } from "./pace.ts";
import { type Prompt, TRIVIAL_PROMPT } from "./prompt.ts";
import { connect, type Send } from "./server.ts";
import type { JudgeSettings } from "./settings.ts";

/** The failures that may mean that the server is out of service, and how many calls in a row prove it. */
const PATIENCE: Partial<Record<FailureClass, number>> = {
  unreachable: 3,
  server_error: 3,
  timeout: 3,
  bad_request: 3,
  rate_limited: 6,
};

/** A run that has gone on so long may be unattended, and sits out an outage of some ten minutes. */
const LONG_RUN = { milliseconds: 5 * 60_000, patience: 11 };

interface LineOptions {
  language: Language;
  warn: Warn;
}

/** A run's line to the server: what it has learnt of the server, and whether calling is still worthwhile. */
export class Line {
  readonly #settings: JudgeSettings;
  readonly #options: LineOptions;
  readonly #meter: Meter;
  readonly #send: Send;
  readonly #pace: Pace;
  readonly #closing = new AbortController();
  readonly #dialects = new Map<string, Dialect>();
  /** How many requests the server has dealt with, well or badly. */
  #served = 0;
  /** How many calls have failed, one after the other, since the last of those. */
  #failedCalls = 0;
  #toldOfBadRequest = false;
  readonly #opened = performance.now();

  constructor(settings: JudgeSettings, meter: Meter, options: LineOptions) {
    this.#settings = settings;
    this.#options = options;
    this.#meter = meter;
    this.#send = connect(settings);
    this.#pace = new Pace(settings);
    setMaxListeners(0, this.#closing.signal);
  }

  /** Runs a call in its turn. The call returns its last failure, if it ended in one. */
  call(attempts: () => Promise<Failure | undefined>): Promise<void> {
    return this.#pace.call(async () => {
      const [served, failedCalls] = [this.#served, this.#failedCalls];
      const failure = await attempts();
      // Calls that failed side by side met the same outage, and count once.
      if (failure && this.#served === served && this.#failedCalls === failedCalls)
        await this.#suspect(failure);
    });
  }

  /** One attempt, in whatever form the model accepts. Undefined once the calls have been stopped. */
  async ask(model: string, prompt: Prompt, answers: number): Promise<Completion | undefined> {
    for (;;) {
      const sent = this.#dialects.get(model) ?? STRICTEST;
      const completion = await this.#pace.request(() => this.#request(model, sent, prompt, answers));
      if (completion === undefined) return undefined;
      if ("cause" in completion && this.#adapt(model, sent, completion)) continue;

      if ("cause" in completion && REMEDIES[completion.cause] === "stop") this.#stop(completion, model);
      else if ("content" in completion || !PATIENCE[completion.cause]) this.#noteServed(model, sent);
      else if (completion.cause === "bad_request") this.#noteBadRequest(model, completion);
      return completion;
    }
  }

  backOff(failure: Failure, attempt: number): Promise<void> {
    return this.#pace.backOff(failure, 2 * attempt + this.#failedCalls);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#pace.end();
  }

  get #open(): boolean {
    return !this.#meter.usage.stopped && !this.#closing.signal.aborted;
  }

  async #request(
    model: string,
    dialect: Dialect,
    prompt: Prompt,
    answers: number,
  ): Promise<Completion | undefined> {
    if (!this.#open) return undefined;
    const expected = estimateCall(prompt, answers);
    if (!this.#meter.reserve(model, expected)) {
      this.#stop({ cause: "budget_spent", detail: "" }, model);
      return undefined;
    }
    const { max_tokens, extra_body } = this.#settings;
    const body = { model, ...requestFields(dialect, prompt, max_tokens), ...extra_body };
    const completion = await this.#send(body, this.#closing.signal);
    this.#meter.settle(model, expected, tokensUsed(completion, expected));
    return this.#closing.signal.aborted ? undefined : completion;
  }

  /** Whether the refusal was of the request's form, and there is a plainer one to try. */
  #adapt(model: string, sent: Dialect, { cause, detail }: Failure): boolean {
    if (cause !== "bad_request" && cause !== "server_error") return false;
    const step = stepDown(sent, detail, cause === "bad_request" && this.#served === 0);
    // Another call may have met the same refusal first.
    if (step && (this.#dialects.get(model) ?? STRICTEST) === sent)
      this.#dialects.set(model, { ...sent, ...step });
    return step !== undefined;
  }

  #noteServed(model: string, dialect: Dialect): void {
    this.#served++;
    this.#failedCalls = 0;
    this.#pace.widen();
    const { stepDowns } = this.#meter.usage;
    for (const step of stepsTaken(dialect).filter((taken) => !stepDowns.includes(taken))) {
      stepDowns.push(step);
      this.#options.warn(modelCalls.steppedDown({ model, step }));
    }
  }

  #noteBadRequest(model: string, { detail }: Failure): void {
    // No plainer form helped, so the fault may be this row's, and the next starts from the strictest again.
    if (this.#served === 0) this.#dialects.delete(model);
    if (!this.#toldOfBadRequest) this.#options.warn(withDetail(judgeFailures.bad_request(), detail));
    this.#toldOfBadRequest = true;
  }

  async #suspect(failure: Failure): Promise<void> {
    if (!PATIENCE[failure.cause] || !this.#open) return;
    this.#failedCalls++;
    this.#pace.narrow();
    if (this.#failedCalls < this.#patienceWith(failure)) return;
    // A resumed run starts with just the rows that failed before, which says nothing of the server.
    const trial = await this.ask(this.#settings.model, TRIVIAL_PROMPT, 1);
    if (trial && "cause" in trial) this.#meter.countFailure(trial.cause);
    if (this.#failedCalls > 0) this.#stop(failure, this.#settings.model);
  }

  #patienceWith({ cause }: Failure): number {
    if (this.#served === 0) return cause === "unreachable" ? 1 : 2;
    return performance.now() - this.#opened > LONG_RUN.milliseconds
      ? LONG_RUN.patience
      : (PATIENCE[cause] ?? 0);
  }

  #stop({ cause, detail }: { cause: StopCause; detail: string }, model: string): void {
    if (!this.#open) return;
    const wording = modelCalls.judgeStopped({
      why: withDetail(judgeFailures[cause](), detail),
      advice: adviceFor(cause, "judge", { ...this.#settings, model }),
    });
    this.#meter.usage.stopped = { cause, message: say(wording, this.#options.language), wording };
    this.#options.warn(wording);
    void this.#pace.end();
  }
}

function tokensUsed(completion: Completion, expected: Tokens): Tokens {
  if (completion.tokens) return completion.tokens;
  if ("content" in completion) return { input: expected.input, output: estimateTokens(completion.content) };
  return completion.cause === "cut_off" ? expected : { input: 0, output: 0 };
}
