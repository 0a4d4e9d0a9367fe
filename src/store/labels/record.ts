import { textOf } from "../../ingest/cells.ts";
import type { Rule } from "../../model/ruleset.ts";
import type { SplitRow, SplitTurn } from "../../model/split-turn.ts";
import { type Definitions, rowFingerprint, ruleFingerprint } from "./fingerprint.ts";
import type { Chosen, LabelRecord } from "./format.ts";
import { statementOf } from "./statement.ts";

const EARLIER_TURNS = 5;

/** One rule on one row, with what a person needs to decide it. */
export function blankRecord(
  turn: SplitTurn,
  rule: Rule,
  chosen: Chosen,
  definitions: Definitions,
): LabelRecord {
  return {
    rowId: turn.row.rowId,
    rule: rule.id,
    label: null,
    statement: statementOf(rule),
    earlier: turn.earlier.slice(-EARLIER_TURNS).map(exchange).join("\n"),
    query: turn.row.query,
    answer: [...partsOf(turn), ...sourcesOf(turn, rule)].filter(Boolean).join("\n"),
    chosen,
    rowFingerprint: rowFingerprint(turn.row),
    ruleFingerprint: ruleFingerprint(rule, definitions),
  };
}

function exchange({ row, output }: SplitRow): string {
  return `> ${row.query}\n${output.formalAnswer}`;
}

function partsOf({ output }: SplitRow): string[] {
  return [
    output.formalAnswer,
    ...output.cards.map((card) => JSON.stringify(card.data)),
    ...output.questions.map((question) => `? ${question}`),
    ...(output.calls ?? []).map((call) => `${call.name}(${JSON.stringify(call.arguments)})`),
  ];
}

/** What the judge was shown besides. A file is the same for every row, and the person has it. */
function sourcesOf({ row, output, earlier }: SplitTurn, rule: Rule): string[] {
  const lines = rule.clauses
    .flatMap((clause) => clause.sources)
    .map((source) => {
      if (source.kind === "file") return "";
      if (source.kind === "column") return `[${source.name}] ${textOf(row.columns[source.name])}`;
      if (source.kind === "reference") return `[reference] ${row.referenceOutput ?? ""}`;
      const calls =
        source.kind === "calls" ? output.calls : earlier.flatMap((each) => each.output.calls ?? []);
      return `[${source.kind}] ${JSON.stringify(calls)}`;
    });
  return [...new Set(lines)];
}
