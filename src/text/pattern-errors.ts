import type { RE2JSSyntaxException } from "re2js";
import { patternErrors } from "../messages/toolcalls/patterns.ts";
import type { Message } from "../model/message.ts";

/** Keyed by the fixed descriptions that re2js gives in place of error codes. */
const MESSAGES: Record<string, (data: { part: string }) => Message> = {
  "missing closing )": patternErrors.openRound,
  "missing closing ]": patternErrors.openSquare,
  "unexpected )": patternErrors.strayRound,
  "invalid character class range": patternErrors.range,
  "invalid escape sequence": patternErrors.escape,
  "trailing backslash at end of expression": patternErrors.lastBackslash,
  "missing argument to repetition operator": patternErrors.nothingToRepeat,
  "invalid nested repetition operator": patternErrors.doubleRepeat,
  "invalid repeat count": patternErrors.repeatCount,
  "invalid named capture": patternErrors.groupName,
  "duplicate capture group name": patternErrors.groupName,
  "expression nests too deeply": patternErrors.tooLarge,
  "expression too large": patternErrors.tooLarge,
};

export function explainPatternError(error: RE2JSSyntaxException, source: string): Message {
  const message = MESSAGES[error.getDescription()] ?? patternErrors.unsupported;
  return message({ part: error.getPattern() || source });
}
