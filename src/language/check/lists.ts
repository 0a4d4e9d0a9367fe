import { listMistakes } from "../../messages/mistakes/lists.ts";
import type { WordList } from "../../model/condition.ts";
import type { Literal } from "../../model/expression.ts";
import type { TextTerm } from "../../model/phrase.ts";
import { isBlank } from "../../text/fold.ts";
import { excerpt } from "../../text/printable.ts";
import { didYouMean } from "../diagnostic.ts";
import type { Files, Located } from "../files.ts";
import { quote } from "../parse/literals.ts";
import type { DeclarationOf } from "../parse/syntax.ts";
import type { Token } from "../parse/tokens.ts";
import { complain } from "./context.ts";
import { type Names, nameOf } from "./names.ts";
import { checkExceptions, checkTextTerm, missingUnits } from "./phrases.ts";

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
    const context = { source: words.source, lists, named: (token: Token) => termNamed(token, words) };
    const parts = words.terms.map((node) => partOf(checkTextTerm(node, context)));
    const terms = distinct([...termsInFile(words, files), ...parts.flatMap((part) => part.terms)]);
    const own = checkExceptions(words.except, terms, context, listMistakes.idleException()).flatMap(
      (exception): TextTerm[] => (exception.kind === "list" ? partOf(exception).terms : [exception]),
    );
    const list = { name, terms, except: distinct([...parts.flatMap((part) => part.except), ...own]) };
    lists.set(name, list);
    begun.delete(words);
    return list;
  }

  function partOf(term: TextTerm): Omit<WordList, "name"> {
    return term.kind === "list" ? (lists.get(term.name) as WordList) : { terms: [term], except: [] };
  }

  function termNamed(token: Token, within: Words): TextTerm {
    // A word in a list is far more often a term without its quotes than a misspelt list.
    const other = nameOf(token) === nameOf(within.name) ? undefined : names.use(token);
    if (!other) {
      const fix = missingUnits(token, lists) ?? didYouMean(quote(token.image));
      complain(within, token, { code: "unquoted-text", message: listMistakes.unquoted(), ...fix });
    } else if (begun.has(other)) {
      const message = listMistakes.cycle({ one: within.name.image, other: token.image });
      complain(within, token, { code: "cycle", message, fix: listMistakes.breakCycle() });
    } else if (begun.size > DEEPEST_LIST) {
      const message = listMistakes.tooDeep({ limit: DEEPEST_LIST });
      complain(within, token, { code: "too-deep", message, fix: listMistakes.flatten() });
    } else return { kind: "list", name: listOf(other).name };
    return { kind: "string", text: token.image };
  }

  for (const words of names.declared.values()) listOf(words);
  return lists;
}

function termsInFile(words: Words, files: Files): Literal[] {
  const file = words.path && files.named(words.path, words.source);
  if (!words.path || !file) return [];
  const lines = file.text.split(/\r\n?|\n/).filter((line) => !isBlank(line));
  if (lines.length === 0) {
    const message = listMistakes.emptyFile();
    complain(words, words.path, { code: "empty-list", message, fix: listMistakes.fillFile() });
  } else if (lines.every((line) => NOT_ONE_TERM.test(line.trim()))) {
    complain(words, words.path, {
      code: "several-terms",
      message: listMistakes.lineIsOneTerm({ term: quote(excerpt(lines[0] as string, 40)) }),
      fix: listMistakes.oneTermALine(),
      warning: true,
    });
  }
  return lines.map((line) => ({ kind: "string", text: line.trim() }));
}

function distinct<Each extends TextTerm>(terms: Each[]): Each[] {
  return [...new Map(terms.map((term) => [JSON.stringify(term), term])).values()];
}
