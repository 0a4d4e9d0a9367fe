import { isMap, parseDocument } from "yaml";
import { SAMPLE, starterFiles } from "../../authoring/init/starter.ts";
import type { ColumnSettings } from "../../ingest/settings.ts";
import { RubricError } from "../../messages/error.ts";
import { refusals } from "../../messages/studio/refusals.ts";
import type { Language } from "../../model/language.ts";
import type { Workspace } from "./workspace.ts";

/** A log in the ruleset's folder or, without a name, the synthetic one that goes with the starter rules. */
export function chooseLog(
  workspace: Workspace,
  { name, language }: { name: string | null; language: Language },
): Promise<void> {
  const { settings } = workspace.settings();
  if (name !== null) return workspace.log.use(workspace.folder.pathOf(name), settings);
  const bytes = Buffer.from(starterFiles(language)[SAMPLE] ?? "");
  // The settings may name the columns of the owner's own logs.
  const columns = { query: "query", answer: "answer", id: "id", session_id: "session_id" };
  return workspace.log.use({ name: SAMPLE, bytes }, settings, { columns });
}

interface ColumnChoice {
  columns: ColumnSettings;
  sheet?: string;
  /** Writes the columns to the settings, so that `rubric run` reads the log in the same way. */
  remember: boolean;
}

/** The columns join those that were picked before. Another sheet starts with none. */
export async function chooseColumns(workspace: Workspace, choice: ColumnChoice): Promise<void> {
  const { log, folder } = workspace;
  const { sheet = log.picks.sheet, remember } = choice;
  const columns = { ...(sheet === (log.picks.sheet ?? sheet) && log.picks.columns), ...choice.columns };
  if (columns.query && columns.query === columns.answer) throw new RubricError(refusals.sameColumn());
  log.pick({ sheet, columns });
  if (!remember) return;
  if (!workspace.ownsSettings()) throw new RubricError(refusals.settingsOutside());
  const name = ["rubric.yaml", "rubric.yml"].find((each) => folder.savedText(each) !== null) ?? "rubric.yaml";
  const document = parseDocument(folder.savedText(name) ?? "");
  if (!isMap(document.get("columns"))) document.set("columns", document.createNode({}));
  for (const [field, header] of Object.entries(columns)) document.setIn(["columns", field], header);
  await folder.writeInStyle(name, document.toString({ lineWidth: 0 }));
  // From now on the settings decide, so that a change made in them takes effect.
  log.pick({ columns: undefined });
}
