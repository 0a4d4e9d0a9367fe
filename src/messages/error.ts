import type { Language } from "../model/language.ts";
import type { Message } from "../model/message.ts";
import { say } from "./say.ts";

/** A problem that the user can put right. Its message says what is wrong, where, and what to do. */
export class RubricError extends Error {
  override name = "RubricError";
  /** The message as data. Whoever shows the error words this in the reader's language. */
  readonly wording: Message;

  constructor(wording: Message, options?: ErrorOptions & { language?: Language }) {
    // Users of the library may give a string, or nothing, as for any Error.
    super(say(wording ?? "", options?.language ?? "en"), options);
    this.wording = wording;
  }
}
