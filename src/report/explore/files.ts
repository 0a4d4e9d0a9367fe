import type { Exploration } from "../../authoring/explore/exploration.ts";
import { EXPLORE_WORDS } from "../../messages/authoring/explore-words.ts";
import { csvHeader, csvLine } from "../../store/csv-cells.ts";
import { renderPage } from "../html.ts";

export interface ExplorePageData extends Exploration {
  logs: string[];
}

/** An exploration without its lists of row IDs, which a page does not show. */
export function withoutRowIds({ topics, sayings, oddities, ...rest }: Exploration): Exploration {
  const bare = <Group>(groups: Group[]): Group[] => groups.map((group) => ({ ...group, rowIds: [] }));
  return { ...rest, topics: bare(topics), sayings: bare(sayings), oddities: bare(oddities) };
}

export function explorePage(exploration: Exploration, logs: string[]): Iterable<string> {
  const data: ExplorePageData = { ...withoutRowIds(exploration), logs };
  return renderPage("explore", EXPLORE_WORDS[data.language].title, data, {});
}

const COLUMNS = ["rowId", "topic", "observations"] as const;

/** A line for each row, by topic, to filter in a spreadsheet or to join with the log. */
export function* exploreTable({
  language,
  topics,
  withoutTopic,
  sayings,
  oddities,
}: Exploration): Iterable<string> {
  const observationsOf = new Map<string, string[]>();
  for (const { name, rowIds } of [...oddities, ...sayings])
    for (const rowId of rowIds) observationsOf.set(rowId, [...(observationsOf.get(rowId) ?? []), name]);
  const observations = (rowId: string): string =>
    observationsOf.get(rowId)?.join(EXPLORE_WORDS[language].separator) ?? "";
  yield csvHeader(COLUMNS);
  for (const { name, rowIds } of [...topics, { name: "", rowIds: withoutTopic }])
    yield rowIds
      .map((rowId) => csvLine({ rowId, topic: name, observations: observations(rowId) }, COLUMNS, ["rowId"]))
      .join("");
}
