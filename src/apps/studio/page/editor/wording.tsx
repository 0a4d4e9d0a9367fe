import type { JSX } from "preact";
import type { Diagnostic } from "../../../../language/diagnostic.ts";
import { NOUN_OF_WORD } from "../../../../language/nouns.ts";
import { PHRASES } from "../../../../language/tests.ts";
import { Message } from "../parts.tsx";
import { say } from "../state/store.ts";

/** In another language than English, the kind of mistake comes first, and the checker's own words under it. */
export function MistakeText({ of: { code, message, fix, replacement } }: { of: Diagnostic }): JSX.Element {
  const kind = say.mistakeKinds[code];
  const [lead, rest] = kind
    ? [kind + (replacement ? say.replaceWith(replacement) : ""), `\n${message} ${fix}`]
    : [message, ` ${fix}`];
  return (
    <>
      <Message text={lead} />
      <span class="muted text">
        <Message text={rest} />
      </span>
    </>
  );
}

/** What a keyword, a noun or a test means, if the page's language has its own words for that. */
export function helpOn(words: string): string | undefined {
  const phrase = PHRASES.find((each) => each.words.join(" ") === words);
  const help =
    say.help[phrase?.name ?? words] ?? say.help[NOUN_OF_WORD.get(words) ?? words.replace(/ of$/, "")];
  return help && phrase?.negated ? say.opposite(phrase.name) + help : help;
}
