import type { JSX } from "preact";
import type { Diagnostic } from "../../../../language/diagnostic.ts";
import { say } from "../../../../messages/say.ts";
import { Message } from "../parts.tsx";
import { state } from "../state/store.ts";

export function MistakeText({ of: { wording } }: { of: Diagnostic }): JSX.Element {
  return (
    <>
      <Message text={say(wording.message, state.language)} />
      <span class="muted text">
        <Message text={` ${say(wording.fix, state.language)}`} />
      </span>
    </>
  );
}
