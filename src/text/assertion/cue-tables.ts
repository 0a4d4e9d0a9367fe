/**
 * What `affirms` knows of one language. Each table is a text of phrases, with commas or line breaks between
 * them. The longest phrase at a place wins. `^` ties a phrase to the start of a clause, and `$` to its end.
 */
export interface CueTables {
  /** Cues that stand before what they govern. */
  denial: string;
  supposition: string;
  question: string;
  /** Cues that stand after it. */
  denialAfter: string;
  suppositionAfter: string;
  questionAfter: string;
  /** Denials of the next word alone, and of the last word alone. */
  prefix: string;
  suffix: string;
  /** Verbs that ask when they open a clause of a question. */
  inversion: string;
  /** Phrases that hold a cue and are none: NegEx's pseudo-triggers. "No doubt" denies only "doubt". */
  harmless: string;

  /** Ends every scope. */
  ending: string;
  /** Opens a part that is taken as true. It ends a denial or a question, but not a supposition. */
  aside: string;
  /** Opens the main clause. It ends a denial or a supposition, unless it follows the cue at once. */
  consequence: string;
  /** The same, for a denial alone. */
  predicate: string;
  /** Takes a whole clause into the scope that it lies in, as "promise" does in "I can't promise you will". */
  embedding: string;
  /** They enclose a time or a place, as in 在空腹时. A scope that opens inside ends with them. */
  frameStart: string;
  frameEnd: string;

  /** Asks for a detail, and takes the rest of its clause for granted. */
  openQuestion: string;
  /** A question takes what follows one of these for granted. */
  granting: string;
  /** Where the asking starts in a clause that ends with a question's cue. A weak one counts if there is no other. */
  pivot: string;
  weakPivot: string;

  /** Joins the items of a list. */
  joiner: string;
  /** After a comma, it goes on with what came before. */
  continuer: string;
  /** The same, for a supposition alone. */
  additive: string;
  /** Shows that what lies between two commas is a clause, and no item of a list. */
  clauseWord: string;
  /** Points to a list that comes after a colon. */
  announcer: string;
}
