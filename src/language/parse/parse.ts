import { syntaxMistakes } from "../../messages/mistakes/syntax.ts";
import type { Problem } from "../diagnostic.ts";
import { toDeclarations } from "./blocks.ts";
import { chineseSlipIn, usesUndeclaredName } from "./chinese-slips.ts";
import { type DeclaredNames, namesDeclaredIn } from "./declared-names.ts";
import { explainSyntax } from "./explain-syntax.ts";
import { tokenize } from "./lexer.ts";
import { statementsOf } from "./lines.ts";
import { literalProblem, thousandsProblem } from "./literals.ts";
import { parseStatement } from "./parser.ts";
import { readAhead } from "./read-ahead.ts";
import { type Reading, readStatement } from "./reading.ts";
import { repair } from "./repair.ts";
import type { Statement, Syntax } from "./syntax.ts";
import { isWord, spanOf, type Token, wordOf } from "./tokens.ts";

/** A file with more is most likely not a rule file, and explaining each would take long. */
const MOST_UNREAD = 100;

/**
 * Reads a rule file into declarations, and reports each statement that it cannot read. `otherNames` are
 * those that the ruleset's other files declare.
 */
export function parse(
  text: string,
  report: (problem: Problem) => void,
  otherNames: Iterable<string> = [],
): Syntax {
  const { tokens, comments } = tokenize(text);
  const names = new Set([...namesDeclaredIn(tokens), ...otherNames]);
  const statements: (Statement | null)[] = [];
  const unread: Token[][] = [];
  let wasUnfinished = false;
  for (const written of statementsOf(tokens, names)) {
    if (unread.length === MOST_UNREAD) {
      const message = syntaxMistakes.tooMany({ count: MOST_UNREAD });
      report({
        code: "too-many-mistakes",
        at: spanOf(written[0] as Token),
        message,
        fix: syntaxMistakes.isItARuleFile(),
      });
      break;
    }
    const reading = readStatement(written, names);
    const { statement, problems } = outcomeOf(reading, text, names);
    // A statement that was broken over two lines is one mistake.
    const goesOn = wasUnfinished && !statement && readAhead(reading.tokens).reached === 0;
    if (!goesOn) for (const problem of problems) report(problem);
    wasUnfinished = problems[0]?.code === "unfinished";
    if (!statement) {
      unread.push(reading.tokens);
      statements.push(...ruleHeading(reading.tokens));
    }
    statements.push(statement);
    // A statement that had to be repaired may have swallowed the next one.
    if (statement && problems.length > 0) statements.push(null);
  }
  return { declarations: toDeclarations(statements, report), unread, comments, names };
}

function outcomeOf(
  { tokens, parsed, problem }: Reading,
  text: string,
  names: DeclaredNames,
): { statement: Statement | null; problems: Problem[] } {
  const fatal = tokens.map(literalProblem).find(Boolean) ?? problem ?? thousandsProblem(tokens);
  if (fatal) return { statement: null, problems: [fatal] };
  const isDoubtful = typeof parsed === "number" || usesUndeclaredName(parsed, names);
  const slip = isDoubtful && chineseSlipIn(tokens, text, names);
  if (slip) return { statement: null, problems: [slip] };
  if (typeof parsed !== "number") return { statement: parsed, problems: [] };
  const repaired = repair(tokens, parsed);
  if (!repaired) return { statement: null, problems: [explainSyntax(tokens)] };
  // A statement that parses only once a sign is dropped and more is guessed at is seldom the one that was meant, so it is not checked.
  const isGuesswork =
    repaired.problems.length > 1 && repaired.problems.some(({ code }) => code === "unknown-sign");
  return isGuesswork ? { ...repaired, statement: null } : repaired;
}

/** The first words of an unread `rule` or `intent` line, so that the lines under it are still checked. */
function ruleHeading(tokens: Token[]): Statement[] {
  const length = ["question", "conversation"].includes(wordOf(tokens[0])) ? 3 : 2;
  if (!["rule", "intent"].includes(wordOf(tokens[length - 2])) || !isWord(tokens[length - 1])) return [];
  const heading = parseStatement(tokens.slice(0, length));
  return typeof heading === "number" ? [] : [heading];
}
