import type { Noun } from "../../model/noun.ts";
import { operatorNamed } from "../../operators/lookup.ts";
import { TEST_SPELLINGS } from "../keywords/test-spellings.ts";
import { NOUN_OF_WORD, NOUNS } from "../nouns.ts";
import { inWrittenOrder, type Token, wordOf } from "../parse/tokens.ts";

// The grammar admits far more than the checker does, so it is a poor guide to what to offer in a condition.

export interface Offer {
  words: string[];
  /** The test that each word spells or finishes. */
  tests?: Map<string, string>;
  names?: "words" | "condition";
}

const nouns = (fits: (noun: (typeof NOUNS)[Noun]) => unknown): Noun[] =>
  (Object.keys(NOUNS) as Noun[]).filter((noun) => noun !== "card types" && fits(NOUNS[noun]));
const plural = (noun: Noun): string => NOUNS[noun].plural ?? noun;

export const TEXTS = nouns(({ kind }) => kind === "text");
export const ITEMS = nouns(({ kind }) => kind === "item" || kind === "piece");
const STARTS = [...TEXTS, "any", "every", "no", "count of", "not", "previous", "turn"];
const TERMS: Offer = { names: "words", words: [...TEXTS, "previous"] };
const TEST_STARTS = new Set(TEST_SPELLINGS.map(({ words }) => words[0]));
const JOINERS = ["and", "or"];
const PHRASE_STARTS = ["a number", "forms of", "amount of"];
export const PHRASE_PART: Offer = { names: "words", words: PHRASE_STARTS };

/** What can sensibly follow these tokens of a condition. */
export function offerAfter(condition: Token[]): Offer {
  const inPhrase = offerInPhrase(condition);
  if (inPhrase) return inPhrase;
  const { claim, inBrackets } = lastClaim(condition);
  const said = claim.join(" ");
  const last = claim.at(-1) ?? "";
  const isCount = said.startsWith("count of");
  if (last === "") return { names: "condition", words: inBrackets ? [...STARTS, "item", ...ITEMS] : STARTS };
  if (last === "column" || last === "where") return { words: [] };
  if (last === "count") return { words: ["of"] };
  if (last === "in") return { words: [...TEXTS, "previous"] };
  if (last === "earlier" || last === "previous") {
    return { words: nouns(({ looksBack }) => looksBack).map(isCount ? plural : String) };
  }
  const testAt = claim.findIndex((word) => TEST_STARTS.has(word));
  if (testAt !== -1) return restOfTest(claim.slice(0, testAt), claim.slice(testAt));
  if (said === "count of") return { names: "words", words: [...ITEMS.map(plural), "card types", "earlier"] };
  if (["any", "every", "no"].includes(said))
    return { names: "words", words: [...ITEMS, "amount of", "earlier", "previous"] };
  const noun = subjectOf(claim);
  if (!noun && !claim.includes(".")) {
    const picked = nouns(({ picks }) => picks);
    return {
      words:
        said === "NAME" ? [...JOINERS, "exists", "is"] : isCount ? ["in", ...picked.map(plural)] : picked,
    };
  }
  const tests = restOfTest(claim, []);
  const ranges = isCount || ["any", "no"].includes(claim[0] ?? "");
  const further = [
    ...(noun && NOUNS[noun].kind === "piece" && !claim.includes("in") ? ["in"] : []),
    ...(ranges && !claim.includes("where") ? ["where"] : []),
    ...(ranges && !isCount ? JOINERS : []),
  ];
  return { ...tests, words: [...tests.words, ...further] };
}

/** What must come next where a phrase is unfinished. */
export function offerInPhrase(tokens: Token[]): Offer | undefined {
  const [beforeLast = "", last = ""] = [wordOf(tokens.at(-2)), wordOf(tokens.at(-1))];
  if (beforeLast === ".") return undefined;
  if (beforeLast === "within" && last === "NUMBER") return { words: ["words", "sentences"] };
  if (last === "within" && !["is", "not"].includes(beforeLast)) return { words: [] };
  if (last === "forms" || last === "amount") return { words: ["of"] };
  if (last === "of" && ["forms", "amount"].includes(beforeLast)) return { names: "words", words: [] };
  return ["then", "near", "except"].includes(last) ? PHRASE_PART : undefined;
}

/** What can join the term that ends these words to another. */
export function linksAfter(words: string[]): string[] {
  const ofTerm = words.slice(words.lastIndexOf(",") + 1);
  const joiner = ofTerm.findLast((word) => word === "then" || word === "near");
  const links = joiner ? [joiner, ...(ofTerm.at(-3) === "within" ? [] : ["within"])] : ["then", "near"];
  return words.includes("except") ? links : [...links, "except"];
}

