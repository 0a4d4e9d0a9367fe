import { general } from "../messages/general.ts";
import type { Message } from "../model/message.ts";

/** Offsets into a file's text. */
export interface Span {
  start: number;
  end: number;
}

/** A mistake, before it is given its file. */
export interface Problem {
  /** Stable, for scripts and docs. */
  code: string;
  at: Span;
  message: Message;
  /** What to do about it. */
  fix: Message;
  /** The text to put in the marked place, where that is all the fix takes. */
  replacement?: string;
  /** A warning does not keep the file from running. */
  warning?: true;
}

export interface Diagnostic extends Span {
  severity: "error" | "warning";
  code: string;
  /** Relative to the main rule file's folder, or `std/NAME`. */
  file: string;
  line: number;
  column: number;
  /** The line on which the place starts. */
  sourceLine: string;
  /** In the language in which the ruleset was loaded. */
  message: string;
  fix: string;
  /** The same two as data, to be worded in another language. */
  wording: Pick<Problem, "message" | "fix">;
  replacement?: string;
}

export function didYouMean(meant: string): Pick<Problem, "fix" | "replacement"> {
  return { fix: general.didYouMean({ meant }), replacement: meant };
}
