import type { ChangeOutline, ProposalOutline } from "../authoring/teach/outline.ts";
import { TEACH_WORDS, type TeachWords } from "../messages/authoring/teach-words.ts";
import { printable } from "../text/printable.ts";
import { fit, type Paint, painter, wrap } from "./terminal/layout.ts";
import type { TerminalOptions } from "./terminal.ts";

const LABELS_SHOWN = 6;

/** The edit, then each change with the labels for it and the rows that it flips. `notes` go last. */
export function renderProposal(
  outline: ProposalOutline,
  notes: string[],
  { language, width, color }: TerminalOptions,
): string {
  const [words, paint] = [TEACH_WORDS[language], painter(color)];
  const { rule, removed, added, changes, labels, flips, rows, caughtNow, isIntent } = outline;
  const marked = (sign: string, statements: string[]): string[] =>
    statements
      .flatMap((text) => text.split(/\r?\n/))
      .map((line) => paint(sign === "+" ? "green" : "red", `${sign} ${printable(line)}`));
  const summary = [
    words.rightOn(labels.after, labels.total, labels.before),
    words.wouldCatch(isIntent, caughtNow + flips.caught.length - flips.cleared.length, rows, caughtNow),
  ];
  const blocks = [
    [paint("bold", fit(words.proposalFor(rule), width)), ...marked("-", removed), ...marked("+", added)],
    ...changes.map((change) => changeLines(change, isIntent, words, width, paint)),
    [...summary, ...notes].flatMap((sentence) => wrap(sentence, width)),
  ];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function changeLines(
  change: ChangeOutline,
  isIntent: boolean,
  words: TeachWords,
  width: number,
  paint: Paint,
): string[] {
  const { kind, term, supportedBy, opposedBy, flips, samples } = change;
  const some = (ids: string[]): string =>
    ids.slice(0, LABELS_SHOWN).join(", ") + (ids.length > LABELS_SHOWN ? ", …" : "");
  const facts = [
    words.flips(isIntent, flips.caught.length, flips.cleared.length),
    ...(supportedBy.length > 0 ? [words.supportedBy(supportedBy.length, some(supportedBy))] : []),
    ...(opposedBy.length > 0 ? [words.opposedBy(opposedBy.length, some(opposedBy))] : []),
  ];
  return [
    paint("bold", fit(`${words.change[kind]} ${term}`, width)),
    ...facts.flatMap((fact) => wrap(fact, width - 2)).map((line) => `  ${line}`),
    ...samples.map(({ rowId, text }) => paint("dim", `    ${fit(`${rowId} · ${text}`, width - 4)}`)),
  ];
}
