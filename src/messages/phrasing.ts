// What the entries of many topics are built from.
import type { ConversationCount } from "../model/figures/conversations.ts";

/** With thousands marked, alike on every machine. */
export function whole(number: number): string {
  return String(Math.round(number)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 row`, `1,200 rows` */
export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** `holds` for one, `hold` for any other number. */
export function byCount(count: number, singular: string, plural: string): string {
  return count === 1 ? singular : plural;
}

/** `1,200`, or `≈1,200` for a count that was estimated. */
export function approximate({ count, exact }: ConversationCount): string {
  return exact ? whole(count) : `≈${whole(Number(count.toPrecision(3)))}`;
}

/** `a`, `b` or `c` */
export function oneOf(words: readonly string[]): string {
  return alternatives(words, ", ", " or ");
}

/** `a`、`b` 或 `c` */
export function oneOfInChinese(words: readonly string[]): string {
  return alternatives(words, "、", " 或 ");
}

function alternatives(words: readonly string[], comma: string, or: string): string {
  const quoted = words.map((word) => `\`${word}\``);
  return quoted.length > 1 ? `${quoted.slice(0, -1).join(comma)}${or}${quoted.at(-1)}` : quoted.join("");
}
