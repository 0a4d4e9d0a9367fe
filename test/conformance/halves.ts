// How often `rubric compare` finds a change between two random halves of one real log, where there is none.
// Usage: npx tsx test/conformance/halves.ts FOLDER, after a build. FOLDER holds CMtMedQA's turns as turns.jsonl.
import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { compareRates } from "../../src/analysis/compare/rates.ts";
import { RunResults } from "../../src/analysis/compare/run-results.ts";
import { fromJsonLines, rubric } from "../support/cli.ts";

const TRIALS = 1000;

const folder = process.argv[2];
if (!folder) throw new Error("Name the folder that holds turns.jsonl.");
const log = resolve(folder, "turns.jsonl");
const run = await rubric(["run", "rulesets/medical/medical.rubric", log, "--format", "jsonl"]);
if (run.status !== 0) throw new Error(run.stderr);

const verdicts = fromJsonLines(run.stdout);
const rules = [...new Set<string>(verdicts.flatMap((verdict) => Object.keys(verdict.rules)))];
const conversations = [...new Set(verdicts.map(({ sessionId }) => sessionId))].map((id) =>
  verdicts.filter(({ sessionId }) => sessionId === id),
);

const alarms = { any: 0, worse: 0 };
for (let trial = 0; trial < TRIALS; trial++) {
  const [before, after] = [new RunResults(), new RunResults()];
  for (const [at, turns] of conversations.entries()) {
    const half = createHash("sha256").update(`${trial} ${at}`).digest().readUInt8() % 2 ? after : before;
    const conversation = half.conversations;
    for (const verdict of turns) half.add(verdict, conversation);
  }
  const rates = compareRates(before, after, new Map(), rules);
  const changes = [rates.passRate, ...rates.rules].map(({ change }) => change);
  if (changes.includes("worse")) alarms.worse++;
  if (changes.includes("worse") || changes.includes("better")) alarms.any++;
}
console.log(JSON.stringify({ conversations: conversations.length, trials: TRIALS, ...alarms }));
