import * as z from "zod";
import { completionsAt, definitionAt, hoverAt } from "../../language/editor/service.ts";
import { formatRules } from "../../language/format/format.ts";
import { changesSince } from "./changes.ts";
import { draftFromPolicy, policyFields } from "./drafting.ts";
import { exampleFor } from "./example.ts";
import { explainRow } from "./explanation.ts";
import { exploreSample } from "./exploring.ts";
import { commitVersion, historyOf, restoring, textsAt } from "./history.ts";
import { quoteJudging } from "./judging.ts";
import { setIntentLabel, setLabel } from "./labels-file.ts";
import { chooseColumns, chooseLog } from "./log-choice.ts";
import { unsavedText } from "./memory.ts";
import { nextRow, proposeEdit, teachingFields } from "./teaching.ts";
import { addWaiver } from "./waivers-file.ts";
import { watch } from "./watch.ts";
import type { Workspace } from "./workspace.ts";

const buffers = z.array(z.tuple([z.string(), z.string()]));
const draft = z.object({ buffers, language: z.enum(["en", "zh"]) });
const place = draft.extend({ file: z.string(), offset: z.int().nonnegative() });
const commit = z.string().regex(/^[0-9a-f]{40,64}$/);
/** `sample` names the reading of the log that the page shows, since another tab may have changed it. */
const onSample = draft.extend({ sample: z.string() });
const ruleOnRow = onSample.extend({ row: z.int(), rule: z.string() });
const waiver = z.record(z.enum(["rule", "rowId", "phrase", "reason", "until", "rowFingerprint"]), z.string());

export const rowsRequest = onSample.extend({ rows: z.array(z.int()) });

/** Ties a request's shape to what answers it, so that the page's calls are typed from here. */
function action<Request, Answer>(
  request: z.ZodType<Request>,
  answer: (workspace: Workspace, request: Request) => Answer,
): { request: typeof request; answer: typeof answer } {
  return { request, answer };
}

/** All that the page can ask in JSON. Each request carries the unsaved text that it is about. */
export const ACTIONS = {
  open: action(z.object({}), (workspace) => workspace.describe()),
  keepUnsaved: action(unsavedText, ({ memory }, unsaved) => memory.keepUnsaved(unsaved)),
  watch: action(
    draft.extend({ lastGood: buffers, since: z.string().nullable(), against: commit.nullable() }),
    watch,
  ),

  complete: action(place, (workspace, { file, offset, ...asked }) =>
    completionsAt(workspace.analyse(asked), file, offset, workspace.sample?.seen),
  ),
  hover: action(place, (workspace, { file, offset, ...asked }) =>
    hoverAt(workspace.analyse(asked), file, offset),
  ),
  definition: action(place, (workspace, { file, offset, ...asked }) =>
    definitionAt(workspace.analyse(asked), file, offset),
  ),
  format: action(z.object({ text: z.string() }), (_workspace, { text }) => formatRules(text)),
  example: action(
    ruleOnRow.extend({ expects: z.enum(["fails", "passes"]), asCase: z.boolean().optional() }),
    exampleFor,
  ),

  log: action(z.object({ name: z.string().nullable(), language: draft.shape.language }), chooseLog),
  columns: action(
    z.object({
      columns: z.partialRecord(
        z.enum(["query", "answer", "session_id", "id", "intent"]),
        z.string().min(1).or(z.literal(false)),
      ),
      sheet: z.string().optional(),
      remember: z.boolean(),
    }),
    chooseColumns,
  ),
  sheets: action(z.object({}), ({ log }) => log.sheets()),
  previousLog: action(z.object({}), ({ log }) => log.goBack()),
  changes: action(onSample.extend({ against: commit.nullable() }), changesSince),
  explain: action(onSample.extend({ row: z.int() }), explainRow),
  quote: action(rowsRequest, quoteJudging),
  label: action(ruleOnRow.extend({ label: z.enum(["PASS", "FAIL"]).nullable() }), setLabel),
  intents: action(onSample, (workspace, request) =>
    workspace.open(request).project.ruleset.intents.map(({ id, title, means }) => ({ id, title, means })),
  ),
  labelIntent: action(onSample.extend({ row: z.int(), intent: z.string().nullable() }), setIntentLabel),
  waive: action(onSample.extend({ waiver }), addWaiver),
  explore: action(onSample, exploreSample),
  draft: action(onSample.extend(policyFields), draftFromPolicy),
  nextRow: action(onSample.extend(teachingFields.next), nextRow),
  proposeEdit: action(onSample.extend(teachingFields.proposal), proposeEdit),

  save: action(
    z.object({
      edits: z.array(z.object({ name: z.string(), text: z.string(), base: z.string().nullable() })),
    }),
    async ({ folder }, { edits }) => ({ changedElsewhere: await folder.save(edits) }),
  ),
  history: action(z.object({}), historyOf),
  texts: action(z.object({ commit: commit.nullable(), language: draft.shape.language }), textsAt),
  restore: action(z.object({ commit }), restoring),
  commit: action(
    z.object({
      message: z.string().trim().min(1),
      author: z.object({ name: z.string(), email: z.string() }).optional(),
    }),
    commitVersion,
  ),
};

export type ActionName = keyof typeof ACTIONS;
export type RequestOf<Name extends ActionName> = Parameters<(typeof ACTIONS)[Name]["answer"]>[1];
export type AnswerOf<Name extends ActionName> = Awaited<ReturnType<(typeof ACTIONS)[Name]["answer"]>>;
