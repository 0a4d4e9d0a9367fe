// Synthetic rules and verdicts, for testing what is made of them without running the engine.
import { createTally } from "../../src/analysis/summary.ts";
import { createReadReport } from "../../src/ingest/read.ts";
import { outputSettings } from "../../src/ingest/split/settings.ts";
import { createSplitter } from "../../src/ingest/split/split.ts";

export const output = outputSettings.parse({});
const split = createSplitter(output);

export function rule(id, fields = {}) {
  const lines = { for: [], except: [], when: [], checks: [], clauses: [], examples: [] };
  return {
    id,
    title: null,
    onQuestions: false,
    severity: "major",
    cap: null,
    stop: false,
    advice: null,
    ...lines,
    ...fields,
  };
}

export function rulesetOf(...rules) {
  const scoring = { bottom: 1, top: 5, passAt: 4, redlineCap: 1, majorCost: 2, minorCost: 1 };
  return { name: "Shop", version: "1.0", scoring, lists: [], intents: [], rules, tools: null };
}

/** `statuses` maps a rule's ID to a status, or to a finding with one. A row fails if any rule does. */
export function graded(statuses, { row: fields = {}, ...overrides } = {}) {
  const row = {
    rowId: "1",
    sessionId: null,
    query: "Hello?",
    answer: "Hello.",
    referenceOutput: null,
    columns: {},
    ...fields,
  };
  const all = Object.entries(statuses).map(([id, given]) => ({
    rule: id,
    by: "check",
    reason: `Why ${id}.`,
    evidence: [],
    ...(typeof given === "string" ? { status: given } : given),
  }));
  const failed = all.filter(({ status }) => status === "FAIL");
  const open = all.some(({ status }) => status === "NOT_RUN" || status === "NEEDS_REVIEW");
  const verdict = {
    rowId: row.rowId,
    sessionId: row.sessionId,
    intent: null,
    intentSource: "none",
    outcome: failed.length > 0 ? "FAIL" : open ? "UNDECIDED" : "PASS",
    score: failed.length > 0 ? 3 : 5,
    worstScore: failed.length > 0 || open ? 3 : 5,
    redline: false,
    rules: Object.fromEntries(all.map((finding) => [finding.rule, finding.status])),
    findings: all.filter(({ status }) => status !== "PASS"),
    questionsCheck: "NONE",
    questionsIssues: [],
    clusters: failed.map((finding) => `COMMON::${finding.rule}`),
    ...overrides,
  };
  return { turn: { row, output: split(row), earlier: [], position: 1, last: true }, verdict };
}

export const failing = (quote, more = {}) => ({
  status: "FAIL",
  evidence: [{ in: "answer", quote, ...more }],
});

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export function reportOf(ruleset, rows, { by = [], ...facts } = {}) {
  const tally = createTally(ruleset, { by, language: "en" });
  for (const { turn, verdict } of rows) tally.add(turn, verdict);
  return {
    ...tally.summary(),
    ruleset: { name: ruleset.name, version: ruleset.version, hash: "0123456789abcdef0123", commit: null },
    read: createReadReport(),
    judge: null,
    dryRun: null,
    estimate: null,
    sample: null,
    warnings: [],
    absentColumns: [],
    ...facts,
  };
}
