import { type Production, productions } from "../language/parse/parser.ts";

const WIDTH = 100;

const HEADING = `(* The grammar of one statement of a rule file. Generated from the parser by \`npm run grammar\`.

   [ x ] is optional, { x } is any number of x, and | separates choices.
   A statement ends with its line, unless it goes on after a comma or colon, inside brackets, or
   around "and" and "or". Each line belongs to the declaration above it. # starts a comment.
   Keywords may be in any case, and any keyword may also be a NAME; where both fit, the keyword wins,
   unless it is Chinese or newer than the first release: then a declared name does.
   docs/keywords.md has the Chinese spellings. Chinese puts "count of" last, and swaps the sides of "in".
   The checker refuses some of what parses, such as "and" mixed with "or", so that it can say why.

   NAME     letters of any script, digits and _, with - inside
   NUMBER   12, -3, 0.5
   STRING   "…", “…”, 「…」 or a """ block
   PATTERN  /…/ with the flags i, m, s *)
`;

/** The parser's own grammar, for people to read. */
export function ebnf(): string {
  const rules = productions();
  return [HEADING, ...inOrderOfUse(rules).map(showRule)].join("\n");
}

function inOrderOfUse(rules: Production[]): Production[] {
  const names = new Set(["statement"]);
  const used = ({ type, name = "", definition = [] }: Production): string[] =>
    type === "NonTerminal" ? [name] : definition.flatMap(used);
  const ruleNamed = (name: string): Production[] => rules.filter((rule) => rule.name === name);
  for (const name of names) for (const next of ruleNamed(name).flatMap(used)) names.add(next);
  return [...names].flatMap(ruleNamed);
}

function showRule({ name, definition = [] }: Production): string {
  const [only] = definition;
  const choices =
    definition.length === 1 && only?.type === "Alternation"
      ? (only.definition ?? []).map(show)
      : [sequence(definition)];
  const line = `${name} = ${choices.join(" | ")} ;\n`;
  return line.length <= WIDTH ? line : `${name}\n  = ${choices.join("\n  | ")} ;\n`;
}

function sequence(productions: Production[]): string {
  return productions.map(show).join(" ");
}

function show({ type, name = "", definition = [], separator }: Production): string {
  const inner = sequence(definition);
  switch (type) {
    case "Terminal":
      return /^[A-Z]+$/.test(name) ? name : `"${name}"`;
    case "NonTerminal":
      return name;
    case "Option":
      return `[ ${inner} ]`;
    case "Repetition":
      return `{ ${inner} }`;
    case "RepetitionMandatoryWithSeparator":
      return `${inner} { "${separator?.name}" ${inner} }`;
    case "Alternation":
      return `( ${definition.map(show).join(" | ")} )`;
    default:
      return inner;
  }
}
