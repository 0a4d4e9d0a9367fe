import type { ParsedOutput } from "../../model/output.ts";
import type { Row, Turn } from "../../model/row.ts";
import type { SplitRow, SplitTurn } from "../../model/split-turn.ts";

/** Splits turns. A row that many later turns look back on is split once. */
export function turnSplitter(split: (row: Row) => ParsedOutput): (turn: Turn) => SplitTurn {
  const known = new WeakMap<Row, SplitRow>();
  const splitRow = (row: Row): SplitRow => {
    const splitOne = known.get(row) ?? { row, output: split(row), splitter: split };
    known.set(row, splitOne);
    return splitOne;
  };
  return ({ row, earlier, position, last }) => {
    const isAlone = position === 1 && last !== false;
    return {
      row,
      output: isAlone ? split(row) : splitRow(row).output,
      splitter: split,
      earlier: earlier.map(splitRow),
      position,
      last,
    };
  };
}
