import type { Label } from "../../../../store/labels/format.ts";
import type { RequestOf } from "../../actions.ts";
import type { FileEdit, NextRow, StudioProposal } from "../../teaching.ts";
import { ask, asShown } from "../state/api.ts";
import { edit, textOf } from "../state/files.ts";
import { attempt, say, state, tell, update } from "../state/store.ts";
import { refresh } from "../state/watching.ts";

type Mark = NonNullable<RequestOf<"nextRow">["mark"]>;

/** The teaching of one rule on one sample. The marks themselves are in the labels file. */
export interface Teaching
  extends Pick<RequestOf<"nextRow">, "rule" | "mode" | "skipped">,
    Pick<RequestOf<"proposeEdit">, "pointed"> {
  sample: string | undefined;
  /** What takes back each step, the latest last. A skip has no label. */
  undo: { row: number; label?: Label | null }[];
  next?: NextRow;
  /** Null when the marks support no edit. */
  proposal?: StudioProposal | null;
  problem?: string;
  /** The row on the screen has been answered, and the next is on its way. */
  isWaiting?: boolean;
}

/** A rule or an intent that the owner wrote. */
export interface Subject {
  id: string;
  title: string | null;
  isIntent: boolean;
}

/** The proposal is worked out in a pause between marks, so that it never holds up the next row. */
const PAUSE_MILLISECONDS = 150;

let pause: number | undefined;

export function subjects(): Subject[] {
  const { rules = [], report } = state.shown?.data ?? {};
  const own = (state.watched?.files ?? []).flatMap((file) =>
    file.readOnly ? [] : file.rules.map(({ id }) => id),
  );
  return [
    ...rules.filter(({ id }) => own.includes(id)).map(({ id, title }) => ({ id, title, isIntent: false })),
    ...(report?.intents ?? []).map(({ id, title }) => ({ id, title, isIntent: true })),
  ];
}

export function startTeaching(rule: string, mode: Teaching["mode"] = "teach"): void {
  const sample = state.shown?.sample;
  const isSame = state.teaching?.rule === rule && state.teaching.sample === sample;
  const pointed = (isSame && state.teaching?.pointed) || [];
  update({ tab: "teach", half: "results", teaching: { rule, mode, sample, skipped: [], undo: [], pointed } });
}

function change(changes: Partial<Teaching>): void {
  if (state.teaching) update({ teaching: { ...state.teaching, ...changes } });
}

function isStill({ rule, mode, sample }: Teaching): boolean {
  return state.teaching?.rule === rule && state.teaching.mode === mode && state.teaching.sample === sample;
}

/** Sends the mark, if any, and shows the next row or, after an undo, the row that it was about. */
export async function advance(mark?: Mark, backTo?: number): Promise<void> {
  const { teaching } = state;
  if (!teaching) return;
  const { rule, mode, skipped } = teaching;
  clearTimeout(pause);
  change({ isWaiting: true });
  try {
    const next = await ask("nextRow", { ...asShown(), rule, mode, skipped, mark });
    if (!isStill(teaching)) return;
    const step = mark && backTo === undefined ? [{ row: mark.row, label: next.replaced }] : [];
    const undo = [...(state.teaching?.undo ?? []), ...step];
    change({ next: { ...next, row: backTo ?? next.row }, undo, problem: undefined, isWaiting: false });
    pause = window.setTimeout(
      mode === "teach" ? () => attempt(() => propose(teaching)) : refresh,
      PAUSE_MILLISECONDS,
    );
  } catch (error) {
    if (isStill(teaching)) change({ problem: (error as Error).message, isWaiting: false });
    // A mark on a judge's rule is kept though it teaches nothing, and it stands in for the judge.
    if (mark) refresh();
  }
}

async function propose(teaching: Teaching): Promise<void> {
  const proposal = await ask("proposeEdit", { ...asShown(), rule: teaching.rule, pointed: teaching.pointed });
  if (isStill(teaching)) change({ proposal });
}

/** Without a label, the row is skipped. */
export function answer(label: Label | undefined): void {
  const { next, isWaiting, skipped = [], undo = [] } = state.teaching ?? {};
  if (isWaiting || typeof next?.row !== "number") return;
  const { row } = next;
  if (!label) change({ skipped: [...skipped, row], undo: [...undo, { row }] });
  advance(label && { row, label });
}

export function undoLast(): void {
  const { undo = [], isWaiting, skipped = [], pointed = [] } = state.teaching ?? {};
  const last = undo.at(-1);
  if (isWaiting || !last) return;
  const { row, label } = last;
  change({
    undo: undo.slice(0, -1),
    skipped: skipped.filter((each) => each !== row),
    pointed: pointed.filter((each) => each.row !== row),
  });
  advance(label === undefined ? undefined : { row, label }, row);
}

/** Marks a row that the owner came upon, and leads to the edit that would put it right. */
export function pointOut(rule: string, row: number, label: Label, quote?: string): void {
  if (
    state.teaching?.rule !== rule ||
    state.teaching.mode !== "teach" ||
    state.teaching.sample !== state.shown?.sample
  )
    startTeaching(rule);
  const others = state.teaching?.pointed.filter((each) => each.row !== row) ?? [];
  change({ pointed: [...others, { row, quote }], proposal: undefined });
  update({ tab: "teach", half: "results" });
  advance({ row, label });
}

export function accept(edits: FileEdit[], rule: string): Promise<void> {
  return attempt(async () => {
    if (edits.some(({ name, before }) => textOf(name) !== before)) throw new Error(say.typedMeanwhile);
    for (const { name, before, after } of edits) {
      edit(name, after);
      const start = after.split("").findIndex((unit, at) => unit !== before[at]);
      update({ file: name, reveal: { start, end: start, focus: false } });
    }
    change({ proposal: undefined });
    tell(say.teach.accepted(rule));
  });
}
