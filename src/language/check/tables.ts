import { valueMistakes as said } from "../../messages/mistakes/values.ts";
import type { Expression } from "../../model/expression.ts";
import type { Objection } from "../../operators/operator.ts";
import { lookupKey, readLookupTable, type TableLine } from "../../text/lookup-table.ts";
import { dependsOnDecimalSign } from "../../text/number.ts";
import type { Files, Located } from "../files.ts";
import type { ComputedNode, DeclarationOf } from "../parse/syntax.ts";
import { complain } from "./context.ts";
import { type Names, nameOf } from "./names.ts";
import type { Scope } from "./scope.ts";

export interface Table {
  header: string[];
  rows: string[][];
  hasSemicolons: boolean;
}

/** The tables whose files could be read, by name. */
export function checkTables(names: Names<Located<DeclarationOf<"table">>>, files: Files): Map<string, Table> {
  const tables = new Map<string, Table>();
  for (const [name, declared] of names.declared) {
    const file = files.named(declared.path, declared.source);
    if (!file) continue;
    const {
      separator,
      lines: [header, ...lines],
    } = readLookupTable(file.text);
    const problem = header ? rowProblem(header, lines) : { message: said.notTable(), fix: said.writeTable() };
    if (problem) complain(declared, declared.path, { code: "bad-table", ...problem });
    else
      tables.set(name, {
        header: header?.cells ?? [],
        rows: lines.map(({ cells }) => cells),
        hasSemicolons: separator === ";",
      });
  }
  return tables;
}

function rowProblem(header: TableLine, lines: TableLine[]): Objection | undefined {
  const lineOfKey = new Map<string, number>();
  for (const { line, cells } of lines) {
    if (cells.length !== header.cells.length || cells.includes(""))
      return { message: said.badRow({ line }), fix: said.mendRow() };
    const key = lookupKey(cells.slice(0, -1));
    const first = lineOfKey.get(key);
    if (first !== undefined) return { message: said.repeatedKeys({ first, line }), fix: said.keepOneRow() };
    lineOfKey.set(key, line);
  }
  return undefined;
}

export function checkLookup(
  node: ComputedNode & { kind: "lookup" },
  operands: Expression[],
  scope: Scope,
): Expression | undefined {
  const name = nameOf(node.name);
  scope.tableNames.find(node.name, scope.source, { fix: said.declareTable({ name }) });
  const table = scope.tables.get(name);
  if (!table) return undefined;
  const columns = table.header.slice(0, -1);
  if (operands.length === columns.length)
    return {
      kind: "lookup",
      name,
      rows: table.rows,
      ...(table.hasSemicolons &&
        table.rows.some((row) => dependsOnDecimalSign(row.at(-1) ?? "")) && { eitherSign: true }),
      operands,
    };
  const message = said.wrongKeyCount({ name, count: columns.length });
  return complain(scope, node.tokens, { code: "wrong-term", message, fix: said.giveKeys({ columns }) });
}
