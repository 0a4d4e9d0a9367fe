import { existsSync } from "node:fs";
import * as z from "zod";
import { measurementOf } from "../../analysis/calibration/measurement.ts";
import { planDraw, type WeightedDraw } from "../../analysis/calibration/weighted-draw.ts";
import { Corpus } from "../../authoring/teach/corpus.ts";
import { withExamples } from "../../authoring/teach/examples.ts";
import { marksIn, recordOf } from "../../authoring/teach/labelling.ts";
import { Lesson } from "../../authoring/teach/lesson.ts";
import type { Mark } from "../../authoring/teach/list-lesson.ts";
import { outlineOf, type ProposalOutline } from "../../authoring/teach/outline.ts";
import { changedFiles } from "../../authoring/teach/proposal.ts";
import { TaughtRule } from "../../authoring/teach/taught-rule.ts";
import { needsOf } from "../../engine/needs.ts";
import type { Measurement } from "../../model/figures/misses.ts";
import { type Labels, readLabels } from "../../store/labels/apply.ts";
import { LABELS_FILE, type Label, type LabelRecord } from "../../store/labels/format.ts";
import { studioEmbedder } from "./embedder.ts";
import { withPlainLineEnds } from "./folder.ts";
import { replaceLabels } from "./labels-file.ts";
import { addColumns, type Sample, turnAt } from "./sample.ts";
import type { OnSample, Workspace } from "./workspace.ts";

const LONGEST_QUOTE = 500;

/** What each request about teaching says besides the rules and the sample. */
export const teachingFields = {
  next: {
    rule: z.string(),
    /** Whether rows are asked to teach the rule, or drawn to measure it. */
    mode: z.enum(["teach", "measure"]),
    skipped: z.array(z.int()),
    /** A label to keep first. Null takes one back. */
    mark: z.object({ row: z.int(), label: z.enum(["PASS", "FAIL"]).nullable() }).optional(),
  },
  proposal: {
    rule: z.string(),
    /** The rows that the owner pointed out, with the words that they selected. */
    pointed: z.array(z.object({ row: z.int(), quote: z.string().max(LONGEST_QUOTE).optional() })),
  },
};

type Request<Fields extends z.ZodRawShape> = OnSample & z.infer<z.ZodObject<Fields>>;

export interface NextRow {
  /** Null when no row is left to ask about. */
  row: number | null;
  /** How many rows of the sample have a label. */
  marked: number;
  /** The label that the request's mark replaced. */
  replaced: Label | null;
  /** Undefined for what is not measured in this way: an intent, or a judge's rule. */
  measured?: Measurement | null;
}

export interface FileEdit {
  name: string;
  before: string;
  after: string;
}

export interface StudioProposal {
  outline: ProposalOutline;
  edits: FileEdit[];
  editsWithExamples: FileEdit[];
}

/** A sample is indexed once, and a rule is studied again only when a file's text has changed. */
interface Kept {
  corpus: Corpus;
  last?: { key: string; lesson: Lesson; draw?: WeightedDraw };
}

const kept = new WeakMap<Sample, Kept>();

async function lessonFor(
  workspace: Workspace,
  request: OnSample & { rule: string },
): Promise<NonNullable<Kept["last"]> & { sample: Sample }> {
  const { project, sample } = workspace.open(request);
  const known = kept.get(sample) ?? { corpus: new Corpus(sample.turns) };
  kept.set(sample, known);
  const key = JSON.stringify([request.rule, project.texts]);
  if (known.last?.key !== key) {
    addColumns(sample, needsOf(project.ruleset).columns);
    const taught = new TaughtRule(project, request.rule);
    await known.corpus.embedFor(taught, studioEmbedder(project));
    known.last = { key, lesson: new Lesson(taught, known.corpus) };
  }
  return Object.assign(known.last, { sample });
}

async function labelsOf(
  { folder }: Workspace,
  { rules: { ruleset } }: TaughtRule,
): Promise<Labels | undefined> {
  const path = folder.locate(LABELS_FILE);
  return path && existsSync(path) ? readLabels(path, ruleset, { use: "teach" }) : undefined;
}

/** Keeps the mark, if there is one, and gives the row to ask about next. */
export async function nextRow(
  workspace: Workspace,
  request: Request<typeof teachingFields.next>,
): Promise<NextRow> {
  const { mode, mark } = request;
  const state = await lessonFor(workspace, request);
  const { lesson, sample } = state;
  const { taught } = lesson;
  const rule = taught.rule?.clauses.length === 0 ? taught.rule : undefined;
  const marks = marksIn(await labelsOf(workspace, taught), taught, sample.turns);
  const replaced = (mark && marks.get(mark.row)?.label) ?? null;
  if (mark?.label) marks.set(mark.row, { label: mark.label });
  else if (mark) marks.delete(mark.row);
  const skipped = new Set(request.skipped);
  const lineFor = (row: number, chosen: LabelRecord["chosen"]): LabelRecord => ({
    ...recordOf(taught, turnAt(sample, row), chosen),
    label: marks.get(row)?.label ?? null,
  });

  const records = new Map(mark ? [[mark.row, lineFor(mark.row, "teach")]] : []);
  let row: number | undefined;
  if (mode === "measure" && rule) {
    state.draw ??= await planDraw(rule, taught.rules.ruleset, () => taught.grade(sample.turns));
    // The rows of the draw that have a label already join it, up to the first that has none.
    const order = state.draw.next(marks.size + skipped.size + 1);
    const reached = order.findIndex(({ index }) => !marks.has(index) && !skipped.has(index));
    row = order[reached]?.index;
    for (const { index, cells } of state.draw.next(reached === -1 ? order.length : reached))
      if (marks.has(index)) records.set(index, { ...lineFor(index, "random"), ...cells });
  }
  if (records.size > 0) await replaceLabels(workspace.folder, [...records.values()]);
  if (mode === "teach") [row] = lesson.check().ask(marks, 1, skipped);

  const drawn = (await labelsOf(workspace, taught))?.drawn ?? [];
  return {
    row: row ?? null,
    marked: marks.size,
    replaced,
    measured: rule && measurementOf(rule, taught.rules.ruleset, drawn),
  };
}

/** An edit of one list at a time, so that it keeps up with the marking. The next comes once it is accepted. */
export async function proposeEdit(
  workspace: Workspace,
  request: Request<typeof teachingFields.proposal>,
): Promise<StudioProposal | null> {
  const { lesson, sample } = await lessonFor(workspace, request);
  const { taught } = lesson;
  const marks = marksIn(await labelsOf(workspace, taught), taught, sample.turns);
  for (const { row, quote } of request.pointed)
    if (marks.has(row)) marks.set(row, { ...(marks.get(row) as Mark), insists: true, quote });
  const proposal = lesson.propose(marks, 1);
  if (!proposal) return null;
  const editsTo = (after: TaughtRule): FileEdit[] =>
    changedFiles(taught, after).map(([name, text]) => ({
      name,
      before: withPlainLineEnds(taught.rules.texts[name] ?? ""),
      after: withPlainLineEnds(text),
    }));
  return {
    outline: outlineOf(lesson, proposal),
    edits: editsTo(proposal.after),
    editsWithExamples: editsTo(withExamples(lesson, proposal)),
  };
}
