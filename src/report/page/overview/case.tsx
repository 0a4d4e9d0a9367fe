import type { JSX } from "preact";
import { findingOf, gistOf } from "../../../analysis/evidence.ts";
import { reasonIn } from "../../../messages/reason.ts";
import type { Gist } from "../../../model/figures/clusters.ts";
import type { ShownRow } from "../../page-data.ts";
import { usePage } from "../context.tsx";
import { Case, Link } from "../parts.tsx";
import { rowKey } from "../row-key.ts";
import { type Filter, rowsOf, turnOf } from "../view.ts";

interface RowCaseProps {
  row: ShownRow;
  rule: string;
  /** The list in which the row opens. */
  filter: Filter;
  /** What to quote, where that has been chosen already. */
  gist?: Gist;
}

/** How a row broke a rule, as a link to the row. */
export function RowCase({ row, rule, filter, gist }: RowCaseProps): JSX.Element | null {
  const page = usePage();
  const { data, language } = page;
  const finding = findingOf(row.verdict, rule);
  if (!finding) return null;
  const shown = gist ?? gistOf(finding, language);
  return (
    <Link class="block example" to={{ ...rowsOf(filter), row: rowKey(data, row) }}>
      <Case
        rowId={row.verdict.rowId}
        query={turnOf(data, row).query}
        reason={reasonIn(shown, page.language)}
        evidence={shown.evidence}
        also={finding.evidence}
      />
    </Link>
  );
}
