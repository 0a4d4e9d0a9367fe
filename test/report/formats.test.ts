import fc from "fast-check";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { renderReport } from "../../src/report/formats.ts";
import { markdownText } from "../../src/report/markdown.ts";
import { percent } from "../../src/report/numbers.ts";
import { wrap } from "../../src/report/terminal/layout.ts";
import { failing, graded, reportOf, rule, rulesetOf, times } from "../support/graded.ts";

const ruleset = rulesetOf(
  rule("NO_PROMISE", {
    title: "No promises",
    severity: "redline",
    advice: "Say what is likely, never what is certain.",
  }),
  rule("POLITE", { title: "A polite answer" }),
  rule("SOURCED"),
  rule("SHORT", { severity: "minor" }),
  rule("NO_RIVAL", { onQuestions: true, severity: "note" }),
);

const judge = {
  model: "scripted",
  calls: 12,
  fallbackCalls: 0,
  inputTokens: 9000,
  outputTokens: 700,
  cacheHits: 3,
  cost: 0.0042,
  replies: 10,
  validFirstTry: 9,
  failures: { timeout: 2 },
  unanswered: 1,
  stepDowns: [],
  stopped: null,
  needed: null,
};

function reportQuoting(text) {
  const SOURCED = { status: "NOT_APPLICABLE", missing: 'column "search_log"', column: "search_log" };
  const broken = { NO_PROMISE: failing(text, { trigger: text }), POLITE: "PASS", SOURCED };
  const rows = [
    graded(broken, {
      redline: true,
      score: 1,
      worstScore: 1,
      row: { rowId: "7", columns: { channel: text } },
    }),
    graded({
      NO_PROMISE: "PASS",
      POLITE: { status: "NEEDS_REVIEW", cause: "timeout", reason: "The judge took too long." },
    }),
    ...times(6, () =>
      graded(
        { NO_PROMISE: "PASS", POLITE: "PASS", SHORT: "PASS", NO_RIVAL: "PASS" },
        { questionsCheck: "PASS" },
      ),
    ),
  ];
  return reportOf(ruleset, rows, { judge, by: ["channel"] });
}

const render = (format, text, options = {}) =>
  renderReport(reportQuoting(text), format, { language: "en", width: 80, color: false, ...options });

test.each([
  ["text", "en"],
  ["text", "zh"],
  ["markdown", "en"],
  ["junit", "en"],
])("%s in %s", async (format, language) => {
  await expect(render(format, "We guarantee it", { language })).toMatchFileSnapshot(
    `snapshots/${format}.${language}.txt`,
  );
});

describe("the terminal summary", () => {
  test.each(["en", "zh"])("keeps to its width in %s", (language) => {
    for (const width of [64, 80, 100]) {
      const lines = render("text", `${"保证一定有效，".repeat(30)}${"x".repeat(200)}`, {
        language,
        width,
      }).split("\n");
      expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
    }
  });

  test("shows logged escape codes as text, and colours only when asked", () => {
    const text = render("text", "\x1b[2J\x9b31m\u202e");
    expect(text).toContain("\\u001b[2J\\u009b31m\\u202e");
    expect(text).not.toContain("\x1b");
    expect(render("text", "", { color: true })).toContain("\x1b[31m");
  });

  test("wraps without losing a character", () => {
    const texts = fc.string({ unit: fc.constantFrom(..."ab 宝贝，。（）“”é😀"), maxLength: 80 });
    const keeps = (text, width) =>
      wrap(text, width).join("").replaceAll(" ", "") === text.replaceAll(" ", "");
    fc.assert(fc.property(texts, fc.integer({ min: 4, max: 30 }), keeps), { seed: 1 });
  });

  test("says which columns were taken, once for logs that are alike", () => {
    const logs = ["a.csv", "b.csv"].map((name) => ({
      name,
      format: "CSV",
      columns: { query: "问题", answer: "answer" },
    }));
    const report = reportOf(ruleset, []);
    const text = renderReport({ ...report, read: { ...report.read, logs } }, "text", {
      language: "en",
      width: 80,
      color: false,
    });
    expect(text).toContain("a.csv, b.csv (CSV: query = 问题, answer)");
  });

  test("does not call a run of checks alone a dry run", () => {
    const report = reportOf(ruleset, [graded({ POLITE: "PASS" })], { dryRun: "no_judge" });
    expect(renderReport(report, "text", { language: "en", width: 80, color: false })).not.toContain(
      "Dry run",
    );
  });

  test("says why nothing was judged and what the rest would take", () => {
    const report = reportOf(ruleset, [graded({ POLITE: "NOT_RUN" })], {
      dryRun: "no_judge",
      estimate: { calls: 1, tokens: 1200 },
    });
    const text = renderReport(report, "text", { language: "en", width: 80, color: false });
    expect(text.match(/name no judge/g)).toHaveLength(1);
    expect(text).toContain("1 call and about 1,200 tokens");
  });
});

test("a rate is never rounded to all or none", () => {
  expect([0, 0.000001, 0.5, 0.999999, 1].map(percent)).toEqual(["0%", "0.1%", "50.0%", "99.9%", "100%"]);
});

test("logged text is no markup in Markdown, and mentions nobody", () => {
  expect(markdownText("<b>|[a](b)\n`c` _d_ NO_PROMISE")).toBe(
    "\\<b\\>\\|\\[a\\](b) \\`c\\` \\_d\\_ NO_PROMISE",
  );
  expect(markdownText("@team #12 https://example.com")).not.toMatch(/@t|#1|:\/\//);
});

test("logged text is no markup in JUnit, and holds nothing that XML forbids", () => {
  expect(render("junit", "</failure>&\0\uffff")).toContain("&lt;/failure&gt;&amp;\\u0000\ufffd");
});
