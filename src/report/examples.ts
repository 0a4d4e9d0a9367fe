import type { ExampleOutcome } from "../engine/examples.ts";
import type { ExampleResult, Tested } from "../grading/examples.ts";
import type { Place } from "../model/ruleset.ts";
import { type Project, pathOf } from "../project/project.ts";
import { excerpt } from "../text/printable.ts";
import { showLine } from "./steps.ts";
import { oneLine, painter } from "./terminal/layout.ts";
import type { TerminalOptions } from "./terminal.ts";

type Counts = Record<ExampleOutcome, number>;

const en = {
  should: { fails: "fail", passes: "pass", skips: "not apply" },
  did: { FAIL: "it failed", PASS: "it passed", other: "it did not apply" },
  wrong: (rule: string, should: string, did: string): string => `${rule} should ${should} here, but ${did}.`,
  undecided: (rule: string): string => `${rule} was not decided by the judge.`,
  skipped: (rule: string, count: number): string =>
    `${rule}: ${count} ${count === 1 ? "example" : "examples"} skipped.`,
  noJudge: "Examples of judge rules need a judge: name one under `judge:` in rubric.yaml.",
  without: (rule: string): string => `${rule} has no examples.`,
  nothing: 'nothing to run. Under a rule, write `example fails "…"` and `example passes "…"`.',
  totals: ({ holds, wrong, skipped, undecided }: Counts): (string | 0)[] => [
    holds + wrong + undecided === 0
      ? "nothing was run"
      : `${holds} ${holds === 1 ? "example holds" : "examples hold"}`,
    wrong && `${wrong} wrong`,
    undecided && `${undecided} undecided`,
    skipped && `${skipped} skipped`,
  ],
  sentence: (parts: unknown[]): string => `${parts.join(", ")}.`,
};

const zh: typeof en = {
  should: { fails: "不通过", passes: "通过", skips: "不适用" },
  did: { FAIL: "未通过", PASS: "通过", other: "不适用" },
  wrong: (rule, should, did) => `${rule} 在此例应当${should}，实际为${did}。`,
  undecided: (rule) => `${rule}：裁判模型未能判定。`,
  skipped: (rule, count) => `${rule}：跳过 ${count} 个示例。`,
  noJudge: "judge 规则的示例需要裁判模型：请在 rubric.yaml 的 `judge:` 下配置。",
  without: (rule) => `${rule} 没有示例。`,
  nothing: '没有可运行的示例。请在规则下写 `example fails "…"` 和 `example passes "…"`。',
  totals: ({ holds, wrong, skipped, undecided }) => [
    holds + wrong + undecided === 0 ? "没有运行任何示例" : `${holds} 个示例符合预期`,
    wrong && `${wrong} 个不符`,
    undecided && `${undecided} 个未判定`,
    skipped && `${skipped} 个跳过`,
  ],
  sentence: (parts) => `${parts.join("，")}。`,
};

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
  const words = { en, zh }[language];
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
