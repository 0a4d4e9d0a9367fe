import type { Trait } from "../model/figures/clusters.ts";
import type { Finding } from "../model/verdict.ts";
import { fold } from "../text/fold.ts";
import { excerpt } from "../text/printable.ts";

/** What a failing row may share with others of its cluster. The texts are folded. */
export interface Traits {
  /** The judge's reason. Empty where a check decided. */
  reason: string;
  /** The words at fault. */
  phrase: string;
  tool: string[];
  /** The user's question. */
  topic: string;
  /** The same texts before they were folded. */
  written: Record<"reason" | "phrase" | "topic", string>;
}

const LONGEST_TEXT = 200;

export function traitsOf(query: string, calls: readonly { name: string }[], finding?: Finding): Traits {
  const { by, reason = "", evidence = [] } = finding ?? {};
  const atFault = evidence.flatMap(({ match, quote }) => match ?? (by === "judge" ? quote : []));
  const written = {
    reason: excerpt(by === "judge" ? reason : "", LONGEST_TEXT),
    phrase: excerpt(atFault.join(" … "), LONGEST_TEXT),
    topic: excerpt(query, LONGEST_TEXT),
  };
  const folded = (text: string): string => fold(text).replaceAll("’", "'");
  return {
    reason: folded(written.reason),
    phrase: folded(written.phrase),
    tool: calls.map(({ name }) => name),
    topic: folded(written.topic),
    written,
  };
}

/** Both a group's count and its list of rows go by this. */
export function hasTrait(traits: Traits, { by, text }: Trait): boolean {
  if (by === "tool") return traits.tool.includes(text);
  const whole = traits[by];
  for (let at = whole.indexOf(text); at !== -1; at = whole.indexOf(text, at + 1))
    if (!/^[a-z]{2}/.test((whole[at - 1] ?? "") + text)) return true;
  return false;
}

/** A trait as one text, for a link. */
export function keyOfTrait({ by, text }: Trait): string {
  return `${by}:${text}`;
}

export function traitOfKey(key: string): Trait {
  const by = (["reason", "phrase", "tool"] as const).find((each) => key.startsWith(`${each}:`)) ?? "topic";
  return { by, text: key.slice(key.indexOf(":") + 1) };
}
