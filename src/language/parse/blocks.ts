import { placement } from "../../messages/mistakes/placement.ts";
import type { Problem } from "../diagnostic.ts";
import { lineName } from "../keywords/index.ts";
import type { Declaration, Line, Statement } from "./syntax.ts";
import { spanOf, type Token } from "./tokens.ts";

const EXAMPLE_LINES: Line["kind"][] = [
  "query",
  "answer",
  "column",
  "reference",
  "system",
  "tools",
  "time",
  "step",
  "call",
  "no calls",
  "earlier query",
  "earlier answer",
  "earlier call",
  "expected call",
  "expected no calls",
  "turn is not last",
];
const ADJUSTABLE: Line["kind"][] = ["for", "except", "severity", "cap", "advice", "cites"];
const RULE_LINES: Line["kind"][] = [
  ...ADJUSTABLE,
  "each",
  "let",
  "when",
  "require",
  "forbid",
  "judge",
  "stop",
  "example",
];

/** The lines that each kind of declaration takes. */
export const LINES_OF: Record<Declaration["kind"], Line["kind"][]> = {
  ruleset: [],
  use: [],
  "tools from": [],
  "policy from": [],
  "match any script": [],
  "denial cues": [],
  "supposition cues": [],
  "question cues": [],
  "ending cues": [],
  "harmless cues": [],
  words: [],
  table: [],
  condition: [],
  disable: [],
  intent: ["means", "when", "also", "continues"],
  rule: [...RULE_LINES, ...EXAMPLE_LINES],
  "question rule": [...RULE_LINES, ...EXAMPLE_LINES],
  "conversation rule": [...RULE_LINES, ...EXAMPLE_LINES],
  adjust: ADJUSTABLE,
  scoring: ["scale", "pass at", "redline cap", "major costs", "minor costs"],
};

const AT_MOST_ONCE = new Set<Line["kind"]>([
  ...LINES_OF.scoring,
  "severity",
  "cap",
  "advice",
  "stop",
  "each",
  "means",
  "continues",
]);

export function isExampleLine({ kind }: Statement): boolean {
  return EXAMPLE_LINES.includes(kind as Line["kind"]);
}

/** Gives each line to the declaration above it. A null stands for a statement that could not be read. */
export function toDeclarations(
  statements: (Statement | null)[],
  report: (problem: Problem) => void,
): Declaration[] {
  const declarations: Declaration[] = [];
  // What follows an unread statement may well belong to it, so nothing is said about its place.
  let lost = false;
  for (const statement of statements) {
    const current = declarations.at(-1);
    if (statement && statement.kind in LINES_OF) {
      declarations.push({ ...statement, lines: [], damaged: false } as Declaration);
      lost = false;
      continue;
    }
    const problem = statement && misplacement(statement as Line, current);
    if (statement && !problem) current?.lines.push(statement as Line);
    else if (current) current.damaged = true;
    if (problem && !lost) report(problem);
    if (!statement || problem?.code === "misplaced-line") lost = true;
  }
  return declarations;
}

function misplacement(line: Line, under: Declaration | undefined): Problem | undefined {
  const at = spanOf(line.tokens[0] as Token);
  if (isExampleLine(line) && !under?.lines.some(({ kind }) => kind === "example")) {
    const fix = placement.addExample();
    return { code: "misplaced-line", at, message: placement.exampleLine({ line: lineName(line.kind) }), fix };
  }
  if (!under || !LINES_OF[under.kind].includes(line.kind)) {
    const homes = (["rule", "intent", "scoring"] as const).filter((kind) =>
      LINES_OF[kind].includes(line.kind),
    );
    return {
      code: "misplaced-line",
      at,
      message: under
        ? placement.under({ line: lineName(line.kind), above: lineName(under.kind) })
        : placement.alone({ line: lineName(line.kind) }),
      fix:
        under?.kind === "adjust"
          ? placement.adjustTakes({ lines: ADJUSTABLE.map(lineName) })
          : placement.moveUnder({ homes: homes.map(lineName) }),
    };
  }
  const once = AT_MOST_ONCE.has(line.kind) || (line.kind === "when" && under.kind === "intent");
  if (!once || !under.lines.some(({ kind }) => kind === line.kind)) return undefined;
  const fix = line.kind === "when" ? placement.joinConditions() : placement.keepOne();
  return {
    code: "repeated-line",
    at,
    message: placement.repeated({ line: lineName(line.kind), above: lineName(under.kind) }),
    fix,
  };
}
