import { placement } from "../../messages/mistakes/placement.ts";
import { scoringMistakes } from "../../messages/mistakes/scoring.ts";
import type { Scoring } from "../../model/ruleset.ts";
import type { Located } from "../files.ts";
import { lineName } from "../keywords/index.ts";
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
    const message = scoringMistakes.repeated();
    complain(other, other.tokens, { code: "duplicate-name", message, fix: placement.keepOne() });
  }
  if (!declaration) return DEFAULTS;
  const scoring = { ...DEFAULTS, ...checkScale(declaration) };
  for (const line of declaration.lines) {
    if (!("value" in line && isField(line.kind))) continue;
    scoring[FIELDS[line.kind]] = numberOf(line.value);
    if (!line.kind.endsWith("costs")) checkOnScale(line.value, scoring, declaration);
    else if (numberOf(line.value) < 0) {
      const message = scoringMistakes.negativeCost();
      complain(declaration, line.value, { code: "off-scale", message, fix: scoringMistakes.removeMinus() });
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
    const message = isOutlandish ? scoringMistakes.tooManyDigits() : scoringMistakes.backwards();
    complain(declaration, scale.tokens, {
      code: "bad-scale",
      message,
      fix: scoringMistakes.writeScale(),
    });
  } else if (
    (bottom !== DEFAULTS.bottom || top !== DEFAULTS.top) &&
    unstated.length > 0 &&
    !declaration.damaged
  ) {
    complain(declaration, scale.tokens, {
      code: "incomplete-scoring",
      message: scoringMistakes.incomplete(),
      fix: scoringMistakes.addLines({ lines: unstated.map(lineName) }),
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
    const fix = scoringMistakes.chooseOnScale({ bottom, top });
    complain(context, token, { code: "off-scale", message: scoringMistakes.offScale({ value }), fix });
  }
  return value;
}
