import { type Document, isScalar, visit } from "yaml";
import type * as z from "zod";
import { readNumber } from "../../text/number.ts";

const SWITCHES = new Map(
  Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }),
);

/** Undoes what a chat, an old editor or a Chinese keyboard does to a text, and keeps each line in its place. */
export function asYaml(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/^```\w* *$/gm, "")
    .replace(/[\u00a0\u202f\u3000]/g, " ")
    .replace(/^( *[a-z_]+)(?:：|:(?=[^\s/]))/gm, "$1: ")
    .replace(/(?<=["”])[，、](?= ?["“])/g, ", ");
}

/** YAML would keep them in the value, which then matches nothing. */
export function dropCurlyQuotes(document: Document): void {
  visit(document, {
    Scalar(_, node) {
      if (node.type !== "PLAIN" || typeof node.value !== "string") return;
      node.value = node.value.replace(/^[“‘]([^“”‘’]*)[”’]$/, "$1");
    },
  });
}

/** `"3"` for 3, 500 for `"500"` and one phrase for a list of one can each mean only one thing. */
export function retype(document: Document, issue: z.core.$ZodIssue): void {
  const node = document.getIn(issue.path, true);
  if (issue.code !== "invalid_type" || !isScalar(node) || node.value === null) return;
  const written = String(node.source ?? node.value).trim();
  if (issue.expected === "string") node.value = written;
  if (issue.expected === "array") node.value = [written];
  if (issue.expected === "number") node.value = readNumber(written) ?? node.value;
  if (issue.expected === "boolean") node.value = SWITCHES.get(written.toLowerCase()) ?? node.value;
}
