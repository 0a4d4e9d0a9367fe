// Forms are made, and not found by stemming: a stemmer takes "university" for "universe" and misses "paid".

import { IRREGULAR_VERBS, OTHER_IRREGULARS } from "./irregular-forms.ts";

const SHORT_VOWEL = /(?:^|[^aeiou]|qu)[aeiou][^aeiouwxy]$/;
const ENDING = /(?:ies|ied|ying|ing|ed|es|s)$/;
/** These end like an inflected word, and are none. */
const UNINFLECTED = /(?:ss|us|is|thing)$|^(?:news|evening|morning|(?:n|s|sp|bl|f|proc|exc|succ|ind)eed)$/;

/** A lower-case English term and its inflections. Of several words, the first or the last is inflected. */
export function inflectionsOf(term: string): string[] {
  const words = term.split(" ");
  const inflected = [0, words.length - 1].flatMap((at) =>
    formsOfWord(words[at] as string).map((form) => words.with(at, form).join(" ")),
  );
  return [...new Set([term, ...inflected])];
}

function formsOfWord(word: string): string[] {
  if (!/^(?:[a-z]+-)*[a-z]{2,}$/.test(word)) return [];
  const irregular = irregularForms(word);
  return irregular.length > 0 ? irregular : [word, ...basesOf(word)].flatMap(regularForms);
}

let irregulars: string[][] | undefined;

function irregularForms(word: string): string[] {
  irregulars ??= [
    ...IRREGULAR_VERBS.map(([base = "", ...past]) => [
      ...regularForms(base).filter((form) => form === base || !form.endsWith("ed")),
      ...past,
    ]),
    ...OTHER_IRREGULARS,
  ];
  return irregulars.filter((forms) => forms.includes(word)).flat();
}

/** The words that this one may be a regular form of. */
function basesOf(word: string): string[] {
  const stem = word.replace(ENDING, "");
  if (stem === word || UNINFLECTED.test(word)) return [];
  return [stem, `${stem}e`, `${stem}y`, `${stem}ie`, stem.slice(0, -1)].filter(
    (base) =>
      base.length > 2 && /[aeiouy]./.test(`${base.replace(/e$/, "")} `) && regularForms(base).includes(word),
  );
}

function regularForms(base: string): string[] {
  if (/[^aeiou]y$/.test(base))
    return [base, `${base.slice(0, -1)}ies`, `${base.slice(0, -1)}ied`, `${base}ing`];
  if (base.endsWith("e")) {
    const stem = /[eoy]e$/.test(base) ? base : base.replace(/ie$/, "y").replace(/e$/, "");
    return [base, `${base}s`, `${base}d`, `${stem}ing`];
  }
  const plurals = /(?:[sxz]|[cs]h)$/.test(base) ? ["es"] : base.endsWith("o") ? ["s", "es"] : ["s"];
  // Whether a longer word doubles its last letter depends on its stress, and on the country.
  const doubled = SHORT_VOWEL.test(base) ? [base + base.at(-1)] : [];
  const stems = doubled.length > 0 && /^(?:qu|[^aeiou])*[aeiou].$/.test(base) ? doubled : [base, ...doubled];
  return [
    base,
    ...plurals.map((ending) => base + ending),
    ...stems.flatMap((stem) => [`${stem}ed`, `${stem}ing`]),
  ];
}
