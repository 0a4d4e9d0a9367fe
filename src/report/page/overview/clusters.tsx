import type { JSX } from "preact";
import { approximate, whole } from "../../../messages/phrasing.ts";
import type { Cluster, ClusterExample } from "../../../model/figures/clusters.ts";
import { quotesOf } from "../../policy-notes.ts";
import { usePage } from "../context.tsx";
import { Case, Link, SeverityTag } from "../parts.tsx";
import { rowsOf } from "../view.ts";
import { RowCase } from "./case.tsx";
import { ClusterGroups } from "./cluster-groups.tsx";
import { HandOff } from "./hand-off.tsx";
import { Section } from "./section.tsx";

const OPEN_AT_FIRST = 2;

export function Clusters(): JSX.Element {
  const { data, words, say } = usePage();
  const { clusters } = data.report;
  return (
    <Section name="clusters" lead={clusters.length > 0 ? say.clustersLead : undefined}>
      {clusters.length === 0 ? (
        <p class="panel">{words.noClusters}</p>
      ) : (
        <div class="panel flush clusters">
          <p class="counts head" aria-hidden="true">
            <small>{words.label.rows}</small>
            <small>{words.label.conversations}</small>
            <small>{words.label.wouldClear}</small>
          </p>
          {clusters.map((cluster, at) => (
            <details key={cluster.key} open={at < OPEN_AT_FIRST}>
              <Heading cluster={cluster} rank={at + 1} />
              <Body cluster={cluster} />
            </details>
          ))}
        </div>
      )}
    </Section>
  );
}

function Heading({ cluster, rank }: { cluster: Cluster; rank: number }): JSX.Element {
  const { label } = usePage().words;
  const figures = [
    [whole(cluster.count), label.rows],
    [approximate(cluster.conversations), label.conversations],
    [whole(cluster.wouldClear), label.wouldClear],
  ];
  return (
    <summary>
      <span class="rank">{rank}</span>
      <span class="name">
        <b>{cluster.title ?? cluster.rule}</b>
        <span class="meta">
          <SeverityTag severity={cluster.severity} /> <code>{cluster.key}</code>
        </span>
      </span>
      <span class="counts">
        {figures.map(([figure, name]) => (
          <span key={name}>
            <b class={figure === "0" ? "zero" : undefined}>{figure}</b> <small>{name}</small>
          </span>
        ))}
      </span>
    </summary>
  );
}

function Body({ cluster }: { cluster: Cluster }): JSX.Element {
  const { words, say } = usePage();
  return (
    <div class="body">
      <div>
        {cluster.cites && (
          <>
            <h3>{words.label.policy}</h3>
            <p class="text">{quotesOf(cluster, words)}</p>
          </>
        )}
        {cluster.advice && (
          <>
            <h3>{words.label.advice}</h3>
            <p class="advice text">{cluster.advice}</p>
          </>
        )}
        <p class="muted">{words.gain(cluster)}</p>
        {cluster.patterns.length > 0 && (
          <>
            <h3>{words.label.patterns}</h3>
            <p class="chips">
              {cluster.patterns.map(({ trigger, count }) => (
                <Link key={trigger} class="chip" to={rowsOf({ cluster: cluster.key, trigger })}>
                  <span class="line">{trigger}</span> <small>{whole(count)}</small>
                </Link>
              ))}
            </p>
          </>
        )}
        <Link class="button" to={rowsOf({ cluster: cluster.key })}>
          {say.seeRows(cluster.count)}
        </Link>
        <HandOff cluster={cluster} />
      </div>
      <div>
        <ClusterGroups cluster={cluster} />
        <h3>{say.examples}</h3>
        {cluster.examples.map((example, at) => (
          <Example key={at} cluster={cluster} example={example} />
        ))}
      </div>
    </div>
  );
}

function Example({ cluster, example }: { cluster: Cluster; example: ClusterExample }): JSX.Element {
  const { data } = usePage();
  const filter = { cluster: cluster.key };
  const row = data.rows.find(
    ({ verdict }) =>
      verdict.rowId === example.rowId &&
      verdict.sessionId === example.sessionId &&
      verdict.clusters.includes(cluster.key),
  );
  if (row) return <RowCase row={row} rule={cluster.rule} filter={filter} gist={example} />;
  return (
    <Link class="block example" to={rowsOf(filter)}>
      <Case {...example} />
    </Link>
  );
}
