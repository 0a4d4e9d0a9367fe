import { spanOfAll } from "../../language/parse/tokens.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import { excerpt } from "../../text/printable.ts";
import type { Lesson } from "./lesson.ts";
import type { Flips, Proposal, ProposedChange } from "./proposal.ts";
import { textIn } from "./searched-text.ts";
import type { TaughtRule } from "./taught-rule.ts";

/** A proposal as plain data, for the terminal, JSON and the studio. Rows go by their IDs. */
export interface ProposalOutline {
  rule: string;
  isIntent: boolean;
  /** The lines that would go, and those that would come. */
  removed: string[];
  added: string[];
  changes: ChangeOutline[];
  /** How many rows the rule was tried on, and how many it catches now. */
  rows: number;
  caughtNow: number;
  flips: RowIds;
  labels: Proposal["labels"];
}

export interface ChangeOutline extends Pick<ProposedChange, "kind" | "line" | "term"> {
  supportedBy: string[];
  opposedBy: string[];
  flips: RowIds;
  /** Some of the rows that it flips, around the words that matter. Those without a label come first. */
  samples: { rowId: string; text: string }[];
}

type RowIds = Record<keyof Flips, string[]>;

const SAMPLES = 3;
const [BEFORE_TERM, SAMPLE_LENGTH] = [24, 120];

export function outlineOf({ taught, corpus, caught }: Lesson, proposal: Proposal): ProposalOutline {
  const idsOf = (rows: number[]): string[] => corpus.turnsAt(rows).map(({ row }) => row.rowId);
  const flipIds = (flips: Flips): RowIds => ({ caught: idsOf(flips.caught), cleared: idsOf(flips.cleared) });
  const [before, after] = [statementsIn(taught), statementsIn(proposal.after)];
  const changes = proposal.changes.map((change): ChangeOutline => {
    const { kind, line, term, supportedBy, opposedBy, flips } = change;
    const isLabelled = (row: number): number => Number(supportedBy.includes(row) || opposedBy.includes(row));
    const shown = [...flips.caught, ...flips.cleared]
      .sort((a, b) => isLabelled(a) - isLabelled(b))
      .slice(0, SAMPLES);
    const samples = corpus
      .turnsAt(shown)
      .map((turn) => ({ rowId: turn.row.rowId, text: sampleOf(turn, change) }));
    return {
      kind,
      line,
      term,
      supportedBy: idsOf(supportedBy),
      opposedBy: idsOf(opposedBy),
      flips: flipIds(flips),
      samples,
    };
  });
  return {
    rule: taught.id,
    isIntent: !taught.rule,
    removed: missingFrom(after, before),
    added: missingFrom(before, after),
    changes,
    rows: corpus.turns.length,
    caughtNow: caught.reduce((total, each) => total + each, 0),
    flips: flipIds(proposal.flips),
    labels: proposal.labels,
  };
}

/** Every statement of the rule files, as it is written. */
function statementsIn({ rules }: TaughtRule): string[] {
  return rules.ruleFiles.flatMap(({ source, syntax }) =>
    syntax.declarations
      .flatMap((declaration) => [declaration, ...declaration.lines])
      .map(({ tokens }) => source.text.slice(spanOfAll(tokens).start, spanOfAll(tokens).end)),
  );
}

/** Two rules may have the same line, so each is matched once. */
function missingFrom(others: string[], statements: string[]): string[] {
  const left = [...others];
  return statements.filter(
    (statement) => !left.includes(statement) || !left.splice(left.indexOf(statement), 1),
  );
}

function sampleOf(turn: SplitTurn, { searched, term }: ProposedChange): string {
  const text = textIn(turn, searched);
  const [, word = ""] = /["“「](.+?)["”」]/.exec(term) ?? [];
  const from = Math.max(0, text.toLowerCase().indexOf(word.toLowerCase()) - BEFORE_TERM);
  return (from > 0 ? "…" : "") + excerpt(text.slice(from), SAMPLE_LENGTH);
}
