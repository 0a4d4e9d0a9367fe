import type { ExampleOutcome } from "../engine/examples.ts";
import type { ExampleResult, Tested } from "../grading/examples.ts";
import { EXAMPLE_WORDS } from "../messages/report/examples.ts";
import type { Place } from "../model/ruleset.ts";
import { type Project, pathOf } from "../project/project.ts";
import { excerpt } from "../text/printable.ts";
import { showLine } from "./steps.ts";
import { oneLine, painter } from "./terminal/layout.ts";
import type { TerminalOptions } from "./terminal.ts";

type Counts = Record<ExampleOutcome, number>;

export function countOutcomes(examples: Pick<ExampleResult, "outcome">[]): Counts {
  const counts = { holds: 0, wrong: 0, undecided: 0, skipped: 0 };
  for (const { outcome } of examples) counts[outcome]++;
  return counts;
}

/** One rule file's examples: each that does not hold in full, then what was not tested, then the totals. */
export function renderExamples(
  { examples, withoutExamples }: Tested,
  { path, texts, settings }: Project,
  { language, color }: TerminalOptions,
): string {
  const words = EXAMPLE_WORDS[language];
  const paint = painter(color);
  const at = (place: Place): string => oneLine(`${pathOf(place, path)}:${place.line}:${place.column}:`);

  function showExample({ rule, place, expects, outcome, status, reason, lines }: ExampleResult): string {
    const did = words.did[status === "FAIL" || status === "PASS" ? status : "other"];
    const heading =
      outcome === "wrong"
        ? paint("red", words.wrong(rule, words.should[expects], did))
        : paint("yellow", words.undecided(rule));
    const written = texts[place.file]?.split(/\r\n?|\n/)[place.line - 1] ?? "";
    const traced = lines.flatMap((line) => showLine(line, language));
    const why = status === "NOT_APPLICABLE" && !traced.join().includes(reason) ? [excerpt(reason, 300)] : [];
    const details = [paint("dim", `${place.line} | ${excerpt(written, 100)}`), ...traced, ...why];
    return [`${at(place)} ${heading}`, ...details].join("\n  ");
  }

  const skipped = examples.filter(({ outcome }) => outcome === "skipped");
  const untested = [
    ...[...new Set(skipped.map(({ rule }) => rule))].map((id) => {
      const own = skipped.filter(({ rule }) => rule === id) as [ExampleResult];
      const why = settings.judge ? ` ${excerpt(own[0].reason, 200)}` : "";
      return `${at(own[0].place)} ${words.skipped(id, own.length)}${why}`;
    }),
    ...(skipped.length > 0 && !settings.judge ? [words.noJudge] : []),
    ...withoutExamples.map(({ rule, place }) => `${at(place)} ${words.without(rule)}`),
  ];
  const totals = words.sentence(words.totals(countOutcomes(examples)).filter(Boolean));
  const blocks = [
    ...examples.filter(({ outcome }) => outcome === "wrong" || outcome === "undecided").map(showExample),
    untested.join("\n"),
    paint("bold", `${oneLine(path)}: ${examples.length > 0 ? totals : words.nothing}`),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
