import { restatedCheck } from "../../analysis/evidence.ts";
import { facts } from "../../messages/findings/facts.ts";
import { reasons } from "../../messages/findings/reasons.ts";
import { sentencesOf } from "../../messages/reason.ts";
import { isMessage } from "../../messages/say.ts";
import type { Wording } from "../../model/message.ts";
import type { Finding } from "../../model/verdict.ts";

/** A longer check would bury what was found, and is left to the rule's definition. */
const LONGEST_RESTATED = 60;

/** What a reason adds to the quotes that are shown with it. It may be nothing. */
export function besideQuotes(finding: Finding): Wording[] {
  const sentences = sentencesOf(finding);
  const short = sentences.filter((each) => (restatedCheck(each)?.length ?? 0) <= LONGEST_RESTATED);
  const isQuoted = (each: Wording): boolean =>
    (isMessage(each, facts.found) || isMessage(each, reasons.found)) &&
    finding.evidence.some(({ match }) => match === each.data?.words);
  const shown = short.length > 0 ? short : sentences;
  // Beside another sentence, the one on what was found is needed to make sense of it.
  return shown.every((each) => isQuoted(each) || restatedCheck(each))
    ? shown.filter((each) => !isQuoted(each))
    : shown;
}
