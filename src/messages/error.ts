import type { Language } from "../model/language.ts";
import type { Wording } from "../model/message.ts";
import { say } from "./say.ts";

/** A problem that the user can put right. Its message says what is wrong, where, and what to do. */
export class RubricError extends Error {
  override name = "RubricError";
  /** The message as data. Whoever shows the error words this in the reader's language. */
  readonly wording: Wording;

  constructor(wording: Wording = "", options?: ErrorOptions & { language?: Language }) {
    super(say(wording, options?.language ?? "en"), options);
    this.wording = wording;
  }
}
