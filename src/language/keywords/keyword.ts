import type { Language } from "../../model/language.ts";

/** One entry gives a keyword to the lexer, the translator, highlighting, completion and hover. */
export interface Keyword {
  /** The words by which the grammar knows it. */
  en: string;
  /** Its Chinese spellings, the preferred one first. Two keywords may share one: the grammar then decides. */
  zh: string[];
  help?: Record<Language, string>;
  /** The word after it declares a name that conditions may use. */
  declares?: true;
}

/**
 * The words that beat a declared name where both readings fit. The list is closed: a name beats every
 * other keyword, so that a new keyword never changes what an existing file means.
 */
export const BEATS_NAMES = new Set(
  `ruleset version use words from intent means when also continues turns rule adjust disable because tools
  scoring scale to pass at cap costs for except require forbid judge visible internal never using file severity
  stop advice example fails passes skips returns expected condition and or not any every no all of earlier
  previous where in count types with same redline major minor note query queries answer answers output thinking
  raw reference column card cards question questions call calls result results fault faults character characters
  word sentence sentences line lines number numbers link links verb verbs item turn is one does do contains
  contain mentions mention starts start ends end matches match conforms conform domain folder empty missing
  truncated an error leaked broken repeated grounded valid follows follow`.split(/\s+/),
);

/** It may mean the query or a suggested question, so it is read only to be explained. */
export const QUERY_OR_QUESTION = "问题";
