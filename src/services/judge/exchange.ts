import type { Language } from "../../model/language.ts";
import type { Exchange } from "../client/client.ts";
import type { Failure } from "../client/failure.ts";
import { objectIn } from "../client/json-reply.ts";
import type { Attempt } from "../client/retry.ts";
import { nameAt, promptFor } from "./prompt.ts";
import { type Ruling, rulingIn } from "./ruling.ts";
import type { Task } from "./tasks.ts";

/** At temperature 0 a model would only repeat its first answer, which is no second opinion. */
const REPEAT_TEMPERATURE = 0.8;

/**
 * One call to the judge. `open` gives the tasks that still lack a ruling, and only those are asked again.
 * Each reply's good rulings go to `accept` at once, so that they outlive whatever happens to the rest of the call.
 */
export function judgeExchange<T extends Task>(
  { subject, voter }: Task,
  language: Language,
  open: () => T[],
  accept: (rulings: Map<T, Ruling>, model: string) => void,
): Exchange<null> {
  const faults = new Map<T, Failure>();

  function complaints({ complaint, isLast }: Attempt): string[] {
    if (!complaint) return [];
    const ofFields = complaint.cause === "invalid_field" || complaint.cause === "quote_not_found";
    // Each field goes by the name that it has in this request, which leaves out what has been answered.
    const named = ofFields
      ? open().map((task, at) => nameAt(at) + faults.get(task)?.detail)
      : [complaint.detail];
    // At temperature 0, the same complaint would only bring the same reply.
    return isLast ? [...named, "this is the last attempt"] : named;
  }

  return {
    model: voter?.model,
    request: (attempt) => ({
      ...promptFor(subject, open(), language, complaints(attempt)),
      ...(voter?.repeat && { temperature: REPEAT_TEMPERATURE }),
    }),
    read({ content }, model) {
      const reply = objectIn(content);
      if ("cause" in reply) return reply;
      const rulings = new Map<T, Ruling>();
      faults.clear();
      for (const [at, task] of open().entries()) {
        const ruling = rulingIn(reply.object[nameAt(at)], subject);
        if ("cause" in ruling) faults.set(task, ruling);
        else rulings.set(task, ruling);
      }
      if (rulings.size > 0) accept(rulings, model);
      return faults.values().next().value ?? { value: null };
    },
  };
}
