import type { JSX } from "preact";
import { keyOfTrait } from "../../../analysis/traits.ts";
import { approximate } from "../../../messages/phrasing.ts";
import type { Cluster } from "../../../model/figures/clusters.ts";
import { usePage } from "../context.tsx";
import { Link } from "../parts.tsx";
import { rowsOf } from "../view.ts";

export function ClusterGroups({ cluster: { key, groups } }: { cluster: Cluster }): JSX.Element | null {
  const { words } = usePage();
  if (!groups) return null;
  return (
    <>
      <h3>{words.whatRowsShare}</h3>
      {groups.map((group) => (
        <Link
          key={group.text}
          class="block cluster-group"
          to={rowsOf({ cluster: key, trait: keyOfTrait(group) })}
        >
          <b class="group-size">{approximate(group.rows)}</b>
          <span class="line">{words.trait[group.by](group.text)}</span>
          <span class="meta line">{group.example}</span>
        </Link>
      ))}
    </>
  );
}
