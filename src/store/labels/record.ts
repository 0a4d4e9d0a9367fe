import { cellAsText } from "../../ingest/cells.ts";
import { say } from "../../messages/say.ts";
import { intentLabels } from "../../messages/store/intent-labels.ts";
import type { Intent, Rule } from "../../model/ruleset.ts";
import type { SplitRow, SplitTurn } from "../../model/split-turn.ts";
import { writtenTime } from "../../text/time-zone.ts";
import { type Definitions, rowFingerprint, ruleFingerprint } from "./fingerprint.ts";
import { type Chosen, INTENT_LINE, type LabelRecord } from "./format.ts";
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
    ...rowCells(turn, sourcesOf(turn, rule)),
    ...(rule.onConversation && {
      earlier: turn.earlier.map(exchange).join("\n"),
      rowFingerprint: rowFingerprint(turn.row, rule),
    }),
    rule: rule.id,
    statement: statementOf(rule),
    chosen,
    ruleFingerprint: ruleFingerprint(rule, definitions),
  };
}

/** A row whose intent the judge left to a person. The choice is put in the language of the intents. */
export function blankIntentRecord(turn: SplitTurn, intents: Intent[]): LabelRecord {
  const choices = intents.map(({ id, title, means }) => [id, means ?? title].filter(Boolean).join(": "));
  const statement = say(
    intentLabels.statement({ choices }),
    /\p{Script=Han}/u.test(choices.join()) ? "zh" : "en",
  );
  return { ...rowCells(turn, []), rule: INTENT_LINE, statement, chosen: "review", ruleFingerprint: "" };
}

function rowCells(
  turn: SplitTurn,
  sources: string[],
): Omit<LabelRecord, "rule" | "chosen" | "ruleFingerprint"> {
  return {
    rowId: turn.row.rowId,
    label: null,
    earlier: turn.earlier.slice(-EARLIER_TURNS).map(exchange).join("\n"),
    query: turn.row.query,
    answer: [...partsOf(turn), ...sources].filter(Boolean).join("\n"),
    rowFingerprint: rowFingerprint(turn.row),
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

/** What the judge was shown besides. A file or a system prompt is the same for many rows, and the person has it. */
function sourcesOf({ row, output, earlier }: SplitTurn, rule: Rule): string[] {
  const lines = rule.clauses
    .flatMap((clause) => clause.sources)
    .map((source) => {
      if (source.kind === "file" || source.kind === "system") return "";
      if (source.kind === "column") return `[${source.name}] ${cellAsText(row.columns[source.name])}`;
      if (source.kind === "reference") return `[reference] ${row.referenceOutput ?? ""}`;
      if (source.kind === "time")
        return row.time === undefined ? "" : `[time] ${writtenTime(row.time, row.timezone)}`;
      const calls =
        source.kind === "calls" ? output.calls : earlier.flatMap((each) => each.output.calls ?? []);
      return `[${source.kind}] ${JSON.stringify(calls)}`;
    });
  return [...new Set(lines)];
}
