import { SEVERITY_NAMES } from "../messages/mistakes/severities.ts";
import { say } from "../messages/say.ts";
import type { Language } from "../model/language.ts";
import { printable } from "../text/printable.ts";
import { columnsOf } from "../text/width.ts";
import type { Diagnostic } from "./diagnostic.ts";

const AROUND = 60;

/** A mistake for a terminal: its place, the line with the place marked, what is wrong and the fix. */
export function showDiagnostic(
  diagnostic: Diagnostic,
  path = diagnostic.file,
  language: Language = "en",
): string {
  const { line, column, code, wording, sourceLine, start, end } = diagnostic;
  const severity = SEVERITY_NAMES[language][diagnostic.severity];
  const [message, fix] = [say(wording.message, language), say(wording.fix, language)];
  const shown = (text: string): string => printable(text).replaceAll("\t", "  ");
  const from = Math.max(0, column - 1 - AROUND);
  const to = column - 1 + Math.min(end - start, AROUND);
  const before = (from > 0 ? "…" : "") + shown(sourceLine.slice(from, column - 1));
  const marked = shown(sourceLine.slice(column - 1, to));
  const after = shown(sourceLine.slice(to, to + AROUND)) + (sourceLine.length > to + AROUND ? "…" : "");
  const margin = " ".repeat(String(line).length);
  const excerpt = [
    `  ${line} | ${before}${marked}${after}`,
    `  ${margin} | ${" ".repeat(columnsOf(before))}${"^".repeat(Math.max(1, columnsOf(marked)))}`,
  ];
  return [
    `${printable(path)}:${line}:${column}: ${severity} [${code}]: ${printable(message)}`,
    ...(sourceLine === "" ? [] : excerpt),
    `  ${printable(fix).replaceAll("\n", "\n  ")}`,
  ].join("\n");
}
