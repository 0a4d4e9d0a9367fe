// The text of drafted rules. Whatever comes from the policy is written as a quoted string, so it stays data.

import { formatRules } from "../../language/format/format.ts";
import { quote } from "../../language/parse/literals.ts";
import { DRAFT_WORDS } from "../../messages/authoring/draft-words.ts";
import type { Language } from "../../model/language.ts";
import type { PolicySentence } from "../../text/policy/sentences.ts";
import { excerpt } from "../../text/printable.ts";
import { HAN } from "../../text/scripts.ts";

export interface DraftedRule {
  id: string;
  obligation: PolicySentence;
  /** Its checks or its clause, and its examples, with English keywords. */
  lines: string[];
  origin: "listed words" | "stated length" | "model" | "clause";
}

/** What the rules of one draft share. */
export interface DraftFile {
  name: string;
  /** From the rule file's folder. */
  policyPath: string;
  /** Of the keywords and the comment. */
  language: Language;
}

const LONGEST_TITLE = { en: 70, zh: 30 };

export function languageOfSentence({ text }: PolicySentence): Language {
  return HAN.test(text) ? "zh" : "en";
}

/** An ID for each obligation: the first words of its heading, and a number. */
export function idsFor(obligations: PolicySentence[]): string[] {
  const counts = new Map<string, number>();
  return obligations.map((obligation) => {
    const words = obligation.heading?.normalize("NFKC").match(/\p{L}{1,12}/gu) ?? [];
    const stem =
      words.slice(0, 2).join("_").toUpperCase() || DRAFT_WORDS[languageOfSentence(obligation)].idStem;
    counts.set(stem, (counts.get(stem) ?? 0) + 1);
    return `${stem}_${counts.get(stem)}`;
  });
}

/** The judge sees one clause at a time, so the clause carries what the sentence leans on. */
export function clauseFor(obligation: PolicySentence, logHasCalls: boolean): string {
  const statement = DRAFT_WORDS[languageOfSentence(obligation)].clause(obligation);
  return `judge visible answer never ${quote(statement)}${logHasCalls ? " using calls, earlier calls" : ""}`;
}

/** The rule file of a draft. */
export function draftText(rules: DraftedRule[], { name, policyPath, language }: DraftFile): string {
  const head = [DRAFT_WORDS[language].comment, `ruleset ${quote(name)}`, `policy from ${quote(policyPath)}`];
  return laidOut([...head, ...scriptLine(rules), ...rules.map(plainRule)].join("\n"), language);
}

/** The same rules, to be added to a rule file that is there already. */
export function draftAddition(rules: DraftedRule[], policyPath: string, language: Language): string {
  return laidOut([`policy from ${quote(policyPath)}`, ...rules.map(plainRule)].join("\n"), language);
}

/** The same rules without their policy, to be tried. */
export function trialText(rules: DraftedRule[]): string {
  return [...scriptLine(rules), ...rules.flatMap(({ id, lines }) => [`rule ${id}`, ...lines])].join("\n");
}

function scriptLine(rules: DraftedRule[]): string[] {
  return rules.some(({ obligation }) => languageOfSentence(obligation) === "zh") ? ["match any script"] : [];
}

export function ruleText(rule: DraftedRule, language: Language): string {
  return laidOut(plainRule(rule), language);
}

function plainRule({ id, obligation, lines }: DraftedRule): string {
  const title = excerpt(obligation.text, LONGEST_TITLE[languageOfSentence(obligation)]);
  return [`rule ${id} ${quote(title)}`, `cites ${quote(obligation.text)}`, ...lines].join("\n  ");
}

function laidOut(text: string, keywords: Language): string {
  const formatted = formatRules(text, { keywords });
  if (typeof formatted !== "string") throw new Error(`A draft does not parse:\n${text}`);
  return formatted;
}
