import type { Exploration } from "../../authoring/explore/exploration.ts";
import { Explorer } from "../../authoring/explore/explorer.ts";
import { keywordsOf } from "../../authoring/explore/offers.ts";
import { needsOf } from "../../engine/needs.ts";
import { withoutRowIds } from "../../report/explore/files.ts";
import { studioEmbedder } from "./embedder.ts";
import { addColumns, type Sample } from "./sample.ts";
import type { OnSample, Workspace } from "./workspace.ts";

const kept = new WeakMap<Sample, { key: string; exploration: Exploration }>();

/** What is in the sample, and what the rules as they stand leave untouched. The judge is not asked. */
export async function exploreSample(workspace: Workspace, request: OnSample): Promise<Exploration> {
  const { project, sample } = workspace.open(request);
  const { language } = request;
  const key = JSON.stringify([language, project.texts]);
  const known = kept.get(sample);
  if (known?.key === key) return known.exploration;

  addColumns(sample, needsOf(project.ruleset).columns);
  const explorer = new Explorer({ language, keywords: keywordsOf(project), ruleset: project.ruleset });
  for (const turn of sample.turns) explorer.add(turn);
  const exploration = withoutRowIds(await explorer.explore(undefined, studioEmbedder(project)));
  kept.set(sample, { key, exploration });
  return exploration;
}
