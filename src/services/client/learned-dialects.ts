import { type Dialect, plainerFormat, STRICTEST, stepDown } from "./dialect.ts";
import type { Failure } from "./failure.ts";
import type { ChatRequest } from "./request.ts";

/** The dialect of each model, as a run learns it. */
export class LearnedDialects {
  readonly #current = new Map<string, Dialect>();
  /** The models that have given a reply, whose dialect therefore works. */
  readonly #proven = new Set<string>();

  of(model: string): Dialect {
    return this.#current.get(model) ?? STRICTEST;
  }

  noteReply(model: string): void {
    this.#proven.add(model);
  }

  /** Whether the failure was due to the request's form, and there is a plainer one to try. */
  adapt(model: string, sent: Dialect, request: ChatRequest, failure: Failure): boolean {
    const refused = failure.cause === "bad_request";
    const unproven = !this.#proven.has(model);
    const named = refused || failure.cause === "server_error" ? stepDown(sent, failure.detail) : undefined;
    // Some gateways never say why they refuse, and the format is the likeliest cause.
    const suspectFormat = request.schema && unproven && (refused || failure.misplacedJson);
    const step = named ?? (suspectFormat ? plainerFormat(sent) : undefined);
    // Another call may have met the same refusal first.
    if (step && this.of(model) === sent) this.#current.set(model, { ...sent, ...step });
    // No plainer form helped, so the fault may be this row's, and the next starts from the strictest again.
    if (!step && refused && unproven) this.#current.delete(model);
    return step !== undefined;
  }
}
