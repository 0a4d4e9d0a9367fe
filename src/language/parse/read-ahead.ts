import { type Production, productions } from "./parser.ts";
import { isWord, type Token, wordOf } from "./tokens.ts";
import { isValueName } from "./value-grammar.ts";

let rules: Map<string | undefined, Production> | undefined;

/**
 * How many of these tokens can start a statement, and the words that may come next. The parser cannot
 * say: it commits to one reading of each word, and this follows every reading at once.
 */
export function readAhead(tokens: Token[]): { reached: number; expected: Set<string> } {
  rules ??= new Map(productions().map((rule) => [rule.name, rule]));
  const furthest = { reached: 0, expected: new Set<string>() };
  const known = new Map<string, number[]>();

  function take(word: string, at: number): number[] {
    if (at > furthest.reached) Object.assign(furthest, { reached: at, expected: new Set() });
    if (at === furthest.reached) furthest.expected.add(word);
    return wordOf(tokens[at]) === word || (word === "NAME" && isWord(tokens[at])) ? [at + 1] : [];
  }

  function sequence(parts: Production[], start: number): number[] {
    return parts.reduce((ends, part) => [...new Set(ends.flatMap((at) => endsOf(part, at)))], [start]);
  }

  function repeated(parts: Production[], starts: number[]): number[] {
    const ends = new Set(starts);
    for (const at of ends) for (const end of sequence(parts, at)) ends.add(end);
    return [...ends];
  }

  /** The places at which a production that starts here can end. */
  function endsOf({ type, name = "", definition = [], separator }: Production, at: number): number[] {
    if (type === "Terminal") return take(name, at);
    if (type === "Alternation") return definition.flatMap((choice) => endsOf(choice, at));
    if (type === "Option") return [at, ...sequence(definition, at)];
    if (type === "Repetition") return repeated(definition, [at]);
    if (separator) return repeated([separator, ...definition], sequence(definition, at));
    if (type !== "NonTerminal") return sequence(definition, at);
    if (name === "valueName" && !isValueName(tokens[at], tokens[at + 1])) return [];
    const ends = known.get(`${name} ${at}`) ?? sequence(rules?.get(name)?.definition ?? [], at);
    known.set(`${name} ${at}`, ends);
    return ends;
  }

  const whole = endsOf({ type: "NonTerminal", name: "statement" }, 0).reduce((a, b) => Math.max(a, b), 0);
  return whole > furthest.reached ? { reached: whole, expected: new Set() } : furthest;
}
