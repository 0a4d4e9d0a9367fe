import type { WordList } from "../../model/condition.ts";
import type { Literal } from "../../model/expression.ts";
import { fold, isBlank } from "../../text/fold.ts";
import { excerpt } from "../../text/printable.ts";
import { didYouMean } from "../diagnostic.ts";
import type { Files, Located } from "../files.ts";
import { quote } from "../parse/literals.ts";
import type { DeclarationOf } from "../parse/syntax.ts";
import { isWord, type Token } from "../parse/tokens.ts";
import { complain } from "./context.ts";
import { checkLiteral } from "./literals.ts";
import { type Names, nameOf } from "./names.ts";

const DEEPEST_LIST = 16;
/** A row of a table, or terms as a rule file spells them. */
const NOT_ONE_TERM = /[,，、;；\t]|^["“].*["”]$/;

type Words = Located<DeclarationOf<"words">>;

/** Every word list, with the lists that it names and its file taken in. */
export function checkLists(names: Names<Words>, files: Files): Map<string, WordList> {
  const lists = new Map<string, WordList>();
  /** The lists that are being taken in, one inside the other. */
  const begun = new Set<Words>();

  function listOf(words: Words): WordList {
    const name = nameOf(words.name);
    const known = lists.get(name);
    if (known) return known;
    begun.add(words);
    const parts = words.terms.map((token) => partOf(token, words));
    const terms = distinct([...termsInFile(words, files), ...parts.flatMap((part) => part.terms)]);
    const own = words.except.flatMap((token) =>
      checkException(token, partOf(token, words).terms, terms, words),
    );
    const list = { name, terms, except: distinct([...parts.flatMap((part) => part.except), ...own]) };
    lists.set(name, list);
    begun.delete(words);
    return list;
  }

  function partOf(token: Token, within: Words): Omit<WordList, "name"> {
    if (!isWord(token)) return { terms: [checkLiteral(token, within)], except: [] };
    // A word in a list is far more often a term without its quotes than a misspelt list.
    const named = names.has(token) && nameOf(token) !== nameOf(within.name);
    const other = named ? names.find(token, within.source, { fix: "" }) : undefined;
    if (!other) {
      const message = "A term goes between double quotes.";
      complain(within, token, { code: "unquoted-text", message, ...didYouMean(quote(token.image)) });
    } else if (begun.has(other)) {
      const message = `The lists \`${within.name.image}\` and \`${token.image}\` hold each other.`;
      complain(within, token, { code: "cycle", message, fix: "Take one out of the other." });
    } else if (begun.size > DEEPEST_LIST) {
      const message = `Lists lie inside lists more than ${DEEPEST_LIST} deep here.`;
      complain(within, token, { code: "too-deep", message, fix: "Name them all in one list." });
    } else return listOf(other);
    return { terms: [{ kind: "string", text: token.image }], except: [] };
  }

  for (const words of names.declared.values()) listOf(words);
  return lists;
}

function termsInFile(words: Words, files: Files): Literal[] {
  const file = words.path && files.named(words.path, words.source);
  if (!words.path || !file) return [];
  const lines = file.text.split(/\r\n?|\n/).filter((line) => !isBlank(line));
  if (lines.length === 0) {
    const message = "This file holds no terms, so a rule that uses the list would find nothing.";
    complain(words, words.path, { code: "empty-list", message, fix: "Write one term a line in it." });
  } else if (lines.every((line) => NOT_ONE_TERM.test(line.trim()))) {
    complain(words, words.path, {
      code: "several-terms",
      message: `Each line of this file is read as one term, such as ${quote(excerpt(lines[0] as string, 40))}.`,
      fix: "Write one term a line, with no commas or quotes around it.",
      warning: true,
    });
  }
  return lines.map((line) => ({ kind: "string", text: line.trim() }));
}

function checkException(token: Token, exceptions: Literal[], terms: Literal[], words: Words): Literal[] {
  const mayHold = (exception: Literal, term: Literal): boolean =>
    exception.kind === "pattern" || term.kind === "pattern" || fold(exception.text).includes(fold(term.text));
  if (!exceptions.some((exception) => terms.some((term) => mayHold(exception, term)))) {
    complain(words, token, {
      code: "idle-exception",
      message: "This exception holds none of the list's terms, so it sets nothing aside.",
      fix: 'Write the whole innocent phrase, as in `"guarantee" except "cannot guarantee"`.',
      warning: true,
    });
  }
  return exceptions;
}

function distinct(literals: Literal[]): Literal[] {
  return [...new Map(literals.map((literal) => [JSON.stringify(literal), literal])).values()];
}
