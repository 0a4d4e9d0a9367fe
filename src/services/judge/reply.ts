import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { outputSettings } from "../../ingest/split/settings.ts";
import { createSplitter } from "../../ingest/split/split.ts";
import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { isBlank } from "../../text/fold.ts";
import { parseJson } from "../../text/parse-json.ts";
import { scanJson } from "../../text/scan-json.ts";
import { cutText } from "./cut.ts";
import { CUT_OFF, type Failure } from "./failure.ts";
import { answerSchema, type Topic } from "./prompt.ts";
import { findQuote } from "./quote.ts";

/** What the judge said of one item, once it has been checked. This is what the cache holds. */
export interface Ruling {
  verdict: string;
  reason: string;
  quote: string;
}

const REASON_LIMIT = 1000;

const STRICT_VERDICT_KEY = /[{,]\s*"verdict"\s*:/g;
const LOOSE_VERDICT_KEY = /[{,｛，]\s*["'“‘]?verdict["'”’]?\s*[:：]/g;
const SECOND_THOUGHTS = /[{}｛｝]|pass|fail|ambiguous|applicable|verdict|通过/i;

const split = createSplitter(outputSettings.parse({}));

/** The one object that a reply holds. A reply that could be read in two ways is not read at all. */
export function objectIn(content: string): { object: JsonObject } | Failure {
  const strict = parseJson(content);
  if (isObject(strict)) return withoutRepeats(strict, content.match(STRICT_VERDICT_KEY));

  // Thinking goes first, since it often holds a draft of the object.
  const { formalAnswer: text, truncated } = split({
    rowId: "",
    sessionId: null,
    query: "",
    answer: content,
    referenceOutput: null,
    columns: {},
  });
  if (truncated) return CUT_OFF;
  if (isBlank(text)) return { cause: "empty_reply", detail: "it held no answer" };

  const start = text.search(/[{｛]/);
  const scan = scanJson(text, Math.max(0, start));
  if (start !== -1 && scan.state === "cut off") return CUT_OFF;
  if (scan.state !== "whole" || !isObject(scan.value) || SECOND_THOUGHTS.test(text.slice(scan.end))) {
    return { cause: "invalid_json", detail: "it must be one JSON object and nothing else" };
  }
  const written = text.slice(start, scan.end);
  return withoutRepeats(
    scan.value,
    written.match(parseJson(written) ? STRICT_VERDICT_KEY : LOOSE_VERDICT_KEY),
  );
}

/** Parsing keeps the last of two equal keys, which would choose between two verdicts. */
function withoutRepeats(object: JsonObject, verdictKeys: string[] | null): { object: JsonObject } | Failure {
  const parsed = JSON.stringify(object).match(STRICT_VERDICT_KEY);
  return (verdictKeys?.length ?? 0) > (parsed?.length ?? 0)
    ? { cause: "invalid_json", detail: "it gave a key twice" }
    : { object };
}

/** One answer of the object. A failure's detail goes after the answer's name: `c1` + `.verdict is missing`. */
export function rulingIn(answer: Json | undefined, topic: Topic): Ruling | Failure {
  if (!isObject(answer)) {
    return { cause: "invalid_field", detail: answer === undefined ? " is missing" : " must be an object" };
  }
  const tidy = tidied(answer, topic);
  const validate = validatorFor(topic);
  if (!validate(tidy)) return { cause: "invalid_field", detail: describe(validate.errors?.[0], topic) };

  const quote = findQuote(tidy.quote ?? "", topic.view.part);
  if (quote === undefined) {
    return {
      cause: "quote_not_found",
      detail: '.quote is not in the graded part: copy it exactly, or give ""',
    };
  }
  return { verdict: tidy.verdict, reason: cutText(tidy.reason.trim(), REASON_LIMIT), quote };
}

/** Without the slips that have one meaning: `pass` for PASS, null for no quote, fields that were not asked for. */
function tidied({ reason, quote, verdict }: JsonObject, { verdicts, quoted }: Topic): unknown {
  const spelling = (word: unknown): unknown =>
    typeof word === "string" ? word.trim().toUpperCase().replaceAll(" ", "_") : word;
  const meant = verdicts.filter((choice) => spelling(choice) === spelling(verdict));
  return {
    reason,
    ...(quoted && { quote: quote === null ? "" : quote }),
    verdict: meant.length === 1 ? meant[0] : verdict,
  };
}

type Answer = Omit<Ruling, "quote"> & { quote?: string };

const ajv = new Ajv();
const validators = new Map<string, ValidateFunction<Answer>>();

function validatorFor(topic: Topic): ValidateFunction<Answer> {
  const key = topic.verdicts.join();
  const validator = validators.get(key) ?? ajv.compile<Answer>(answerSchema(topic));
  validators.set(key, validator);
  return validator;
}

function describe(error: ErrorObject | undefined, { verdicts }: Topic): string {
  if (error?.keyword === "required") return `.${error.params.missingProperty} is missing`;
  const field = error?.instancePath.slice(1);
  return field === "verdict"
    ? `.verdict must be one of ${verdicts.join(", ")}`
    : `.${field} must be a string`;
}
