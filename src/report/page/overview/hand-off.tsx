import type { JSX } from "preact";
import { HAND_OFF_WORDS } from "../../../messages/report/hand-off.ts";
import type { Cluster } from "../../../model/figures/clusters.ts";
import { renderHandOff } from "../../hand-off/markdown.ts";
import { usePage } from "../context.tsx";
import { download } from "../download.ts";

/** Saves a cluster as a Markdown file for a ticket. */
export function HandOff({ cluster }: { cluster: Cluster }): JSX.Element {
  const { data, language } = usePage();
  const own = HAND_OFF_WORDS[language];
  const save = (mask: boolean): void =>
    download(
      `${cluster.key.replace("::", "-")}.md`,
      renderHandOff(data, cluster, { language, mask }),
      "text/markdown",
    );
  return (
    <p class="chips hand-off">
      <button type="button" onClick={() => save(false)}>
        {own.save}
      </button>
      <button type="button" onClick={() => save(true)}>
        {own.saveMasked}
      </button>
    </p>
  );
}
