import type { Seen } from "../../../../language/editor/service.ts";
import { quote } from "../../../../language/parse/literals.ts";
import { COMMON_RULES, type CommonRule } from "../../../../messages/studio/common-rules.ts";
import type { Language } from "../../../../model/language.ts";

/** Where the sample has a card type or a tool, the rules on those name it. */
export function commonRules(language: Language, seen: Seen | undefined): CommonRule[] {
  const nameAmong = (names: string[] | undefined, usual: string): string =>
    `"#{${quote(names?.find((name) => !/[{}\\"]/.test(name)) ?? usual).slice(1, -1)}}"`;
  return COMMON_RULES[language](nameAmong(seen?.cardTypes, "product"), nameAmong(seen?.tools, "refund"));
}

/** The whole rule, under an ID that the text `written` does not have yet. */
export function templateOf({ keyword, id, name, lines }: CommonRule, written: string): string {
  const taken = new Set(written.match(/[\p{L}\p{N}_]+/gu));
  let free = id;
  for (let copy = 2; taken.has(free); copy++) free = `${id}_${copy}`;
  const heading = `${keyword} ${free} "${name}"`;
  return [heading, ...lines].join("\n  ");
}
