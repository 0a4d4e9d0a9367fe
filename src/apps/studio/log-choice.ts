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
): void {
  if (name !== null) {
    workspace.useLog(workspace.folder.pathOf(name));
    return;
  }
  const bytes = Buffer.from(starterFiles(language)[SAMPLE] ?? "");
  // The settings may name the columns of the owner's own logs.
  workspace.useLog(
    { name: SAMPLE, bytes },
    { query: "query", answer: "answer", id: "id", session_id: "session_id" },
  );
}

interface ColumnChoice {
  columns: ColumnSettings;
  sheet?: string;
  /** Writes the columns to the settings, so that `rubric run` reads the log in the same way. */
  remember: boolean;
}

export async function chooseColumns(
  workspace: Workspace,
  { columns, sheet, remember }: ColumnChoice,
): Promise<void> {
  workspace.useColumns(columns, sheet);
  if (!remember) return;
  if (!workspace.ownsSettings()) throw new RubricError(refusals.settingsOutside());
  const { folder } = workspace;
  const name = ["rubric.yaml", "rubric.yml"].find((each) => folder.savedText(each) !== null) ?? "rubric.yaml";
  const base = folder.savedText(name);
  const document = parseDocument(base ?? "");
  if (!isMap(document.get("columns"))) document.set("columns", document.createNode({}));
  for (const [field, header] of Object.entries(columns)) document.setIn(["columns", field], header);
  await folder.save([{ name, text: document.toString({ lineWidth: 0 }), base }]);
}
