import type { Language } from "../../model/language.ts";
import type { Completion } from "./completion.ts";
import type { Line } from "./connection.ts";
import { type Failure, REMEDIES } from "./failure.ts";
import type { Meter } from "./meter.ts";
import { type Item, nameAt, promptFor } from "./prompt.ts";
import { objectIn, type Ruling, rulingIn } from "./reply.ts";
import type { JudgeSettings } from "./settings.ts";

const ATTEMPTS = 3;

export interface Caller {
  meter: Meter;
  settings: JudgeSettings;
  language: Language;
}

/** An item on its way. It ends with a ruling, with its last failure, or with neither if it was never asked. */
export interface Pending extends Item {
  failure?: Failure;
}

/**
 * Asks until every item has a ruling or the attempts are spent. Returns the failure that it ended on.
 * Each reply's good rulings go to `accept` at once, so that they outlive whatever happens to the rest of the call.
 */
export async function attemptCall<T extends Pending>(
  caller: Caller,
  line: Line,
  items: [T, ...T[]],
  accept: (rulings: Map<T, Ruling>, model: string) => void,
): Promise<Failure | undefined> {
  const { meter, settings, language } = caller;
  const [{ topic }] = items;
  let open: T[] = items;
  let model = settings.model;
  let replied = false;

  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const completion = await line.ask(
      model,
      promptFor(topic, open, language, complaintsAbout(open, attempt)),
      open.length,
    );
    if (!completion) break;
    const rulings = rulingsIn(completion, open);
    if (rulings.size > 0) accept(rulings, model);
    open = open.filter((item) => !rulings.has(item));
    const failure = open[0]?.failure;

    if (!replied && ("content" in completion || REMEDIES[completion.cause] === "ask again")) {
      replied = true;
      meter.usage.replies++;
      if (!failure) meter.usage.validFirstTry++;
    }
    if (!failure) break;
    meter.countFailure(failure.cause);

    const remedy = REMEDIES[failure.cause];
    const fallback = settings.fallback_model ?? model;
    if (remedy === "stop" || (remedy === "other model" && fallback === model)) break;
    if (remedy === "other model" || (remedy === "ask again" && attempt === ATTEMPTS - 2)) model = fallback;
    if (remedy === "wait" && attempt < ATTEMPTS - 1) await line.backOff(failure, attempt);
  }
  return open[0]?.failure;
}

/** The items that were answered well. Each of the others is given its failure. */
function rulingsIn<T extends Pending>(completion: Completion, items: T[]): Map<T, Ruling> {
  const reply = "content" in completion ? objectIn(completion.content) : completion;
  const rulings = new Map<T, Ruling>();
  for (const [index, item] of items.entries()) {
    const ruling = "object" in reply ? rulingIn(reply.object[nameAt(index)], item.topic) : reply;
    if ("cause" in ruling) item.failure = ruling;
    else rulings.set(item, ruling);
  }
  return rulings;
}

/** Each field goes by the name that it has in the next request, which leaves out what has been answered. */
function complaintsAbout(items: Pending[], attempt: number): string[] {
  const complaints = items.flatMap(({ failure }, index) => {
    if (!failure || REMEDIES[failure.cause] !== "ask again") return [];
    const ofField = failure.cause === "invalid_field" || failure.cause === "quote_not_found";
    return [ofField ? nameAt(index) + failure.detail : failure.detail];
  });
  // At temperature 0, the same complaint would only bring the same reply.
  const last = attempt === ATTEMPTS - 1 && complaints.length > 0 ? ["this is the last attempt"] : [];
  return [...new Set(complaints), ...last];
}
