import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Words } from "../../../messages/report/words.ts";
import { usePage } from "../context.tsx";

export type SectionName = keyof Words["section"];

interface SectionProps {
  name: SectionName;
  lead?: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ name, lead, action, children }: SectionProps): JSX.Element {
  return (
    <section class="section" id={name} tabIndex={-1} aria-labelledby={`${name}-title`}>
      <header>
        <div>
          <h2 id={`${name}-title`}>{usePage().words.section[name]}</h2>
          {lead && <p class="lead">{lead}</p>}
        </div>
        {action}
      </header>
      {children}
    </section>
  );
}

/** The first few of a long list, and the button that shows the rest. */
export function useFirst<Item>(items: Item[], most: number): [Item[], ComponentChildren] {
  const { say, isPrinting } = usePage();
  const [all, setAll] = useState(false);
  if (items.length <= most + 2) return [items, null];
  const toggle = (
    <button type="button" class="more" onClick={() => setAll(!all)}>
      {all ? say.showFewer : say.showAll(items.length)}
    </button>
  );
  return [all || isPrinting ? items : items.slice(0, most), toggle];
}

interface GridProps {
  head: string[];
  /** Rows of cells, in groups that may have a heading. */
  groups: { title?: string; rows: ComponentChildren[][] }[];
  kind: string;
}

/** On a narrow screen each row becomes a block, whose cells say what they are. */
export function Grid({ head, groups, kind }: GridProps): JSX.Element {
  return (
    <table class={`grid ${kind}`}>
      <thead>
        <tr>
          {head.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      {groups.map(({ title, rows }) => (
        <tbody key={title}>
          {title && (
            <tr class="group">
              <th scope="rowgroup" colSpan={head.length}>
                {title}
              </th>
            </tr>
          )}
          {rows.map(([name, ...cells], line) => (
            <tr key={line}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column} data-label={head[column + 1]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
