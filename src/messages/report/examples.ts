import { translations } from "../topic.ts";

type Counts = Record<"holds" | "wrong" | "undecided" | "skipped", number>;

/** The words of `test`. */
export const EXAMPLE_WORDS = translations(
  {
    should: { fails: "fail", passes: "pass", skips: "not apply" },
    did: { FAIL: "it failed", PASS: "it passed", other: "it did not apply" },
    wrong: (rule: string, should: string, did: string): string =>
      `${rule} should ${should} here, but ${did}.`,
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
  },
  {
    should: { fails: "不通过", passes: "通过", skips: "不适用" },
    did: { FAIL: "未通过", PASS: "通过", other: "不适用" },
    wrong: (rule, should, did) => `${rule} 在此例应当${should}，实际为${did}。`,
    undecided: (rule) => `${rule}：裁判模型未能判定。`,
    skipped: (rule, count) => `${rule}：跳过 ${count} 个示例。`,
    noJudge: "带 `裁判` 的规则，其示例需要裁判模型：请在 rubric.yaml 的 `judge:` 下配置。",
    without: (rule) => `${rule} 没有示例。`,
    nothing: '没有可运行的示例。请在规则下写 `示例 不通过 "…"` 和 `示例 通过 "…"`。',
    totals: ({ holds, wrong, skipped, undecided }) => [
      holds + wrong + undecided === 0 ? "没有运行任何示例" : `${holds} 个示例符合预期`,
      wrong && `${wrong} 个不符`,
      undecided && `${undecided} 个未判定`,
      skipped && `${skipped} 个跳过`,
    ],
    sentence: (parts) => `${parts.join("，")}。`,
  },
);
