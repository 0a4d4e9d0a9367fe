import type { Estimate } from "../../model/figures/misses.ts";
import { NO_FIGURE, percent, span } from "../numbers.ts";
import { fit, type Paint, pad, widest } from "../terminal/layout.ts";

export const DISAGREEMENTS_SHOWN = 10;

/** One rule's blocks of lines, under its name. */
export function section(
  { rule, title }: { rule: string; title: string | null },
  blocks: string[][],
  width: number,
  paint: Paint,
): string {
  const body = blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => `  ${line}`).join("\n"));
  return `${paint("bold", fit(`${rule} ${title ?? ""}`, width))}\n${body.join("\n\n")}`;
}

export function figureLines(lines: [name: string, figure: string][]): string[] {
  const nameWidth = widest(lines.map(([name]) => name));
  return lines.map(([name, figure]) => `${pad(name, nameWidth)}  ${figure}`);
}

export function rate(estimate: Estimate | null): string {
  return estimate ? `${percent(estimate.value)} (${span(estimate)})` : NO_FIGURE;
}
