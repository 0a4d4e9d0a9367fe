import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { whole } from "../../../messages/phrasing.ts";
import type { Share, ToolFigures } from "../../../model/figures/tools.ts";
import { share } from "../../numbers.ts";
import { toolNotes } from "../../sentences.ts";
import { TOOL_FIGURES } from "../../tables.ts";
import { usePage } from "../context.tsx";
import { callsIn } from "../filter.ts";
import { Count, Link } from "../parts.tsx";
import { type Filter, rowsOf } from "../view.ts";
import { Grid, Section, useFirst } from "./section.tsx";

export function Tools({ tools }: { tools: ToolFigures }): JSX.Element {
  const { data, words, say, isPrinting } = usePage();
  const { label } = words;
  const [listed, toggle] = useFirst(tools.byTool, 8);
  const known = TOOL_FIGURES.filter((name) => tools[name].of > 0);
  const notes = toolNotes(tools, words, isPrinting ? Infinity : 12);
  const failed = useMemo(() => callsIn(data, data.rows, { errors: "yes" }), [data]);
  const errorsLabel = say.toolErrors(data.rows.length < data.report.rows);
  const rows = listed.map((figures) => [
    <code key="tool">{figures.tool}</code>,
    <Count key="calls" of={figures.calls} filter={{ tool: figures.tool }} />,
    <Count
      key="errors"
      of={failed.filter(({ name }) => name === figures.tool).length}
      filter={{ tool: figures.tool, errors: "yes" }}
    />,
    ...known.map((name) => (
      <Rate key={name} of={figures[name]} filter={{ missed: name, tool: figures.tool }} />
    )),
  ]);
  return (
    <Section name="tools" lead={known.length < TOOL_FIGURES.length ? say.toolsLead : undefined}>
      <div class="panel flush">
        <dl class="figures inset">
          <div>
            <dt>{label.calls}</dt>
            <dd>{whole(tools.calls)}</dd>
          </div>
          <div>
            <dt>{errorsLabel}</dt>
            <dd>
              <Count of={failed.length} filter={{ errors: "yes" }} />
            </dd>
          </div>
          {TOOL_FIGURES.map((name) => (
            <div key={name}>
              <dt>{label[name]}</dt>
              <dd>
                <Rate of={tools[name]} filter={{ missed: name }} />{" "}
                {tools[name].of > 0 && (
                  <small>{`${whole(tools[name].right)}/${whole(tools[name].of)}`}</small>
                )}
              </dd>
            </div>
          ))}
        </dl>
        <Grid
          kind="tools"
          head={[label.tool, label.calls, errorsLabel, ...known.map((name) => label[name])]}
          groups={[{ rows }]}
        />
        {toggle}
        {notes.length > 0 && (
          <ul class="notes">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        )}
      </div>
    </Section>
  );
}

/** A rate that falls short leads to the rows that it fell short in. */
function Rate({ of: { right, of }, filter }: { of: Share; filter: Filter }): JSX.Element {
  const { say } = usePage();
  if (right === of) return <>{share(right, of)}</>;
  return (
    <Link class="short" to={rowsOf(filter)} title={say.seeMisses}>
      {share(right, of)}
    </Link>
  );
}
