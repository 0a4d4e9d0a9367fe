import { keywordNamed } from "../keywords/index.ts";
import { type DeclaredNames, leadOf } from "./declared-names.ts";
import { Name, Newline, type Token, wordOf } from "./tokens.ts";

const BEFORE_A_CONDITION = new Set(["condition", "when", "require", "forbid"]);
const CHINESE_JOINER = new RegExp(
  `(?:${["and", "or"].flatMap((word) => keywordNamed(word, "inside")?.zh).join("|")})$`,
);
const LINKS = new Set(["then", "near", "within"]);
const LEADS_ON = new Set([",", ":", "and", "or", "+", "-", "*", "/"]);
/** Words that begin a statement and nothing else, unless they name a list. */
const STATEMENT_STARTS = new Set(
  `ruleset use words intent rule adjust disable tools scoring condition means when also for except require forbid
   judge severity cap advice example question`
    .split(/\s+/)
    .concat("question rule", "conversation rule", "tools from"),
);
const AFTER_A_NAME = new Set(["newline", "", ",", ")", "and", "or", "except", "in", "card", "call", "with"]);

/** Cuts the tokens into statements. One goes on after a comma, inside brackets, and around `and` and `or`. */
export function statementsOf(tokens: Token[], names: DeclaredNames): Token[][] {
  const paired = pairedBrackets(tokens);
  const statements: Token[][] = [];
  let current: Token[] = [];
  let depth = 0;
  let lineEnded = true;
  for (const [index, token] of tokens.entries()) {
    if (token.tokenType === Newline) {
      lineEnded = true;
      continue;
    }
    if (lineEnded && depth === 0 && !continues(current, token, tokens[index + 1], names)) {
      current = [];
      statements.push(current);
    }
    lineEnded = false;
    if (paired.has(token)) depth += wordOf(token) === "(" ? 1 : -1;
    current.push(token);
  }
  return statements;
}

function continues(
  statement: Token[],
  first: Token,
  second: Token | undefined,
  names: DeclaredNames,
): boolean {
  if (statement.length === 0) return false;
  const word = names.has(first.image) ? wordOf(first) : leadOf(first).lead;
  if (word === "and" || word === "or") return true;
  if (LINKS.has(word)) return true;
  // 不适用于 also means `except`, but only ever starts a line of a rule.
  if (word === "except" && leadOf(statement[0]).lead === "words" && !first.image.startsWith("不"))
    return true;
  // A comma left at the end of a list must not swallow the statement after it.
  const startsStatement = STATEMENT_STARTS.has(word) && !AFTER_A_NAME.has(wordOf(second));
  return leadsOn(statement, names) && !startsStatement;
}

function leadsOn(statement: Token[], names: DeclaredNames): boolean {
  const last = statement.at(-1) as Token;
  const isAfterTerm = ["STRING", ")"].includes(wordOf(statement.at(-2)));
  if (isAfterTerm && LINKS.has(leadOf(last).lead) && !leadOf(last).rest) return true;
  if (last.tokenType !== Name) return LEADS_ON.has(wordOf(last));
  if (!CHINESE_JOINER.test(last.image) || !BEFORE_A_CONDITION.has(leadOf(statement[0]).lead)) return false;
  return wordOf(statement.at(-2)) !== "." && ![...names].some((name) => last.image.endsWith(name));
}

/** A bracket that is never closed must not join the rest of the file into one statement. */
function pairedBrackets(tokens: Token[]): Set<Token> {
  const paired = new Set<Token>();
  const open: Token[] = [];
  for (const token of tokens) {
    if (wordOf(token) === "(") open.push(token);
    const opener = wordOf(token) === ")" && open.pop();
    if (opener) paired.add(opener).add(token);
  }
  return paired;
}
