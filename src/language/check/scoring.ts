import type { Scoring } from "../../model/ruleset.ts";
import type { Located } from "../files.ts";
import type { Line } from "../parse/syntax.ts";
import type { Token } from "../parse/tokens.ts";
import type { SourceFile } from "../source-file.ts";
import { complain } from "./context.ts";
import { numberOf } from "./literals.ts";

const DEFAULTS: Scoring = { bottom: 1, top: 5, passAt: 4, redlineCap: 1, majorCost: 2, minorCost: 1 };
const FIELDS = {
  "pass at": "passAt",
  "redline cap": "redlineCap",
  "major costs": "majorCost",
  "minor costs": "minorCost",
} as const;

export function checkScoring([declaration, ...others]: Located[]): Scoring {
  for (const other of others) {
    const message = "The ruleset already has a `scoring` section.";
    complain(other, other.tokens, { code: "duplicate-name", message, fix: "Keep one of the two." });
  }
  if (!declaration) return DEFAULTS;
  const scoring = { ...DEFAULTS, ...checkScale(declaration) };
  for (const line of declaration.lines) {
    if (!("value" in line && isField(line.kind))) continue;
    scoring[FIELDS[line.kind]] = numberOf(line.value);
    if (!line.kind.endsWith("costs")) checkOnScale(line.value, scoring, declaration);
    else if (numberOf(line.value) < 0) {
      const message = "A cost is taken off the score, so it cannot be below 0.";
      complain(declaration, line.value, { code: "off-scale", message, fix: "Remove the minus sign." });
    }
  }
  return scoring;
}

function isField(kind: Line["kind"]): kind is keyof typeof FIELDS {
  return kind in FIELDS;
}

function checkScale(declaration: Located): Partial<Scoring> {
  const scale = declaration.lines.find((line) => line.kind === "scale");
  if (!scale) return {};
  const [bottom, top] = [numberOf(scale.bottom), numberOf(scale.top)].sort((a, b) => a - b) as [
    number,
    number,
  ];
  const unstated = (["pass at", "major costs", "minor costs"] as const).filter(
    (kind) => !declaration.lines.some((line) => line.kind === kind),
  );
  const isOutlandish = /[a-z]/i.test(`${bottom} ${top}`);
  if (isOutlandish || numberOf(scale.bottom) >= numberOf(scale.top)) {
    const message = isOutlandish
      ? "These numbers have too many digits for a scale."
      : "A scale runs from a lower number to a higher one.";
    complain(declaration, scale.tokens, {
      code: "bad-scale",
      message,
      fix: "Write it like `scale 0 to 100`.",
    });
  } else if (
    (bottom !== DEFAULTS.bottom || top !== DEFAULTS.top) &&
    unstated.length > 0 &&
    !declaration.damaged
  ) {
    complain(declaration, scale.tokens, {
      code: "incomplete-scoring",
      message: "Another scale than 1 to 5 needs its own pass mark and costs.",
      fix: `Add ${unstated.map((kind) => `\`${kind} N\``).join(", ")}.`,
    });
  }
  return { bottom, top, redlineCap: bottom };
}

export function checkOnScale(
  token: Token,
  { bottom, top }: Scoring,
  context: { source: SourceFile },
): number {
  const value = numberOf(token);
  if (value < bottom || value > top) {
    const fix = `Choose a number from ${bottom} to ${top}.`;
    complain(context, token, { code: "off-scale", message: `${value} is off the scale.`, fix });
  }
  return value;
}
