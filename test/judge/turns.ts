import { outputSettings } from "../../src/ingest/split/settings.ts";
import { createSplitter } from "../../src/ingest/split/split.ts";
import type { Row } from "../../src/model/row.ts";
import type { Clause } from "../../src/model/ruleset.ts";
import type { SplitTurn } from "../../src/model/split-turn.ts";

const split = createSplitter(outputSettings.parse({}));

function splitRow(fields: Partial<Row>) {
  const row = {
    rowId: "1",
    sessionId: null,
    query: "Is 39 °C high?",
    answer: "Please see a doctor today.",
    referenceOutput: null,
    columns: {},
    ...fields,
  };
  return { row, output: split(row) };
}

export function turn(fields: Partial<Row> = {}, earlier: Partial<Row>[] = []): SplitTurn {
  return { ...splitRow(fields), earlier: earlier.map(splitRow), position: earlier.length + 1, last: true };
}

export function clause(text: string, fields: Partial<Clause> = {}): Clause {
  return { mark: "visible", part: "answer", never: false, text, sources: [], ...fields };
}