/** In a conversation rule, texts and turns come in any number too. */
export function overAllTurns(offered: string[], line: Token[]): string[] {
  const [before, last = ""] = [wordOf(line.at(-2)), wordOf(line.at(-1))];
  if (before === "count" && last === "of") return [...offered, "queries", "answers", "turns"];
  const startsRange =
    ["any", "every", "no", "each", "first", "last"].includes(last) && offered.includes("call");
  return startsRange ? [...TEXTS, ...offered] : offered;
}

/** What can follow `回答 中的`, whose tokens are not yet in the grammar's order. */
export function offerInChinese(prefix: Token[]): string[] | undefined {
  const last = inWrittenOrder(prefix).at(-1);
  return last?.isChinese && wordOf(last) === "in" ? nouns(({ kind }) => kind === "piece") : undefined;
}

/** Chinese has `count of` after what is counted, and `in` after the text. */
export function withChineseCounts(words: string[], condition: Token[]): string[] {
  const { claim } = lastClaim(condition);
  const others = words.filter((word) => word !== "count of" && word !== "in");
  if (claim.length === 0) return [...new Set([...others, ...ITEMS])];
  const noun = subjectOf(claim);
  if (!noun || claim.some((word) => word === "count" || TEST_STARTS.has(word))) return others;
  if (NOUNS[noun].kind === "text") return [...others, "in"];
  return ITEMS.includes(noun) && !["any", "every", "no"].includes(claim[0] ?? "") ? ["count of"] : others;
}

/** The words since the last `and`, `or` or open bracket, without what closed brackets hold. */
function lastClaim(tokens: Token[]): { claim: string[]; inBrackets: boolean } {
  const outer: string[][] = [];
  let claim: string[] = [];
  for (const token of tokens) {
    const word = claim.at(-1) === "." ? "NAME" : wordOf(token);
    if (word === "(") outer.push(claim);
    if (word === ")") claim = [...(outer.pop() ?? []), "NAME"];
    else if (word === "(" || JOINERS.includes(word)) claim = [];
    else if (word !== "not" || claim.length > 0) claim.push(word);
  }
  return { claim, inBrackets: outer.length > 0 };
}

function subjectOf(claim: string[]): Noun | undefined {
  return claim.map((word) => NOUN_OF_WORD.get(word)).find(Boolean);
}

function fits(name: string, subject: string[]): boolean {
  const noun = subjectOf(subject);
  const isCount = subject[0] === "count";
  const { of } = operatorNamed(name);
  if ((isCount || noun === "turn") && !operatorNamed(name).fitsNumbers) return false;
  return !of || (!isCount && !subject.includes(".") && of.some((each) => each === noun));
}

function restOfTest(subject: string[], typed: string[]): Offer {
  const begun = TEST_SPELLINGS.filter(
    ({ name, words }) =>
      fits(name, subject) && words.length > typed.length && typed.every((word, at) => word === words[at]),
  ).toSorted((a, b) => Number(a.negated) - Number(b.negated) || a.words.length - b.words.length);
  const tests = new Map(begun.map(({ words, name }) => [words.slice(typed.length).join(" "), name]));
  const whole = TEST_SPELLINGS.find(({ words }) => words.every((word, at) => word === typed[at]));
  const after = whole && afterTest(whole.name, typed.slice(whole.words.length));
  const then = begun.length > 0 && typed.length !== whole?.words.length ? undefined : after;
  return { tests, names: then?.names, words: [...tests.keys(), ...(then?.words ?? [])] };
}

function afterTest(name: string, terms: string[]): Offer {
  const { takes, findsPhrases } = operatorNamed(name);
  const wantsTerm = takes !== "nothing" && [undefined, ",", "of"].includes(terms.at(-1));
  if (["any", "all"].includes(terms.join(" "))) return { words: ["of"] };
  const looksInText = findsPhrases && !operatorNamed(name).comparesWhole;
  if (!wantsTerm && looksInText) return { words: [...JOINERS, ...linksAfter(terms)] };
  if (!wantsTerm) return { words: takes === "tools" ? ["with same", ...JOINERS] : JOINERS };
  if (takes === "file") return { words: [] };
  if (takes === "tools" || takes === "patterns") return { names: "words", words: [] };
  const choices = takes === "choice" && terms.length === 0 ? ["any of", "all of"] : [];
  return { ...TERMS, words: [...choices, ...TERMS.words, ...(looksInText ? PHRASE_STARTS : [])] };
}
