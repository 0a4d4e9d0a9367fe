import type { Message } from "../model/message.ts";
import type { Stretch } from "../text/pattern.ts";
import { leftmostShortest, type Match } from "../text/phrases/pairing.ts";
import type { Matcher, Part, Pass } from "./phrase-matcher.ts";
import { edgesFor, type Placing } from "./placing.ts";
import type { Exceptions, SetAside, Veto } from "./set-aside.ts";

/** A phrase, ready to be looked for. */
export interface SearchPhrase {
  /** As the owner wrote it. */
  text: string;
  matcher: Matcher;
}

interface Request {
  placing: Placing;
  exceptions: Exceptions;
  veto: Veto | undefined;
  /** Where given, it receives the matches that do not count. */
  setAside: SetAside[] | undefined;
}

/** The matches that count. They overlap, and for each start the shortest and the longest are among them. */
export function matchesOf(
  { matcher }: SearchPhrase,
  { placing, exceptions, veto, setAside }: Request,
): Match<Part>[] {
  const { text, program } = exceptions;
  const edges = edgesFor(text.seen(program.anyScript), placing);
  const run = (keeps: Pass["keeps"]): Match<Part>[] =>
    matcher(
      { exceptions, keeps },
      edges.start === undefined ? undefined : (at) => at <= (edges.start as number),
    ).filter(({ end }) => end >= (edges.end ?? 0));
  const reasonAgainst = (part: Part, parts: Stretch[]): Message | undefined =>
    part.exception ? exceptions.reasonFor(part.exception) : veto?.(text, part, parts, program);

  // A veto is costly, and most parts pair with nothing, so it is asked only of a phrase that is there.
  const unvetoed = veto ? run((part) => !part.exception) : [];
  if (veto && unvetoed.length === 0 && !setAside) return [];

  let [isExcepted, isVetoed] = [false, false];
  const matches = run((part) => {
    const vetoed = !part.exception && veto?.(text, part, [part], program) !== undefined;
    [isExcepted, isVetoed] = [isExcepted || part.exception !== undefined, isVetoed || vetoed];
    return !part.exception && !vetoed;
  });
  // A veto may lapse once the other parts are known: the "no" of `"no" then "need"` does not deny the phrase.
  const allowed = isVetoed
    ? unvetoed.filter(({ parts }) => !parts.some((part) => reasonAgainst(part, parts)))
    : [];
  if (setAside && (isExcepted || isVetoed)) {
    for (const { start, end, parts } of leftmostShortest(run(() => true))) {
      const reason = parts.map((part) => reasonAgainst(part, parts)).find(Boolean);
      if (reason) setAside.push({ start, end, reason });
    }
  }
  return matches.concat(allowed);
}

/** What the rows with this match are grouped by, such as `we will … refund`. */
export function triggerOf({ parts }: Match<Part>): string {
  return parts.map(({ label }) => label).join(" … ");
}
