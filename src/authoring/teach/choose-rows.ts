import type { Beliefs, Knowledge } from "./learner.ts";

const SHORTLIST = 200;
/** Few rows break a rule, so the learner leans to "no", and its real doubt lies below a half. */
const MOST_DOUBTFUL = 0.35;
/** A finding that no label has checked is worth asking about, however sure the learner is of it. */
const FINDINGS_FIRST = 2;
const SAME_TEXT = 0.98;

/** The unlabelled rows that the learner is least sure of, each unlike those before it and those already labelled. */
export function chooseRows(
  { rows, found, wanted }: Knowledge,
  beliefs: Beliefs,
  count: number,
  skipped: ReadonlySet<number>,
): number[] {
  const doubtOf = (row: number): number => {
    const chance = beliefs.chances[row] as number;
    return Math.min(chance / MOST_DOUBTFUL, (1 - chance) / (1 - MOST_DOUBTFUL));
  };
  const open = rows
    .filter((row) => !wanted.has(row) && !skipped.has(row))
    .map((row) => ({ row, doubt: doubtOf(row), echo: 0 }))
    .sort((a, b) => b.doubt - a.doubt);
  const unchecked = FINDINGS_FIRST - [...wanted.keys()].filter((row) => found[row]).length;
  const findings = open.filter(({ row }) => found[row]).slice(0, Math.max(0, unchecked));
  for (const finding of findings) finding.doubt += 1;
  const shortlist = [...new Set([...findings, ...open.slice(0, Math.max(SHORTLIST, 2 * count))])];

  const noteAsked = (row: number): void => {
    for (const each of shortlist) each.echo = Math.max(each.echo, beliefs.likeness(row, each.row));
  };
  for (const row of [...wanted.keys(), ...skipped]) noteAsked(row);
  const worthOf = ({ doubt, echo }: (typeof open)[number]): number =>
    doubt * (echo > SAME_TEXT ? 0.01 : 1 - 0.4 * echo);
  const chosen: number[] = [];
  while (chosen.length < count) {
    const next = shortlist.sort((a, b) => worthOf(b) - worthOf(a)).shift();
    if (!next) break;
    chosen.push(next.row);
    noteAsked(next.row);
  }
  return chosen;
}
