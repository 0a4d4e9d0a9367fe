import { expectedHere } from "../../messages/mistakes/expected.ts";
import { phraseMistakes } from "../../messages/mistakes/phrases.ts";
import { syntaxMistakes } from "../../messages/mistakes/syntax.ts";
import type { Message } from "../../model/message.ts";
import { nearest } from "../../text/nearest.ts";
import { didYouMean, type Problem } from "../diagnostic.ts";
import { quotedKeyword } from "../keywords/index.ts";
import { spelling } from "./layout.ts";
import { readAhead } from "./read-ahead.ts";
import { inWrittenOrder, isWord, Numeral, Quoted, spanOf, type Token, wordOf } from "./tokens.ts";

const KINDS: Record<string, Message> = {
  STRING: expectedHere.string(),
  NUMBER: expectedHere.number(),
  PATTERN: expectedHere.pattern(),
  NAME: expectedHere.name(),
};

/** Says why a statement that no small repair could save is not understood. */
export function explainSyntax(tokens: Token[]): Problem {
  const { reached: index, expected: words } = readAhead(tokens);
  const token = tokens[index];
  const last = inWrittenOrder(tokens).at(-1) as Token;
  const expected = [...words];
  if (token && index === 0) {
    const meant = nearest(token.image, expected);
    return {
      code: "unknown-word",
      at: spanOf(token),
      message: syntaxMistakes.cannotStart({ word: token.image }),
      ...(meant ? didYouMean(meant) : { fix: howToStart(token) }),
    };
  }
  const hint = hintFor(tokens, index);
  if (hint) return hint;
  const fix = syntaxMistakes.canCome({ choices: describe(expected, wordOf(tokens[index - 1])) });
  if (token)
    return {
      code: "unexpected",
      at: spanOf(token),
      message: syntaxMistakes.doesNotFit({ word: token.image }),
      fix,
    };
  return {
    code: "unfinished",
    at: spanOf(last),
    message: syntaxMistakes.endsEarly({ word: last.image }),
    fix,
  };
}

function howToStart({ tokenType, image }: Token): Message {
  if (image === "`") return syntaxMistakes.removeFence();
  return tokenType === Quoted ? syntaxMistakes.joinLineAbove() : syntaxMistakes.startWithKeyword();
}

function hintFor(tokens: Token[], index: number): Problem | undefined {
  const [token, before, earlier] = [tokens[index], tokens[index - 1] as Token, tokens[index - 2]];
  const unclosed = unclosedBracket(tokens);
  if (!token && unclosed) {
    return {
      code: "open-bracket",
      at: spanOf(unclosed),
      message: syntaxMistakes.openBracket(),
      fix: syntaxMistakes.closeBracket(),
    };
  }
  if (index === 1 && wordOf(before) === "except" && (token?.tokenType === Quoted || wordOf(token) === "(")) {
    const fix = phraseMistakes.moveExceptUp();
    return { code: "misplaced-line", at: spanOf(before), message: phraseMistakes.exceptStartsLine(), fix };
  }
  if (
    token &&
    wordOf(token) === "or" &&
    before.tokenType === Quoted &&
    unclosedBracket(tokens.slice(0, index))
  ) {
    const fix = phraseMistakes.writeComma();
    return { code: "joined-terms", at: spanOf(token), message: phraseMistakes.choiceInBrackets(), fix };
  }
  if (earlier && before.tokenType === Quoted && ["and", "or"].includes(wordOf(earlier))) {
    return {
      code: "joined-terms",
      at: spanOf(earlier, before),
      message: syntaxMistakes.joinedTerms({ word: spelling(earlier) }),
      fix: syntaxMistakes.chooseAnyOrAll({
        choice: quotedKeyword(wordOf(earlier) === "and" ? "all of" : "any of"),
        term: before.image,
      }),
    };
  }
  const next = tokens[index + 1];
  if (
    token &&
    /^(?:和|与|及|以及)$/.test(token.image) &&
    before.tokenType === Quoted &&
    next?.tokenType === Quoted
  ) {
    const fix = syntaxMistakes.chooseAnyOrAll({ choice: quotedKeyword("all of"), term: next.image });
    return {
      code: "joined-terms",
      at: spanOf(token),
      message: syntaxMistakes.joinedTerms({ word: token.image }),
      fix,
    };
  }
  if (!token && wordOf(before) === ",") {
    return {
      code: "unfinished",
      at: spanOf(before),
      message: syntaxMistakes.trailingComma(),
      fix: syntaxMistakes.remove(),
      replacement: "",
    };
  }
  if (token?.tokenType === Quoted && before.tokenType === Quoted) {
    const fix = syntaxMistakes.separateTerms();
    return { code: "unexpected", at: spanOf(token), message: syntaxMistakes.secondText(), fix };
  }
  if (token && index <= 2 && ["rule", "intent", "words", "condition"].includes(wordOf(tokens[0]))) {
    if (index === 2 && (isWord(token) || token.image === ":")) return undefined;
    if (index === 2 && token.tokenType === Quoted) return undefined;
    const fix = token.tokenType === Numeral ? syntaxMistakes.startWithLetter() : syntaxMistakes.plainName();
    return {
      code: "bad-name",
      at: spanOf(token),
      message: syntaxMistakes.badName(),
      fix,
    };
  }
  return undefined;
}

function unclosedBracket(tokens: Token[]): Token | undefined {
  const open: Token[] = [];
  for (const token of tokens) {
    if (wordOf(token) === "(") open.push(token);
    if (wordOf(token) === ")") open.pop();
  }
  return open.at(-1);
}

function describe(expected: string[], after: string): Message[] {
  if (expected.includes("contains")) return [expectedHere.test()];
  if (expected.includes("NUMBER") && expected.includes("PATTERN")) return [expectedHere.term()];
  if (expected.includes("not") && expected.includes("(")) return [expectedHere.condition()];
  // A term might also be the start of `"product" card`, but seldom is.
  if (expected.includes("and") && (["STRING", "NAME"].includes(after) || expected.includes("then")))
    return [expectedHere.joiner()];
  if (expected.includes("thinking")) return [expectedHere.subject()];
  const kinds = expected.flatMap((name) => KINDS[name] ?? []);
  const words = expected.filter((name) => !KINDS[name]).map((word) => quotedKeyword(word));
  if (words.length > 0) return [...kinds, expectedHere.words({ words })];
  return kinds.length > 0 ? kinds : [expectedHere.end()];
}
