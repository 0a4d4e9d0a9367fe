import { existsSync } from "node:fs";
import type { Waiver } from "../../model/waiver.ts";
import type { Project } from "../../project/project.ts";
import { withWaiver } from "../../store/waivers/file.ts";
import { WAIVERS_FILE } from "../../store/waivers/format.ts";
import { Waivers } from "../../store/waivers/waivers.ts";
import type { RuleFolder } from "./folder.ts";
import type { OnSample, Workspace } from "./workspace.ts";

export async function waiversIn(
  folder: RuleFolder,
  { ruleset, settings }: Pick<Project, "ruleset" | "settings">,
): Promise<Waivers | undefined> {
  const path = folder.locate(WAIVERS_FILE);
  return path && existsSync(path) ? Waivers.read([path], ruleset.rules, settings.timezone) : undefined;
}

export async function addWaiver(workspace: Workspace, request: OnSample & { waiver: Waiver }): Promise<void> {
  const { rules } = workspace.open(request).project.ruleset;
  const { folder } = workspace;
  await folder.write(WAIVERS_FILE, await withWaiver(folder.pathOf(WAIVERS_FILE), request.waiver, rules));
}
