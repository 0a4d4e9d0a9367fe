import { general } from "../../messages/general.ts";
import { toolNameMistakes as said } from "../../messages/mistakes/tool-names.ts";
import type { Origin } from "../../model/expression-shape.ts";
import { fold } from "../../text/fold.ts";
import { nearest } from "../../text/nearest.ts";
import { parameterNames } from "../../toolcalls/definitions.ts";
import { type Shape, shapeAt, shapeOf, throughLists } from "../../toolcalls/shape.ts";
import { didYouMean, type Problem } from "../diagnostic.ts";
import { quote, stringValue } from "../parse/literals.ts";
import { isWord, type Token } from "../parse/tokens.ts";
import { type Context, complain } from "./context.ts";

const MOST_LISTED = 12;

/** Reports a name that is not among the known ones, with the nearest or else the choices. */
export function unknownAmong(
  name: string,
  known: readonly string[],
  at: Token,
  problem: Pick<Problem, "code" | "message" | "warning">,
  context: Context,
): void {
  const meant = nearest(name, known);
  const fix = known.length > 0 ? said.choices({ names: known.slice(0, MOST_LISTED) }) : said.noChoices();
  // The token may be the name of a list that holds the misspelt term.
  const spelt = meant && (isWord(at) ? at.image === name && meant : quote(meant));
  const suggestion = spelt ? didYouMean(spelt) : { fix: meant ? general.didYouMean({ meant }) : fix };
  complain(context, at, { ...problem, ...suggestion });
}

export function checkToolName(name: string, at: Token, context: Context): void {
  const known = context.tools?.map((tool) => tool.name);
  if (!known || known.includes(name)) return;
  unknownAmong(name, known, at, { code: "unknown-tool", message: said.unknownTool({ name }) }, context);
}

/** A path into arguments must exist in at least one of the tools that it may be read from. */
export function checkParameters(
  toolNames: string[],
  start: string[],
  steps: { name: string; at: Token }[],
  context: Context,
): void {
  const tools =
    context.tools?.filter((tool) => toolNames.length === 0 || toolNames.includes(tool.name)) ?? [];
  let candidates = tools;
  const path = [...start];
  for (const { name, at } of steps) {
    const allowed = candidates.map((tool) => parameterNames(tool, path));
    if (allowed.length === 0 || allowed.includes(null)) return;
    candidates = candidates.filter((_, index) => allowed[index]?.includes(name));
    path.push(name);
    if (candidates.length > 0) continue;
    const [tool, ...others] = tools;
    const message =
      tool && others.length === 0
        ? said.unknownParameter({ tool: tool.name, path: path.join(".") })
        : said.noToolHasParameter({ path: path.join(".") });
    const problem = { code: "unknown-parameter", message };
    unknownAmong(name, [...new Set(allowed.flatMap((names) => names ?? []))], at, problem, context);
    return;
  }
}

/** Warns of a value that the parameter's enum lacks: only a call that is not valid could have it. */
export function checkEnumValues({ picks, path }: Origin, quoted: Token[], context: Context): void {
  const shapes = (context.tools ?? [])
    .filter((tool) => picks.length === 0 || picks.includes(tool.name))
    .flatMap(
      (tool) =>
        path.reduce<Shape | undefined>(
          (shape, step) => shape && shapeAt(throughLists(shape), step),
          shapeOf(tool),
        ) ?? [],
    );
  const choices = shapes.map((shape) => throughLists(shape).choices);
  if (choices.length === 0 || !choices.every((each) => each?.length)) return;
  const known = [...new Set(choices.flat().map(String))];
  for (const token of quoted) {
    const value = stringValue(token);
    if (known.some((choice) => fold(choice) === fold(value))) continue;
    const message = said.unknownValue({ path: path.join("."), value });
    unknownAmong(value, known, token, { code: "unknown-value", message, warning: true }, context);
  }
}
