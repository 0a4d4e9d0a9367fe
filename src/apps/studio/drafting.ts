import { existsSync, readFileSync, writeFileSync } from "node:fs";
import * as z from "zod";
import { draftRules } from "../../authoring/draft/draft.ts";
import { draftAddition } from "../../authoring/draft/rule-text.ts";
import { keywordsOf } from "../../authoring/explore/offers.ts";
import { unlike } from "../../authoring/init/starter.ts";
import { createSplitter } from "../../ingest/split/split.ts";
import { turnSplitter } from "../../ingest/split/turns.ts";
import { drafting } from "../../messages/authoring/drafting.ts";
import { RubricError } from "../../messages/error.ts";
import { general } from "../../messages/general.ts";
import { projectErrors } from "../../messages/project/files.ts";
import { refusals } from "../../messages/studio/refusals.ts";
import { decodeRuleFile } from "../../project/disk.ts";
import { writing } from "../../report/run-folder/begin.ts";
import type { OnSample, Workspace } from "./workspace.ts";

export const policyFields = { name: z.string().min(1), base64: z.string() };

export interface StudioDraft {
  /** For the end of the main rule file. */
  text: string;
  checks: number;
  clauses: number;
}

const POLICY_NAME = /^[^./\\][^/\\]*\.(?:md|markdown|txt|docx)$/i;

/** Copies a policy beside the rules, which will cite it, and drafts a rule for each obligation. No model is asked. */
export async function draftFromPolicy(
  workspace: Workspace,
  { name, base64, ...request }: OnSample & { name: string; base64: string },
): Promise<StudioDraft> {
  const { project, sample } = workspace.open(request);
  if (!POLICY_NAME.test(name)) throw new RubricError(refusals.notPolicy({ name }));
  const bytes = Buffer.from(base64, "base64");
  const policy = decodeRuleFile(bytes);
  if (typeof policy !== "string") {
    const fault = projectErrors.file({ path: name, problem: policy.problem });
    throw new RubricError(policy.fix ? general.sentences({ parts: [fault, policy.fix] }) : fault);
  }
  const split = turnSplitter(createSplitter(project.settings.output));
  const taken = project.ruleset.rules.map(({ id }) => id);
  const rules = draftRules(policy, { turns: sample.turns, split }).map((rule) => ({
    ...rule,
    id: unlike(rule.id, taken),
  }));
  if (rules.length === 0) throw new RubricError(drafting.noSentences({ path: name }));

  const path = workspace.folder.pathOf(name);
  if (!existsSync(path)) await writing(name, async () => writeFileSync(path, bytes, { flag: "wx" }));
  else if (!readFileSync(path).equals(bytes)) throw new RubricError(refusals.otherPolicy({ name }));
  const clauses = rules.filter(({ origin }) => origin === "clause").length;
  return { text: draftAddition(rules, name, keywordsOf(project)), checks: rules.length - clauses, clauses };
}
