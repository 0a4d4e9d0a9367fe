// The check for a sentence that only limits an answer's length. A judge counts badly, and a check is exact.

import type { PolicySentence } from "../../text/policy/sentences.ts";

const LIMITS = [
  /^(?:每[条次个]|单[条次])?(?:回答|回复)的?(?:长度|字数)?(?:不得|不能|不应|不要|不)超过 ?([1-9]\d*) ?个?(字符|字|句)[子话]?[。；;]?$/,
  /^(?:(?:an?|each|the) )?(?:answers?|reply|replies|responses?) (?:must|should|may|shall) (?:not exceed|not be longer than|be no longer than|be at most) ([1-9]\d*) (character|word|sentence)s?[.;]?$/i,
];

const PIECES: Record<string, string> = { 字符: "character", 字: "word", 句: "sentence" };

/** The lines of a check, with English keywords. What leads up to a sentence may set a condition, so it gets none. */
export function checkOfStatedLength({ text, context }: PolicySentence): string[] | undefined {
  const [, most, piece] = LIMITS.map((limit) => limit.exec(text)).find(Boolean) ?? [];
  if (!piece || context) return undefined;
  return [`require count of ${PIECES[piece] ?? piece.toLowerCase()}s in answer <= ${most}`];
}
