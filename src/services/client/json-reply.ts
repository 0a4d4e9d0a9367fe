import { outputSettings } from "../../ingest/split/settings.ts";
import { createSplitter } from "../../ingest/split/split.ts";
import { isObject, type JsonObject } from "../../model/json.ts";
import { isBlank } from "../../text/fold.ts";
import { parseJson } from "../../text/parse-json.ts";
import { scanJson } from "../../text/scan-json.ts";
import { CUT_OFF, type Failure } from "./failure.ts";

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
