import { isObject, type Json } from "../../model/json.ts";
import type { Failure } from "../client/failure.ts";
import { cutText } from "./cut.ts";
import { textOfEntry } from "./entries.ts";
import type { Subject } from "./tasks.ts";

/** What the judge said of one task, once it has been checked. This is what the cache holds. */
export interface Ruling {
  verdict: string;
  reason: string;
  /** The entry that the judge cited, in the log's own words. */
  quote: string;
}

/** In characters, of a reason or a quote. */
const LONGEST_KEPT = 1000;

/**
 * Reads one answer of a reply. Slips with one meaning are passed over: `pass` for PASS, `"2"` for 2, other fields.
 * A failure's detail goes after the answer's name: `c1` + `.verdict is missing`.
 */
export function rulingIn(answer: Json | undefined, { verdicts, graded }: Subject): Ruling | Failure {
  if (!isObject(answer)) return invalid(answer === undefined ? " is missing" : " must be an object");
  if (typeof answer.reason !== "string") return invalid(".reason must be a string");
  const [verdict, another] = verdicts.includes(answer.verdict as string)
    ? [answer.verdict as string]
    : verdicts.filter((choice) => spelling(choice) === spelling(answer.verdict));
  if (verdict === undefined || another) return invalid(`.verdict must be one of ${verdicts.join(", ")}`);

  const ruling = { verdict, reason: cutText(answer.reason.trim(), LONGEST_KEPT), quote: "" };
  if (!graded) return ruling;
  if (answer.evidence === undefined) return verdict === "FAIL" ? invalid(".evidence is missing") : ruling;
  const number = /^\d+$/.test(String(answer.evidence ?? 0)) ? Number(answer.evidence) : Number.NaN;
  if (number === 0) return ruling;
  const entry = graded.entries[number - 1];
  if (entry === undefined) {
    return {
      cause: "quote_not_found",
      detail: `.evidence must be a number from 0 to ${graded.entries.length}`,
    };
  }
  return verdict === "FAIL" ? { ...ruling, quote: cutText(textOfEntry(entry).trim(), LONGEST_KEPT) } : ruling;
}

function invalid(detail: string): Failure {
  return { cause: "invalid_field", detail };
}

function spelling(word: unknown): unknown {
  return typeof word === "string" ? word.trim().toUpperCase().replaceAll(" ", "_") : word;
}
