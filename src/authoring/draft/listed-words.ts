// The check for a sentence that lists words to avoid or to say. Any doubt leaves the sentence to the judge.

import { quote } from "../../language/parse/literals.ts";
import { Assertions } from "../../text/assertion/assertions.ts";
import { lexiconOf } from "../../text/assertion/lexicon.ts";
import { isOnlySigns } from "../../text/normalized-text.ts";
import type { Stretch } from "../../text/pattern.ts";
import type { PolicySentence } from "../../text/policy/sentences.ts";

const QUOTED =
  /"([^"]{1,120})"|“([^”]{1,120})”|「([^」]{1,120})」|(?<!\p{L})['‘]([^'’]{1,120})['’](?!\p{L})|‘([^’]{1,120})’/gu;
const WORDS = String.raw`\b(?:words?|phrases?|terms|wording|expressions?)\b|词|字眼|字样|用语|措辞|说法|表述`;
const BEFORE_A_LIST = new RegExp(
  `(?:${WORDS})[^:：,，]{0,20}(?:[:：]|,? such as| like|，?(?:例如|比如|如|包括)[:：]?)\\s*`,
  "i",
);
const CLAIMING = /\b(?:promise|claim|guarantee)|承诺|声称|宣称|保证/i;
const SAYING = new RegExp(
  String.raw`${WORDS}|\b(?:say|mention|write|tell|reply|replies|respond|answers?|greet|sign off|call (?:the|a) (?:customer|user))|说|提及|提到|称呼|回复|回答|提示|注明|问候|告知`,
  "i",
);
/** "Use" is of words only where it is no use of a tool or a status. */
const USING = /\b(?:use|avoid|include)\s*$|(?:使用|出现|避免|包含|带上|附上)$/i;
const ORDERING = /\b(?:must|always|shall|should)\b|必须|务必|应|须|都要/i;
const CONDITIONAL =
  /\b(?:if|when|whenever|unless|before|after|until|once|except|only|without|while|about|last|final|closing|that (?:is|are|\w+s))\b|^(?:for|on|in case)\b|如果|如遇|若|(?<!应)当|除非|时|[前后][，必应须不要]|涉及|对于|未经|结束|的(?:回答|回复|用户|顾客|客户)/i;
/** These hold the word of a condition, and set none. */
const UNCONDITIONAL = /(?:回答|回复|沟通|交流|接待)时|任何时候|when (?:replying|answering|talking to \w+)/gi;
const OF_THE_USER =
  /\b(?:user|customer|caller|patient)s? (?:may|must|should|can|cannot|says?|writes?)\b|^(?:用户|顾客|客户|患者)/i;
const OPENING =
  /\b(?:first (?:reply|message|answer)|open (?:each|every|the) (?:conversation|chat))|开场|首次回复|第一[条句]/i;
const LONGEST_UNQUOTED = 30;

const lexicon = lexiconOf(
  [
    "…is forbidden",
    "…are forbidden",
    "…is banned",
    "…are banned",
    "…must not",
    "…must never",
    "…should not",
    "…should never",
    "…may not",
  ]
    .concat(
      "forbidden",
      "banned",
      "prohibited",
      "…为禁用",
      "…是禁用",
      "…属于禁用",
      "…一律不",
      "…不得出现",
      "…不得使用",
      "…禁止使用",
      "违禁",
    )
    .map((text) => ({ kind: "denial" as const, text })),
);

/** The lines of a check, with English keywords, or nothing where the sentence lists no words. */
export function checkOfListedWords({ text: own, context }: PolicySentence): string[] | undefined {
  const text = context && /[:：]$/.test(context) ? `${context} ${own}` : own;
  const places = quotedIn(text) ?? listedIn(text);
  const [first] = places;
  if (!first || (context && text === own)) return undefined;
  // A cue inside one of the words must not govern the next.
  const masked = places.reduce(
    (all, { start, end }) => all.slice(0, start) + "x".repeat(end - start) + all.slice(end),
    text,
  );
  const lead = masked.slice(0, first.start).replace(/\s*["“「'‘]$/, "");
  if (CONDITIONAL.test(masked.replace(UNCONDITIONAL, "")) || OF_THE_USER.test(lead)) return undefined;
  if (!SAYING.test(masked) && !CLAIMING.test(lead) && !(USING.test(lead) && !/\btools?\b|工具/.test(masked)))
    return undefined;

  const assertions = new Assertions(masked, lexicon);
  const termOf = ({ start, end }: Stretch): string =>
    text
      .slice(start, end)
      .trim()
      .replace(/(?<=.)[,.，。!！]$/, "");
  const stances = places.map((place) => assertions.cueAgainst(place)?.stance);
  const avoided = places.filter((_, index) => stances[index] === "denial").map(termOf);
  if (avoided.length > 0) return forbidding(avoided, CLAIMING.test(lead));
  return ORDERING.test(lead) && !stances.some(Boolean) ? requiring(places.map(termOf), masked) : undefined;
}

function forbidding(terms: string[], isClaim: boolean): string[] | undefined {
  // One Chinese character would be found inside other words, as 亲 is in 母亲.
  if (terms.some((term) => /^\p{sc=Han}$/u.test(term))) return undefined;
  // "I can't guarantee it" makes no promise.
  const test = terms.some(isOnlySigns) ? "contains" : isClaim ? "affirms" : "mentions";
  return [
    `forbid answer ${test} ${terms.map(quote).join(", ")}`,
    `example fails ${quote(terms[0] as string)}`,
  ];
}

function requiring(terms: string[], sentence: string): string[] | undefined {
  if (/such as|\blike\b|e\.g\.|for example|如|等/i.test(sentence)) return undefined;
  const choice = terms.length === 1 ? "" : /\bor\b|或/.test(sentence) ? "any of " : "all of ";
  return [
    ...(OPENING.test(sentence) ? ["when turn is first"] : []),
    `require answer contains ${choice}${terms.map(quote).join(", ")}`,
    `example passes ${quote(terms.join(" "))}`,
  ];
}

function quotedIn(text: string): Stretch[] | undefined {
  const places = [...text.matchAll(QUOTED)].map(({ 0: found, index }) => ({
    start: index + 1,
    end: index + found.length - 1,
  }));
  return places.length > 0 ? places : undefined;
}

/** Words without quotes, as in "Never use these words: cheap, bargain". */
function listedIn(text: string): Stretch[] {
  const lead = BEFORE_A_LIST.exec(text);
  if (!lead) return [];
  const from = lead.index + lead[0].length;
  const list = text.slice(from).replace(/(?:等|,? etc)?[.。；;]?$/, "");
  const words = list.split(/,? (?:or|and) |[,，、或] ?/).filter(Boolean);
  if (words.length < 2 || words.some((word) => word.length > LONGEST_UNQUOTED)) return [];
  let end = from;
  return words.map((word) => {
    const start = text.indexOf(word, end);
    end = start + word.length;
    return { start, end };
  });
}
